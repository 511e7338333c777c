import { expect, test } from "vitest";
import { chanceOf } from "../../shared/kernel/odds.ts";
import { huntOdds, lairOdds, raidOdds } from "../../shared/rules/encounters/odds.ts";
import { quarriesOf } from "../../shared/rules/movement/raid.ts";
import { chanceToArrive, routeOf } from "../../shared/rules/movement/travel.ts";
import { poolFor } from "../../shared/rules/tribe/pools.ts";
import { crewsOf } from "../../shared/rules/work/crews.ts";
import { expectedYield } from "../../shared/rules/work/yields.ts";
import { harvestOf } from "../support/content.ts";
import { forAnyLuck } from "../support/random-play.ts";
import { east, meridian, order, scenario } from "../support/scenario.ts";
import { Table } from "../support/table.ts";

const GAMES = 600;
const PRACTICE_RUNS = 3000;

/** What is `shown` before the roll lies within four standard errors of the mean of what is `played`. */
function expectFairOdds(spec, shown, played) {
  const { state, red } = scenario(spec);
  const results = [];
  forAnyLuck(GAMES, (random) => {
    results.push(Number(played(new Table({ ...state, world: { ...state.world, secret: String(random()) } }))));
  });
  const mean = results.reduce((sum, result) => sum + result) / GAMES;
  const variance = results.reduce((sum, result) => sum + (result - mean) ** 2, 0) / GAMES;
  expect(Math.abs(shown(red.view) - mean)).toBeLessThan(4 * Math.sqrt(variance / GAMES));
}

test.each(["gatherFood", "huntDeer"])("the expected yield of %s", (task) => {
  expectFairOdds(
    { rules: "standard", red: { race: "elf", festive: true, orders: [order(task, 3)] } },
    (view) => expectedYield(view, crewsOf(view)[0]).food,
    (game) => game.red.do("rollWork") && (harvestOf(game).food ?? 0),
  );
});

test("the chance to arrive over hills", () => {
  expectFairOdds(
    { ground: "hills", red: { race: "troll", traits: ["endurance"] } },
    (view) => chanceToArrive(view, view.me.parties[0], routeOf(view, view.me.parties[0], east(2), false)),
    ({ red }) => red.walkTo(east(2)).party().hex === east(2),
  );
});

test("the chance to ford", () => {
  expectFairOdds(
    { terrain: { river: meridian(east(1)) }, red: { race: "troll" } },
    (view) => chanceOf(poolFor(view, "ford"), 2),
    ({ red }) => red.walkTo(east(2), { ford: true }).settle().population === 3,
  );
});

test("the chance to clear a lair", () => {
  expectFairOdds(
    { sites: [{ kind: "encounter", encounter: "catRocks", hex: east(1) }], red: { power: 0 } },
    (view) => lairOdds(view, { tribesman: 3 }, "catRocks", east(1), PRACTICE_RUNS).win,
    ({ red }) => red.do("enter", { party: 1, site: 0 }).settle().events("encounter")[0].won,
  );
});

test("the boar that a hunt can expect to kill", () => {
  expectFairOdds(
    { red: { power: 0, orders: [order("huntBoar", 2)] } },
    (view) => huntOdds(view, crewsOf(view)[0], PRACTICE_RUNS).kills,
    ({ red }) => red.do("rollWork").events("hunt")[0].food / 3,
  );
});

test.each([
  ["a walled village", { age: 1, village: { walls: "wood" }, units: { archer: 2, warrior: 1 } }],
  ["a camp of two parties", { units: { warrior: 3 }, parties: [{ at: east(2), units: { warrior: 3 } }] }],
])("the chance to win a raid on %s with no surprises", (_, rival) => {
  expectFairOdds(
    { red: { units: { warrior: 6 } }, blue: { ...rival, at: east(1), policy: { stance: "stand" } } },
    (view) => raidOdds(view, { warrior: 6 }, quarriesOf(view)[0], PRACTICE_RUNS).win,
    (game) => {
      game.red.do("raid", { party: 1, target: quarriesOf(game.red.view)[0].target });
      return game.endTurn().red.events("raid")[0].battle.winner === 0;
    },
  );
});
