import { expect, test } from "vitest";
import { compose } from "../../client/fable/prose/compose.ts";
import { LORE } from "../../client/fable/prose/lore.ts";
import { PHRASES } from "../../client/fable/prose/phrases.ts";

const GODS = [
  { name: "eve", race: "orc", banner: 0, colour: 0, ai: null },
  { name: "Brine", race: "elf", banner: 2, colour: 2, ai: "normal" },
];

/** One list of episodes for each turn from the first. */
function tell(episodesByTurn, more = {}) {
  const turns = episodesByTurn.map((episodes, index) => ({ turn: index + 1, episodes, xp: [0, 0] }));
  return compose({ gods: GODS, seat: 0, turns, outcome: null, salt: "salt", ...more });
}
const passagesOf = ({ chapters }) => chapters.flatMap(({ passages }) => passages);
const textsOf = (tale) => passagesOf(tale).flatMap(({ lines }) => lines.map(({ text }) => text));

test("every phrase makes a whole sentence", () => {
  const named = Object.entries(LORE).flatMap(([kind, lines]) => [...lines.keys()].map((name) => ({ kind, name })));
  for (const { kind, name = "Thing" } of [...Object.keys(PHRASES).map((kind) => ({ kind })), ...named]) {
    const said = new Set();
    for (let salt = 0; salt < 30; salt++) {
      const [text] = textsOf(tell([[{ kind, seat: 1, other: 0, name, count: 2 }]], { salt: `${salt}`, seat: 1 }));
      expect(text, kind).toMatch(/^([A-Z]|eve)[^{}]*\.$/);
      expect(text, kind).not.toMatch(/undefined| {2}| [.,]|\. (?!eve)[a-z]/);
      said.add(text);
    }
    if (name === "Thing") expect(said.size, kind).toBeGreaterThan(1);
  }
});

test("a phrase is not used again until its fellows have been", () => {
  const foundings = PHRASES.city.map(() => [{ kind: "city", seat: 0, name: "Ur" }]);
  expect(new Set(textsOf(tell(foundings))).size).toBe(PHRASES.city.length);
});

test("routine is told once, and a far people's small doings not at all", () => {
  const house = { kind: "built", seat: 0, name: "House" };
  const find = { kind: "find", seat: 1, name: "Honey Tree" };
  expect(passagesOf(tell([[house], [house], [find]])).map(({ turn }) => turn)).toEqual([1]);
});

test("what is written stays as it is, and the reader's own new age opens a chapter", () => {
  const bronze = { kind: "age", name: "Bronze Age" };
  const turns = [[{ kind: "founded", seat: 0, name: "Ur" }], [{ ...bronze, seat: 1 }], [{ ...bronze, seat: 0 }]];
  expect(passagesOf(tell(turns)).slice(0, 2)).toEqual(passagesOf(tell(turns.slice(0, 2))));
  expect(tell(turns).chapters.map(({ passages }) => passages.map(({ turn }) => turn))).toEqual([[1, 2], [3]]);
});

test("a name is written as it was given", () => {
  const name = "the {god} $& <b>";
  const gods = [{ ...GODS[0], name }, GODS[1]];
  const outcome = { winner: 0, turn: 1, reason: "lastStanding" };
  const tale = tell([[{ kind: "finalTurns", seat: 0, count: 4 }]], { gods, outcome });
  for (const text of [tale.opening, ...textsOf(tale), tale.closing]) expect(text).toContain(name);
  expect(tale.closing).toContain("After one year there was");
});
