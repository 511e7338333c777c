import { expect, test } from "vitest";
import { east, order, scenario, workRolled } from "../../support/scenario.ts";

const fed = (red, world = {}) => scenario({ ...world, red }).red.endTurn();

test("each person eats 1 food, a chariot 2, and the fire burns 1 wood", () => {
  expect(fed({ units: { tribesman: 3, chariot: 1 } }).stock).toEqual({ food: 15, wood: 8 });
});

test("the unfed starve, the cheapest first", () => {
  const red = fed({ units: { warrior: 2, tribesman: 2, slave: 1 }, stock: { food: 3, wood: 1 } });
  expect([red.units, red.stock]).toEqual([{ warrior: 2, tribesman: 1 }, {}]);
});

test("animals eat after people", () => {
  const red = fed({ stock: { food: 5, wood: 1, dogs: 1, cattle: 3 } });
  expect([red.population, red.stock]).toEqual([3, { cattle: 2 }]);
});

test("with no wood, each village loses one", () => {
  expect(fed({ stock: { food: 9 } }).population).toBe(2);
  const parties = [{ at: east(4), units: { miner: 2 } }];
  expect(fed({ stock: { food: 9 }, parties, villages: [{}, { hexes: [east(4)] }] }).units).toEqual({
    tribesman: 2,
    miner: 1,
  });
});

test("tundra burns one more wood for a camp, and for each hex of a village", () => {
  const tundra = { ground: "tundra" };
  expect([fed({}, tundra).stock.wood, fed({ village: { hexes: [east(0), east(1)] } }, tundra).stock.wood]).toEqual([
    7, 6,
  ]);
  expect(fed({ stock: { food: 9, wood: 1 } }, tundra).events("froze")).toMatchObject([{ lost: { tribesman: 1 } }]);
});

test("a far party lives on its own pack, however rich home is", () => {
  const far = (pack, world?) =>
    fed({ age: 1, parties: [{ at: east(4), units: { miner: 3 }, pack }] }, world).units.miner;
  const tundra = { terrain: { tundra: [east(4)] } };
  expect([far({ food: 3 }), far({ food: 1 }), far({ food: 3 }, tundra), far({ food: 3, wood: 1 }, tundra)]).toEqual([
    3, 1, 2, 3,
  ]);
});

test("the turn's harvest is eaten the same turn", () => {
  const { red } = workRolled({ red: { stock: { wood: 1 }, orders: [order("gatherFood", 3)] } }, 1).endTurn();
  expect([red.population, red.stock]).toEqual([3, {}]);
});
