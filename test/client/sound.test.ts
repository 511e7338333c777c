import { expect, test } from "vitest";
import { cuesBetween } from "../../client/sound/cues.ts";
import { surroundingsOf } from "../../client/sound/surroundings.ts";
import { east, order, scenario, workRolled } from "../support/scenario.ts";

function heard({ red }, act: () => unknown) {
  const before = red.view;
  act();
  const { me, briefing, board } = red.view;
  const events = board.turn > before.board.turn ? briefing.report : me.journal;
  return cuesBetween(before, red.view, events.slice(before.me.journal.length));
}

const gathering = { red: { orders: [order("gatherFood", 3)] } };

test("a roll rattles, and bending it rings without another rattle", () => {
  const game = scenario(gathering);
  expect(heard(game, () => game.red.do("rollWork"))).toEqual(["dice"]);
  const unlucky = workRolled(gathering, 0);
  const [{ id }] = unlucky.red.me.tray;
  expect(heard(unlucky, () => unlucky.red.do("intervene", { roll: id, stars: 1 }))).toEqual(["power"]);
});

test("an order to march is silent, and the march is not", () => {
  const game = scenario();
  expect(heard(game, () => game.red.do("march", { party: 1, to: east(1) }))).toEqual([]);
  expect(heard(game, () => game.red.do("walk", { party: 1 }))).toContain("march");
});

test("of all that a turn brings, bad news is heard first", () => {
  const game = scenario({ red: { units: { tribesman: 9 }, stock: { food: 6, wood: 0 }, power: 0 } });
  expect(heard(game, () => game.endTurn())).toEqual(["turn", "woe"]);
});

test("the ambience is that of the land in sight", () => {
  const around = (ground: string, terrain = {}) =>
    surroundingsOf({
      terrain: scenario({ ground, terrain }).land.terrain,
      inSight: [0, 1, 2, 3, 4, 5].map(east),
      age: 1,
    });
  expect(around("tundra", { forest: [east(9)] })).toEqual({ age: 1, wind: 1, water: 0, birds: 0 });
  expect(around("forest", { river: [east(1)] })).toEqual({ age: 1, wind: 0, water: 0.5, birds: 1 });
});
