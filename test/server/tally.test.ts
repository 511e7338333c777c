import { expect, test } from "vitest";
import { intervalOf, rateOf, Tally } from "../../server/cli/report/tally.ts";

const NOTHING = { units: [], buildings: [], wonders: [], technologies: [], goals: [], rites: [] };

const game = (turns: number, winner: number, midgameXps: number[], units = []) => ({
  line: {
    turns,
    winner,
    reason: "xp",
    gods: midgameXps.map((_, seat) => ({ race: seat ? "elf" : "orc", ai: "hard" })),
  },
  histories: midgameXps.map((midgameXp) => ({
    temperament: "raider",
    life: 5,
    midgameXp,
    deeds: {},
    used: { ...NOTHING, units },
  })),
});

test("a tally counts wins, lengths and what winners had, and gods who were level share their place", () => {
  const tally = new Tally();
  for (const played of [game(100, 0, [9, 9, 4], ["archer"]), game(9, 2, [9, 8, 4]), game(31, 0, [9, 8, 4])])
    tally.add(played);
  expect([...tally.wins.race]).toEqual([
    ["orc", { hits: 2, of: 3 }],
    ["elf", { hits: 1, of: 6 }],
  ]);
  expect(tally.medianTurns).toBe(31);
  expect(tally.usedByWinners.units).toEqual({ archer: 1 });
  expect([rateOf(tally.midgame.first), rateOf(tally.midgame.last)]).toEqual([1.5 / 3, 1 / 3]);
});

test("the interval is Wilson's", () => {
  const [low, high] = intervalOf({ hits: 25, of: 100 });
  expect(low).toBeCloseTo(0.1755, 3);
  expect(high).toBeCloseTo(0.343, 3);
});
