import { describe, expect, test, vi } from "vitest";
import { Book, shownFigures } from "../../client/codex/book.ts";
import { phrasesOf, TERMS } from "../../client/codex/terms.ts";
import { buildCodex } from "../../shared/content/codex.ts";
import { RULE_SETS } from "../../shared/content/rule-sets.ts";

// The pages take their words from widgets, whose speech needs a document as it loads.
vi.mock("../../client/access/speech.ts", () => ({}));

const books = { standard: new Book(RULE_SETS.standard), original: new Book(RULE_SETS.original) };
const figure = (rules: string, page: string, label: string) =>
  Object.fromEntries(shownFigures(books[rules].page(page)))[label];

describe.each(Object.entries(books))("the %s codex", (_, book) => {
  const ids = book.pages.map(({ id }) => id);

  test("has one page for each piece of content", () => {
    const content = Object.entries(buildCodex()).flatMap(([kind, list]) => list.map(({ id }) => `${kind}/${id}`));
    expect(content.filter((id) => !book.page(id))).toEqual([]);
    expect(ids.filter((id, index) => ids.indexOf(id) !== index)).toEqual([]);
  });

  test("has no link that leads nowhere", () => {
    const listed = book.pages.flatMap(({ lists = [] }) => lists.flatMap(([, pages]) => pages));
    expect([...TERMS.values(), ...listed].filter((id) => !book.page(id))).toEqual([]);
  });

  test("says something on every page, and no page has a hole in it", () => {
    const wordsOn = (page) => [page.text, page.facts ?? "", ...shownFigures(page).flat()].join(" ");
    const faulty = book.pages.filter((page) => !page.icon || /^\s*$|undefined|NaN|\[object/.test(wordsOn(page)));
    expect(faulty.map(({ id }) => id)).toEqual([]);
  });

  test("finds each page by its name, ahead of those that only mention it", () => {
    expect(book.pages.filter(({ name }) => book.search(name)[0].name.toLowerCase() !== name.toLowerCase())).toEqual([]);
  });
});

test.each([
  ["buildings/wonder", "Cost", "30 wood, 30 stone and 10 gold", "nothing"],
  ["tasks/huntDeer", "Brings", "4 food a hunter", "3 food a hunter"],
  ["tasks/fish", "Free stars", "2", undefined],
  ["races/human", "Curiosity", "One more die on research.", undefined],
  ["topics/Research", "One more die", "1 gold", "10 gold"],
])("%s gives the figures of its rule set", (page, label, standard, original) => {
  expect([figure("standard", page, label), figure("original", page, label)]).toEqual([standard, original]);
});

test("a goal pays by the rule set, or is said to be out of play", () => {
  expect(books.standard.page("goals/wonder").facts).toBe("Classical Age · 4 xp");
  expect(books.original.page("goals/highway").facts).toBe("No goal under the Original rules");
});

test("a search takes any order of words, and signs are only text", () => {
  expect(books.standard.search("mine tin")[0].name).toBe("Tin Mine");
  expect(books.standard.search("(.*[")).toEqual([]);
});

test("the longest term wins, each is linked once, and the words are unchanged", () => {
  const text = "A stone quarry gives stone, and more stone. A stonemason does not.";
  const phrases = phrasesOf(text);
  expect(phrases.flatMap(({ page }) => page ?? [])).toEqual(["buildings/quarry", "topics/Stone"]);
  expect(phrases.map(({ words }) => words).join("")).toBe(text);
});

test("a name that is also an ordinary word is a term only when it stands alone", () => {
  expect(phrasesOf("Tame")).toEqual([{ words: "Tame", page: "tasks/tame" }]);
  expect(phrasesOf("Tame it.")).toEqual([{ words: "Tame it." }]);
});
