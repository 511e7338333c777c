import { expect, test } from "vitest";
import { terrainAt } from "../../../shared/world/terrain.ts";
import { east, scenario } from "../../support/scenario.ts";

const range = (spec) =>
  [1, 2, 3, 4].findLast((steps) => terrainAt(scenario({ fog: true, ...spec }).red.view.atlas.terrain, east(steps)));

test("a party sees 2 hexes, and 3 from the heights; a settlement sees 3", () => {
  expect([range({}), range({ ground: "hills" }), range({ red: { age: 1 } })]).toEqual([2, 3, 3]);
});

test("rivals are seen as they stood when the turn opened, and forgotten once out of sight", () => {
  const game = scenario({ blue: { at: east(2) } });
  game.blue.walkTo(east(3));
  expect(game.red.view.atlas.parties).toEqual([
    { seat: 1, id: 1, hex: east(2), units: { tribesman: 3 }, safeUntil: 0 },
  ]);
  expect(game.endTurn().red.view.atlas.parties).toEqual([]);
});

test("a settlement is remembered as it was last seen", () => {
  const game = scenario({ blue: { age: 1, at: east(2), projects: [{ kind: "house", progress: 100 }] } });
  game.red.walkTo(east(-1));
  expect(game.endTurn().blue.me.settlements[0].buildings).toHaveLength(1);
  expect(game.red.view.atlas.settlements).toMatchObject([{ seat: 1, buildings: [] }]);
});
