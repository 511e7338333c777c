import type { RuleSet } from "../../shared/content/rule-sets.ts";
import { COMPANY_ICONS } from "../art/company-icons.ts";
import { ICONS } from "../art/icons.ts";
import { FATE_ENTRIES } from "../fate/codex.ts";
import { GM_ICON } from "../fate/icon.ts";
import { COMPANY_ENTRIES } from "../text/company-codex.ts";
import { DIPLOMACY_ENTRIES } from "../text/diplomacy-codex.ts";
import { basicChapters } from "./chapters/basics.ts";
import { heroChapters } from "./chapters/heroes.ts";
import { ordealChapters } from "./chapters/ordeals.ts";
import { peopleChapters } from "./chapters/people.ts";
import { perilChapters } from "./chapters/perils.ts";
import { plainChapters } from "./chapters/plain.ts";
import { realmChapters } from "./chapters/realm.ts";
import { type Chapter, type Page, type PageId, topics } from "./page.ts";
import { phrasesOf } from "./terms.ts";

export const shownFigures = ({ figures = [] }: Page): [string, string][] =>
  figures.flatMap(([label, value]) => (value || value === 0 ? [[label, `${value}`]] : []));

const wordsOn = (page: Page): string =>
  [page.text, page.facts, ...shownFigures(page).map(([, value]) => value)].join("\n");

/** The whole codex, in the numbers of one rule set. */
export class Book {
  readonly chapters: Chapter[];
  readonly pages: Page[];

  constructor(rules: RuleSet) {
    const drawnUp = [
      ...basicChapters(rules),
      ...peopleChapters(rules),
      ...realmChapters(rules),
      { title: "Diplomacy", icon: ICONS.trade, pages: topics(DIPLOMACY_ENTRIES) },
      ...heroChapters(rules),
      ...perilChapters(),
      ...ordealChapters(),
    ];
    this.chapters = [
      ...drawnUp,
      ...plainChapters(drawnUp),
      { title: "With friends", icon: COMPANY_ICONS.clock, pages: topics(COMPANY_ENTRIES) },
      { title: "The GM", icon: GM_ICON, pages: topics(FATE_ENTRIES) },
    ];
    this.pages = this.chapters.flatMap(({ pages }) => pages);
  }

  page = (id: PageId): Page | undefined => this.pages.find((page) => page.id === id);

  /** The chapter of this id, or the one that holds its page. */
  chapter = (id: PageId): Chapter | undefined =>
    this.chapters.find(({ title, pages }) => id === `chapters/${title}` || pages.some((page) => page.id === id));

  /** The pages that lead to this one, less those that it lists itself. */
  mentioning({ id, lists = [] }: Page): Page[] {
    const leadsHere = (page: Page) =>
      page.lists?.some(([, ids]) => ids.includes(id)) ||
      phrasesOf(wordsOn(page), page.id).some((one) => one.page === id);
    return this.pages.filter((page) => leadsHere(page) && !lists.some(([, ids]) => ids.includes(page.id)));
  }

  /** The pages that hold every word, with the closest names first. */
  search(query: string): Page[] {
    const sought = query.trim().toLowerCase();
    const words = sought.split(/\s+/);
    const holdsAll = (text: string) => words.every((word) => text.toLowerCase().includes(word));
    const meant = phrasesOf(query.trim()).find((phrase) => phrase.words.toLowerCase() === sought)?.page;
    const closeness = ({ id, name }: Page) =>
      name.toLowerCase() === sought
        ? 4
        : id === meant
          ? 3
          : name.toLowerCase().startsWith(sought)
            ? 2
            : +holdsAll(name);
    return this.pages
      .filter((page) => page.id === meant || holdsAll(`${page.name} ${wordsOn(page)}`))
      .sort((a, b) => closeness(b) - closeness(a));
  }
}
