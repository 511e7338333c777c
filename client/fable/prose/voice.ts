import { bannerOf } from "../../../shared/content/banners.ts";
import { RACES } from "../../../shared/content/races.ts";
import { shuffled, streamFor } from "../../../shared/kernel/random.ts";
import type { Episode } from "../../../shared/model/fable.ts";
import type { Standing } from "../../../shared/model/game.ts";
import { NAMELESS, NUMBERS, OWN_PEOPLE, PEOPLES } from "./phrases.ts";

export type God = Pick<Standing, "name" | "race" | "banner" | "colour" | "ai">;

/** What a sentence is about. `things` is a finished list, and `count` the dead or the years. */
export type Subject = Omit<Episode, "kind"> & { things?: string };

type Slots = Record<string, () => string>;

const inWords = (count: number): string => NUMBERS[count] ?? `${count}`;

const several = (count: number, one: string, many: string): string => `${inWords(count)} ${count === 1 ? one : many}`;

/** Turns phrases into sentences. The same `salt` and the same calls give the same words. */
export class Voice {
  readonly #decks = new Map<readonly string[], string[]>();
  /** Each god's first settlement, once it has been told of. */
  readonly homes = new Map<number, string>();

  constructor(
    private readonly gods: readonly God[],
    private readonly leads: readonly number[],
    private readonly salt: string,
  ) {}

  /** No phrase comes round again until all of its fellows have. */
  choose(phrases: readonly string[]): string {
    const deck = this.#decks.get(phrases) ?? shuffled(streamFor(this.salt, phrases[0] ?? ""), phrases);
    const [phrase = "", ...rest] = deck;
    this.#decks.set(phrases, [...rest, phrase]);
    return phrase;
  }

  /** One pass fills the slots, so braces in somebody's name are never read as one. */
  say(phrase: string, subject: Subject): string {
    const slots = this.#slotsFor(subject);
    return phrase.replace(/\{(\w+)\}/g, (whole, slot: string, at: number) => {
      const words = slots[slot]?.() ?? whole;
      const isNameFirst =
        words === subject.hero || this.gods.some(({ name }) => words === name || words.startsWith(`${name}'`));
      const opensSentence = !isNameFirst && (at === 0 || phrase.slice(0, at).endsWith(". "));
      // "Orrach, Barrow King" needs its second comma.
      const comma = slot === "villain" && words.includes(", ") && phrase[at + whole.length] === " " ? "," : "";
      return (opensSentence ? words.replace(/^the /, "The ") : words) + comma;
    });
  }

  #slotsFor({ seat, other = seat, name = "", hero, count = 0, things = "" }: Subject): Slots {
    const god = this.gods[seat];
    return {
      god: () => god?.name ?? "",
      otherGod: () => this.gods[other]?.name ?? "",
      race: () => (god ? RACES[god.race].plural.toLowerCase() : ""),
      banner: () => bannerOf(god?.banner ?? 0).people,
      warband: () => bannerOf(god?.banner ?? 0).warband,
      folk: () => this.#peopleOf(seat),
      others: () => this.#peopleOf(other),
      hero: () => hero ?? this.#inner(NAMELESS.hero, seat),
      town: () => this.homes.get(seat) ?? this.#inner(NAMELESS.town, seat),
      name: () => name,
      villain: () => name,
      place: () => `the ${name.replace(/^The /, "")}`,
      things: () => things,
      dead: () => inWords(count),
      lives: () => several(count, "life", "lives"),
      graves: () => several(count, "grave", "graves"),
      span: () => several(count, "year", "years"),
    };
  }

  /** Part of a sentence, which takes no capital of its own. */
  #inner = (phrase: string, seat: number): string => this.say(` ${phrase}`, { seat }).slice(1);

  readonly #ownPeople = [...PEOPLES, OWN_PEOPLE];

  /** A people is called by its banner only where the tale is its own, and the opening has said whose it is. */
  #peopleOf(seat: number): string {
    const isOwn = this.leads.length === 1 && this.leads[0] === seat;
    return this.#inner(this.choose(isOwn ? this.#ownPeople : PEOPLES), seat);
  }
}
