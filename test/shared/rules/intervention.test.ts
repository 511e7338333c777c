import { describe, expect, test } from "vitest";
import { changeIn, harvestOf, PLENTY } from "../../support/content.ts";
import { east, order, scenario, scenarioWhere, workRolled } from "../../support/scenario.ts";

const bend = (red, stars = 1) => red.do("intervene", { roll: red.me.tray[0].id, stars });
const refusal = (red, stars) => red.refusal("intervene", { roll: red.me.tray[0].id, stars });
const GATHERERS = { orders: [order("gatherFood", 3)] };

test("a point of Power is one star on a roll already seen", () => {
  const game = workRolled({ red: GATHERERS }, 1);
  expect([refusal(game.red, 4), bend(game.red, 2).me.power, harvestOf(game)]).toEqual(["noPower", 1, { food: 9 }]);
});

test("stars that would change nothing are refused", () => {
  const { red } = workRolled({ red: { orders: [order("huntDeer", 3)] } }, 0);
  expect([refusal(red, 1), refusal(red, 2), refusal(bend(red, 2), 1)]).toEqual(["starsWasted", null, "starsWasted"]);
});

test("an accepted roll can no longer be bent", () => {
  const { red } = workRolled({ red: GATHERERS }, 1);
  const [{ id }] = red.me.tray;
  expect(red.do("acceptWork").refusal("intervene", { roll: id, stars: 1 })).toBe("noSuch");
});

test("a star carries a march further", () => {
  const { red } = scenarioWhere({}, (game) => game.red.walkTo(east(5)).starsRolled[0] === 1);
  expect(bend(red).party().hex).toBe(east(2));
});

test("a star buys one more at the market", () => {
  const { red } = scenario({ red: { stock: PLENTY, village: { buildings: ["market"] } } });
  red.do("market", { give: "wood", get: "gold" });
  expect(changeIn(red, () => bend(red))).toEqual({ gold: 1 });
});

test("orders given after the work roll wait for next turn", () => {
  const game = workRolled({ red: GATHERERS }, 2);
  game.red.do("assign", { party: 1, orders: [order("gatherResources", 3)] });
  expect([game.red.refusal("rollWork"), harvestOf(game)]).toEqual(["phaseOver", { food: 6 }]);
  expect(game.endTurn().red.do("rollWork").me.tray[0].purpose.crew.task).toBe("gatherResources");
});

describe("End turn", () => {
  const ended = (god) => workRolled({ red: { ...GATHERERS, ...god } }, 0).red.do("endTurn");
  const HUNGRY = { stock: { food: 1, wood: 1 } };

  test("does not ask about a poor roll", () => {
    expect(ended({}).me).toMatchObject({ question: null, phase: "wonders", power: 3 });
  });

  test("asks when a star would avert hunger, and goes on once answered", () => {
    expect(ended(HUNGRY).me.question).toEqual({ kind: "hardship" });
    const [saved, lost] = ["intervene", "accept"].map((choice) => ended(HUNGRY).answer(choice));
    expect([saved.population, saved.me.power, saved.me.phase]).toEqual([3, 2, "wonders"]);
    expect([lost.population, lost.me.power, lost.me.phase]).toEqual([1, 3, "wonders"]);
  });

  test("asks when a star would avert cold", () => {
    expect(ended({ stock: { food: 9 }, orders: [order("gatherResources")] }).answer("intervene").population).toBe(3);
  });

  test("does not ask when Power cannot help", () => {
    expect(ended({ ...HUNGRY, power: 0 }).me.phase).toBe("wonders");
    expect(ended({ ...HUNGRY, orders: [order("gatherResources")] }).me.phase).toBe("wonders");
  });

  test("an open question holds back everything else", () => {
    const red = ended(HUNGRY);
    expect([red.refusal("endTurn"), red.refusal("answer", { choice: "auto" })]).toEqual([
      "questionOpen",
      "notAnAnswer",
    ]);
  });
});
