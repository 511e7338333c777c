import { expect, test } from "vitest";
import { createGame } from "../../../shared/engine/create.ts";
import { gameOptionsSchema, startingTraitCount } from "../../../shared/rules/options.ts";
import { poolFor } from "../../../shared/rules/tribe/pools.ts";
import { harvestOf, PLENTY, priceOf } from "../../support/content.ts";
import {
  east,
  FIRST_PROJECT,
  FIRST_VILLAGE,
  order,
  scenario,
  scenarioWhere,
  workRolled,
} from "../../support/scenario.ts";

/** What `measure` finds under `original`, and under `standard`. */
const both = (red, measure, world = {}) => ["original", "standard"].map((rules) => measure({ rules, red, ...world }));
const on = (job, god = {}) => ({ age: 1, units: { [job.unit]: job.count }, orders: [job], ...god });
const harvest = (stars) => (spec) => harvestOf(workRolled(spec, stars));
const dice = (spec) => scenario(spec).red.do("rollWork").diceRolled[0];
const owning = (...buildings) => ({ village: { buildings } });

test("a free star on gathering, lumber, mining and fishing", () => {
  const woods = { at: east(1), village: { hexes: [east(0)] } };
  expect(both(on(order("gatherFood")), harvest(0))).toEqual([{}, { food: 1 }]);
  expect(both(on(order("gatherResources")), harvest(0))).toEqual([{}, { wood: 1 }]);
  expect(both(on(order("cutWood", 1, "lumberjack"), woods), harvest(0), { ground: "forest" })).toEqual([
    {},
    { wood: 2 },
  ]);
  expect(both(on(order("mine", 1, "miner", 100), owning("quarry")), harvest(0))).toEqual([{}, { stone: 1 }]);
  expect(both(on(order("fish", 1, "fisherman"), { ...owning("docks"), boats: 1 }), harvest(0))).toEqual([
    {},
    { food: 2 },
  ]);
});

test("a free star on a farm", () =>
  expect(both(on(order("tendFarm", 1, "farmer", FIRST_VILLAGE), owning("farm")), harvest(0))).toEqual([
    {},
    { food: 2 },
  ]));

test("the price of life", () =>
  expect(both({ stock: PLENTY }, (spec) => priceOf(scenario(spec).red, "raiseLife"))).toEqual([
    { food: 25 },
    { food: 10 },
  ]));

test("a race's gift adds to a roll or an income, under its own name", () => {
  const sources = (spec) =>
    poolFor(scenario(spec).red.view, "huntDeer").parts.map(({ source, dice }) => `${source} ${dice}`);
  expect(both({ race: "orc" }, sources)).toEqual([["Agility 3"], ["Agility 3", "Blood Scent 2"]]);
  expect(both({ race: "elemental" }, (spec) => scenario(spec).endTurn().red.stock.stone)).toEqual([undefined, 1]);
});

test("what a goal pays", () => {
  const xp = (spec) => scenario(spec).endTurn().red.me.xp - 10;
  expect(both({ age: 1, ...owning("house", "house", "house") }, xp)).toEqual([3, 2]);
});

test("a free star on building", () => {
  const builder = on(order("build", 1, "tribesman", FIRST_PROJECT), { projects: [{ kind: "house" }] });
  const progress = (spec) => workRolled(spec, 0).red.do("acceptWork").me.projects[0].progress;
  expect(both(builder, progress)).toEqual([0, 10]);
});

test("a free star on research", () => {
  const points = (spec) =>
    scenarioWhere(spec, ({ red }) => red.do("rollResearch").starsRolled[0] === 1).red.me.research;
  expect(both({ age: 2 }, points)).toEqual([{ science: 5 }, { science: 10 }]);
});

test("at most 4 dice on gathering", () => {
  expect(both(on(order("gatherFood"), { race: "gnome", traits: ["perception"] }), dice)).toEqual([5, 4]);
});

test("food for each deer hunter", () => {
  expect(both(on(order("huntDeer")), harvest(2))).toEqual([{ food: 3 }, { food: 4 }]);
});

test("gathering resources by Strength", () => {
  expect(both(on(order("gatherResources"), { race: "orc", traits: ["strength"] }), dice)).toEqual([1, 4]);
});

test("building by the two highest stats", () => {
  expect(
    both(on(order("build", 1, "tribesman", 300), { race: "goblin", projects: [{ kind: "house" }] }), dice),
  ).toEqual([3, 6]);
});

test("starting traits", () => {
  const counts = ({ rules }) => ["human", "dwarf", "halfling", "elf"].map((race) => startingTraitCount(rules, race));
  expect(both({}, counts)).toEqual([
    [1, 1, 1, 1],
    [2, 2, 2, 1],
  ]);
});

test("a wonder's price", () => {
  const price = (spec) => priceOf(scenario(spec).red, "build", { building: "wonder", hex: east(0) });
  expect(both({ age: 2, stock: PLENTY }, price)).toEqual([{}, { wood: 30, stone: 30, gold: 10 }]);
});

test("a wonder rises at half the pace, though with a free star", () => {
  const red = on(order("build", 1, "tribesman", FIRST_PROJECT), {
    age: 2,
    projects: [{ kind: "wonder", progress: 0 }],
  });
  const progress = (spec) => workRolled(spec, 2).red.do("acceptWork").me.projects[0].progress;
  expect(both(red, progress)).toEqual([4, 3]);
});

test("lumberjacks deliver from a forest in reach", () => {
  const rolls = (spec) => scenario(spec).endTurn().red.do("rollWork").me.tray.length;
  expect(both(on(order("cutWood", 1, "lumberjack")), rolls, { terrain: { forest: [east(1)] } })).toEqual([0, 1]);
});

test("retraining", () => {
  const retrain = { unit: "miner", from: "tribesman", at: east(0) };
  expect(scenario({ red: { age: 1 } }).red.refusal("recruit", retrain)).toBe("noRecipe");
  const { red } = scenario({ rules: "standard", red: { age: 1 } });
  expect([priceOf(red, "recruit", retrain), red.units]).toEqual([{ food: 2 }, { tribesman: 2, miner: 1 }]);
});

test.each([
  ["original", [50, 150, 300]],
  ["standard", [30, 90, 180]],
])("research thresholds under %s", (rules, thresholds) => {
  const { red } = scenario({ rules, red: { age: 2, race: "orc", power: 99 } });
  const reached = [];
  red.do("rollResearch");
  while (red.me.technologies.length < 4) {
    const known = red.me.technologies.length;
    red.do("intervene", { roll: red.me.tray[0].id, stars: 1 });
    if (red.me.technologies.length > known) reached.push([red.me.research.science, red.me.technologies.length]);
  }
  expect(reached).toEqual([
    [thresholds[0], 1],
    [thresholds[1], 2],
    [thresholds[2], 4],
  ]);
});

test("the price of a research die", () => {
  const bought = (spec) => {
    const { red } = scenario(spec);
    return [
      red.do("policy", { researchDice: 3 }).do("rollResearch").diceRolled[0] - poolFor(red.view, "research").dice,
      red.stock.gold,
    ];
  };
  expect(both({ age: 2, stock: { ...PLENTY, gold: 25 } }, bought)).toEqual([
    [2, 5],
    [3, 22],
  ]);
});

test("tending and milk", () => {
  const tenders = on(order("tendFarm", 1, "farmer", 200), owning("farm"));
  const milkers = on(order("milk", 1, "farmer"), { stock: { ...PLENTY, cattle: 6 } });
  const food = (spec) => [1, 3].map((stars) => harvest(stars)(spec).food);
  expect([both(tenders, food), both(milkers, food)]).toEqual([
    [
      [1, 2],
      [2, 4],
    ],
    [
      [2, 3],
      [6, 6],
    ],
  ]);
});

test("animals that graze free", () => {
  const eaten = (spec) => 100 - scenario(spec).red.endTurn().stock.food;
  expect(both({ ...owning("farm"), stock: { ...PLENTY, cattle: 4 } }, eaten)).toEqual([3 + 4, 3 + 1]);
});

test("what a market trade yields", () => {
  const beyondStars = (spec) => {
    const { red } = scenario(spec);
    return red.do("market", { give: "wood", get: "gold" }).stock.gold - 100 - red.starsRolled[0];
  };
  expect(both({ ...owning("market"), stock: PLENTY }, beyondStars)).toEqual([0, 3]);
});

test("extra movement", () => {
  const reached = (spec) => scenarioWhere(spec, ({ red }) => red.walkTo(east(9)).starsRolled[0] === 0).red.party().hex;
  expect(both({}, reached)).toEqual([east(1), east(2)]);
});

test("half a point of refreshed Power", () => {
  const refreshes = (spec) => {
    const game = scenario(spec);
    return [4, 1, 4, 1].map((turns) => game.endTurn(turns).red.me.power);
  };
  const god = { innatePower: 5, power: 0, stock: PLENTY };
  expect(both(god, refreshes, { blue: god })).toEqual([
    [0, 3, 3, 5],
    [0, 2, 2, 5],
  ]);
});

test("the age in which research opens", () => {
  expect(
    both({}, ({ rules }) => [0, 1, 2].find((age) => !scenario({ rules, red: { age } }).red.refusal("rollResearch"))),
  ).toEqual([2, 1]);
});

test("reaching 30 xp", () => {
  const lastTurn = (spec) => scenario(spec).endTurn().board.lastTurn;
  expect(both({ age: 2, xp: 29, stock: PLENTY }, lastTurn, { turn: 20 })).toEqual([20, 23]);
});

test("the turn limit", () => {
  const gods = [{ ai: null }, { ai: null }];
  const limit = ({ rules }) =>
    createGame(gameOptionsSchema.parse({ rules, size: "small", gods }), "a", "b").world.board.lastTurn;
  expect(both({}, limit)).toEqual([80, 45]);
});
