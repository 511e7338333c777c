import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { playSeat, settleTurn } from "../../../shared/ai/table.ts";
import { stateHash } from "../../../shared/engine/state-hash.ts";
import { MIGRATIONS, SAVE_FORMAT } from "../../../shared/saves/format.ts";
import { openSave } from "../../../shared/saves/open.ts";
import { changedParts } from "../../../shared/saves/parts.ts";
import { after, keepCattle, newGame } from "../../server/games.ts";
import { conflictAt, east, scenario } from "../../support/scenario.ts";
import { Table } from "../../support/table.ts";

const game = newGame();
const save = { format: SAVE_FORMAT, parts: changedParts(null, game) };
const FORMATS = Array.from({ length: SAVE_FORMAT }, (_, index) => index + 1);

test.each(FORMATS)("the frozen save of format %i opens whole and plays on", (format) => {
  const frozen = JSON.parse(readFileSync(new URL(`fixtures/format-${format}.json`, import.meta.url), "utf8"));
  let played = openSave(frozen);
  const { turn } = played.world.board;
  const shapeOf = ({ world, sections: [{ god, atlas }] }) =>
    [world, world.board, god, god.policy, god.thisTurn, atlas].map((part) => Object.keys(part).sort());
  expect(shapeOf(played), "The state has changed shape, and needs a migration").toEqual(shapeOf(game));

  played = after(played, 0, { type: "undo" });
  for (let count = 0; count < 5; count++) played = settleTurn(playSeat(played, 0));
  expect(played.world.board.turn).toBe(turn + 5);
});

test("a game that is saved and opened has the same hash", () => {
  expect(stateHash(openSave(save))).toBe(stateHash(game));
});

test("only what changed is saved again", () => {
  expect(changedParts(game, game)).toEqual({});
  expect(Object.keys(changedParts(game, after(game, 0, keepCattle(9))))).toEqual(["god:0"]);
  expect(changedParts(game, after(game, 0, { type: "endTurn" }))).toHaveProperty("world");
});

test("a save passes through each migration after its own format, in order", () => {
  const mark = (letter: string) => (old) => ({ ...old, world: { ...old.world, seed: old.world.seed + letter } });
  const seedFrom = (format: number) => openSave({ ...save, format }, [...MIGRATIONS, mark("a"), mark("b")]).world.seed;
  const { seed } = game.world;
  expect([0, 1, 2].map((ahead) => seedFrom(SAVE_FORMAT + ahead))).toEqual([`${seed}ab`, `${seed}b`, seed]);
});

test("a save from a newer version says so", () => {
  expect(() => openSave({ format: SAVE_FORMAT + 1, parts: {} })).toThrow("newer version");
});

test.each(Object.keys(save.parts))("a save whose part %s is missing, cut short or emptied is damaged", (name) => {
  const { [name]: text, ...others } = save.parts;
  for (const parts of [others, { ...others, [name]: text.slice(0, -9) }, { ...others, [name]: "{}" }])
    expect(() => openSave({ ...save, parts })).toThrow("damaged");
});

test("a save with no real format is damaged", () => {
  expect(() => openSave({ ...save, format: 0 })).toThrow("damaged");
});

test("a conflict under way in format 1 keeps the Power that is left, and can be finished", () => {
  const table = scenario({ sites: [conflictAt(east(1))], red: { hero: "pell", power: 2 } });
  table.red.do("enter", { party: 1, site: 0 });
  const { joints: _, ...parts } = changedParts(null, table.state);
  const section = JSON.parse(parts["god:0"], (key, value) => (key === "patron" ? undefined : value));
  Object.assign(section.secrets.conflict, { power: 3, powerSpent: 1 });
  const opened = new Table(openSave({ format: 1, parts: { ...parts, "god:0": JSON.stringify(section) } }));
  expect(opened.state.sections[0].secrets).toEqual(table.state.sections[0].secrets);
  expect(opened.red.autoResolve().result).toEqual(table.red.autoResolve().result);
});
