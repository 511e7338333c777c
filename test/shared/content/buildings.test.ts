import { describe, expect } from "vitest";
import { BUILDINGS } from "../../../shared/content/buildings.ts";
import { maxLife, maxPower } from "../../../shared/rules/tribe/effects.ts";
import { changeIn, harvestOf, PLENTY, priceOf, testEach } from "../../support/content.ts";
import { east, order, scenario, scenarioWhere, workRolled } from "../../support/scenario.ts";

const terrain = { river: [east(-1)], hills: [east(2)] };
const HEXES = [east(0), east(1), east(2)];
const town = (god = {}) => ({ terrain, red: { age: 2, stock: PLENTY, village: { hexes: HEXES }, ...god } });
const owning = (...buildings) => ({ village: { hexes: HEXES, buildings } });
const price = (building, fields = {}, god = {}) =>
  priceOf(scenario(town(god)).red, "build", { building, hex: east(0), ...fields });
const refusal = (building, hex, god = {}) => scenario(town(god)).red.refusal("build", { building, hex });
const firstAge = (building, hex = east(0)) => [0, 1, 2].find((age) => !refusal(building, hex, { age }));

/** Red begins a building and sets `builders` to it, who roll 1 star. */
const worked = (building, builders, fields = {}, god = {}) =>
  scenarioWhere(town({ units: { tribesman: builders }, ...god }), ({ red }) => {
    const [{ id }] = red.do("build", { building, hex: east(0), ...fields }).me.projects;
    red.do("assign", { party: 1, orders: [order("build", builders, "tribesman", id)] });
    return red.do("rollWork").starsRolled[0] === 1 && red.do("acceptWork");
  });
const built = (building, fields = {}, god = {}) => worked(building, 10, fields, god).endTurn();
const rate = (building, fields = {}, god = {}) => worked(building, 1, fields, god).red.me.projects[0].progress;

function dug(mines, ...stars) {
  const orders = mines.map((_, index) => order("mine", 3, "miner", 100 + index));
  return harvestOf(workRolled(town({ ...owning(...mines), units: { miner: 6 }, orders }), ...stars));
}

function wallMet(walls) {
  const game = scenario({ ...town({ village: { walls } }), blue: { at: east(1) } });
  game.blue.do("raid", { party: 1, target: { seat: 0, kind: "settlement", id: 200 } });
  return game.endTurn().blue.events("raid")[0].battle.wall;
}

const WANDERERS = { age: 0, village: undefined };

describe("buildings", () =>
  testEach(BUILDINGS, {
    village() {
      expect(price("village", {}, WANDERERS)).toEqual({ wood: 10, stone: 5 });
      expect(rate("village", {}, WANDERERS)).toBe(5);
      expect(worked("village", 20, {}, WANDERERS).endTurn().red.me.settlements).toMatchObject([{ hexes: [east(0)] }]);
    },
    house() {
      expect([price("house"), price("house", { price: 1 })]).toEqual([{ wood: 10 }, { stone: 10 }]);
      expect([firstAge("house"), rate("house"), maxLife(built("house").red.me)]).toEqual([1, 10, 6]);
    },
    farm() {
      expect([price("farm"), firstAge("farm"), refusal("farm", east(2))]).toEqual([{ wood: 5 }, 1, "wrongGround"]);
      const food = (hex) => built("farm", { hex }).red.stock.food;
      expect([food(east(1)), food(east(0))]).toEqual([90 + 1, 90 + 2]);
    },
    blacksmith() {
      expect([price("blacksmith"), firstAge("blacksmith")]).toEqual([{ wood: 10, metal: 3 }, 1]);
      const { red } = built("blacksmith");
      expect(red.refusal("recruit", { unit: "warrior", from: "tribesman", at: east(0) })).toBeNull();
    },
    docks() {
      expect([price("docks"), firstAge("docks"), refusal("docks", east(1))]).toEqual([{ wood: 10 }, 1, "wrongGround"]);
      const { red } = scenario(town({ ...owning("docks"), units: { fisherman: 3 } }));
      const boats = (count) => red.refusal("assign", { party: 1, orders: [order("buildBoat", count, "fisherman")] });
      expect([boats(2), boats(3)]).toEqual([null, "taskFull"]);
    },
    tinMine() {
      expect([price("tinMine"), firstAge("tinMine")]).toEqual([{ wood: 5, stone: 5 }, 1]);
      expect([dug(["tinMine"], 2), dug(["tinMine", "copperMine"], 1, 2)]).toEqual([{}, { metal: 3 }]);
    },
    copperMine() {
      expect([price("copperMine"), firstAge("copperMine")]).toEqual([{ wood: 5, stone: 5 }, 1]);
      expect([dug(["copperMine"], 2), dug(["tinMine", "copperMine"], 2, 1)]).toEqual([{}, { metal: 3 }]);
    },
    quarry() {
      expect([price("quarry"), firstAge("quarry"), dug(["quarry"], 2)]).toEqual([{ wood: 5 }, 1, { stone: 6 }]);
    },
    temple() {
      expect([price("temple"), firstAge("temple"), built("temple").red.me.power]).toEqual([
        { stone: 10, gold: 5 },
        2,
        4,
      ]);
      const bonus = (count) => maxPower(scenario(town(owning(...Array(count).fill("temple")))).red.me) - 3;
      expect([0, 1, 2, 3, 4, 7, 8, 9].map(bonus)).toEqual([0, 1, 2, 2, 3, 3, 4, 4]);
    },
    ironMine() {
      expect([price("ironMine"), firstAge("ironMine")]).toEqual([{ wood: 7, stone: 5 }, 2]);
      expect(price("ironMine", { price: "upgrade" }, owning("tinMine"))).toEqual({ stone: 2 });
      const { red } = built("ironMine", { price: "upgrade" }, owning("tinMine", "house"));
      expect(red.me.settlements[0].buildings).toMatchObject([{ id: 100, kind: "ironMine" }, { kind: "house" }]);
      expect(dug(["ironMine"], 2)).toEqual({ metal: 6 });
    },
    goldMine() {
      expect([price("goldMine"), firstAge("goldMine")]).toEqual([{ wood: 7, metal: 5 }, 2]);
      expect(price("goldMine", { price: "upgrade" }, owning("copperMine"))).toEqual({ metal: 2 });
      expect(dug(["goldMine"], 2)).toEqual({ gold: 6 });
    },
    market() {
      expect([price("market"), firstAge("market")]).toEqual([{ wood: 10, metal: 2, gold: 2 }, 2]);
      for (const [give, cost] of Object.entries({ wood: 7, stone: 5, metal: 4, gold: 3 })) {
        const { red } = scenario(town(owning("market")));
        const { food = 0, ...paid } = changeIn(red, () => red.do("market", { give, get: "food" }));
        expect([paid, food, red.diceRolled]).toEqual([{ [give]: -cost }, red.starsRolled[0], [3]]);
      }
    },
    woodenWalls() {
      expect([price("woodenWalls"), firstAge("woodenWalls"), wallMet("wood")]).toEqual([{ wood: 30 }, 2, 10]);
      expect(built("woodenWalls").red.me.settlements).toMatchObject([{ walls: "wood", buildings: [] }]);
    },
    stoneWalls() {
      expect([price("stoneWalls"), firstAge("stoneWalls"), wallMet("stone")]).toEqual([{ stone: 30 }, 2, 20]);
      expect(built("stoneWalls", {}, { village: { walls: "wood" } }).red.me.settlements[0].walls).toBe("stone");
      expect(refusal("woodenWalls", east(0), { village: { walls: "stone" } })).toBe("alreadyThere");
    },
    road() {
      expect([price("road", { hex: east(3) }), firstAge("road", east(3))]).toEqual([{ stone: 10 }, 2]);
      expect([refusal("road", east(0)), refusal("road", east(-1))]).toEqual(["hexTaken", "wrongGround"]);
      expect(built("road", { hex: east(3) }).land.roads).toEqual([east(3)]);
    },
    bridge() {
      const hex = east(-1);
      expect(price("bridge", { hex })).toEqual({ wood: 30 });
      expect(price("bridge", { hex, price: 1 })).toEqual({ wood: 15, stone: 10 });
      expect([firstAge("bridge", hex), refusal("bridge", east(3))]).toEqual([2, "wrongGround"]);
      expect(built("bridge", { hex }).land.bridges).toEqual([hex]);
    },
    wonder() {
      expect([price("wonder"), firstAge("wonder"), rate("wonder")]).toEqual([{}, 2, 2]);
      expect(worked("wonder", 50).red.me.question).toMatchObject({ kind: "wonder" });
    },
  }));
