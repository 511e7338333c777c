import { describe, expect, test } from "vitest";
import { playSeat } from "../../../shared/ai/table.ts";
import { east, scenario } from "../../support/scenario.ts";
import { failOnFault } from "./games.ts";

/** Red is a human whose scout stands at the gate of blue, an AI. */
const visit = (blue = {}, visitors = { tribesman: 1 }) =>
  scenario({
    rules: "standard",
    red: {
      age: 1,
      stock: { food: 500, wood: 90 },
      parties: [{ at: east(11), units: visitors, pack: { food: 90, wood: 90, stone: 9 } }],
    },
    blue: { ai: "hard", age: 1, units: { tribesman: 2 }, life: 2, stock: { food: 9, wood: 60, stone: 4 }, ...blue },
  });

function playBlue(game: ReturnType<typeof scenario>) {
  game.state = playSeat(game.state, 1, failOnFault);
  return game.blue.me;
}

describe("offers", () => {
  test.each([
    ["a gift", { food: 3 }, {}, true],
    ["stone that it needs for wood that it has over", { stone: 5 }, { wood: 6 }, true],
    ["a demand", {}, { wood: 5 }, false],
    ["far too little", { food: 1 }, { wood: 30 }, false],
    ["a heap of what it has no use for", { wood: 8 }, { stone: 4, food: 3 }, false],
    ["its last food, at any price", { stone: 9, wood: 40 }, { food: 9 }, false],
  ])("%s", (_, give, want, accepted) => {
    const game = visit({ life: 2, xp: 19, goals: ["sixBuildings", "threeBuildings"], units: { tribesman: 4 } });
    game.red.do("offer", { to: 1, give, want });
    expect(playBlue(game).thisTurn.replies).toMatchObject([{ accepted }]);
  });

  test.each([1, 2])("a traveller who meets a rival on turn %i makes an offer at once", (turn) => {
    const blue = {
      ai: "normal",
      age: 1,
      parties: [{ at: east(1), units: { tribesman: 1 }, pack: { food: 3, wood: 6 } }],
    };
    expect(playBlue(scenario({ rules: "standard", turn, red: { age: 1 }, blue })).offers).toHaveLength(1);
  });

  test("a neighbour gets an offer now and then, and no more", () => {
    const game = visit();
    const offers = new Set<number>();
    for (let turn = 0; turn < 12; turn++) {
      for (const { id } of playBlue(game).offers) offers.add(id);
      game.endTurn();
    }
    expect(offers.size).toBeGreaterThan(0);
    expect(offers.size).toBeLessThanOrEqual(3);
  });
});

describe("raids", () => {
  const warBand = { temperament: "raider", race: "orc", units: { warrior: 6 }, life: 6, stock: { food: 4, wood: 2 } };
  const raids = (game: ReturnType<typeof scenario>) => playBlue(game).parties.some(({ raid }) => raid);

  test("it raids when the odds and the prize are good", () => {
    expect(raids(visit(warBand))).toBe(true);
  });

  test("a scholar raids only a god who has raided it", () => {
    const scholar = { ...warBand, temperament: "scholar" };
    const dealings = [{ seat: 0, turn: 1, kind: "raid", size: 10 }];
    expect([raids(visit(scholar)), raids(visit({ ...scholar, dealings }))]).toEqual([false, true]);
  });

  test("it leaves a stronger party alone", () => {
    expect(raids(visit(warBand, { champion: 6 }))).toBe(false);
  });

  test("it sends no tribesmen against as many warriors", () => {
    expect(raids(visit({ ...warBand, race: "troll", units: { tribesman: 4 } }, { warrior: 4 }))).toBe(false);
  });

  test("it leaves a rival who is far behind in peace", () => {
    expect(raids(visit({ ...warBand, xp: 18 }))).toBe(false);
  });
});
