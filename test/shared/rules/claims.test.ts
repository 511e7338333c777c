import { describe, expect, test } from "vitest";
import { WONDERS } from "../../../shared/content/wonders.ts";
import { east, order, scenario, scenarioWhere } from "../../support/scenario.ts";

describe.each([
  [1, "red", "blue"],
  [2, "blue", "red"],
])("on turn %i, %s has priority over %s", (turn, first, second) => {
  const rivals = (god, at, world = {}) => ({ turn, ...world, red: god, blue: { ...god, at } });

  test("for a hex, and the loser is refunded", () => {
    const game = scenario(rivals({ age: 1, stock: { food: 9, wood: 11, stone: 5 } }, east(2)));
    for (const god of [game[second], game[first]]) god.do("expand", { settlement: 200, hex: east(1) });
    expect(game.endTurn()[first].me.settlements[0].hexes).toContain(east(1));
    expect([game[second].me.settlements[0].hexes.length, game[second].stock]).toEqual([
      1,
      { food: 6, wood: 10, stone: 5 },
    ]);
  });

  test("for villages that would stand too close", () => {
    const game = scenario(
      rivals({ projects: [{ kind: "village", progress: 100, paid: { stone: 5 } }] }, east(2)),
    ).endTurn();
    expect([game[first].me.settlements.length, game[second].me.settlements.length, game[second].stock.stone]).toEqual([
      1, 0, 5,
    ]);
  });

  test("for a road", () => {
    const game = scenario(
      rivals({ age: 2, projects: [{ kind: "road", hex: east(1), progress: 100, paid: { stone: 10 } }] }, east(2)),
    ).endTurn();
    expect([game.land.roads, game[first].stock.stone, game[second].stock.stone]).toEqual([[east(1)], undefined, 10]);
  });

  test("for a herd", () => {
    const sites = [{ kind: "herd", animal: "cattle", hex: east(1) }];
    const spec = rivals({ age: 1, orders: [order("tame", 1, "tribesman", 0)] }, east(2), { sites });
    const game = scenarioWhere(spec, ({ red, blue }) =>
      [red, blue].every((god) => god.do("rollWork").starsRolled[0] > 0),
    ).endTurn();
    expect([game[first].stock.cattle, game[second].stock.cattle, game.land.sites]).toEqual([2, undefined, []]);
  });

  test("for a wonder, and the loser picks again", () => {
    const game = scenario(rivals({ age: 2, projects: [{ kind: "wonder", progress: 100 }] }, east(9)));
    for (const god of [game[second], game[first]]) god.answer("titan");
    expect(game.endTurn()[second].refusal("answer", { choice: "titan" })).toBe("notAnAnswer");
    game[second].answer("pyramid");
    game.endTurn();
    expect([game[first], game[second]].map(({ seat }) => game.board.standings[seat].wonders)).toEqual([
      ["titan"],
      ["pyramid"],
    ]);
  });
});

test("when all seven wonders stand, each can be built again", () => {
  const wondersTaken = Object.keys(WONDERS).filter((wonder) => wonder !== "titan");
  const game = scenario({ wondersTaken, red: { age: 2, projects: [{ kind: "wonder", progress: 100 }] } });
  expect(game.endTurn().board).toMatchObject({ wondersTaken: [], standings: [{ wonders: ["titan"] }, {}] });
});
