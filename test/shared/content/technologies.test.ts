import { describe, expect, test } from "vitest";
import { TECHNOLOGIES } from "../../../shared/content/technologies.ts";
import { maxPower } from "../../../shared/rules/tribe/effects.ts";
import { changeIn, harvestOf, PLENTY, priceOf, testEach } from "../../support/content.ts";
import { east, order, scenario, workRolled } from "../../support/scenario.ts";

/** What `measure` finds in a Classical game without the technology, and with it. */
const compare = (technology, god, measure, world = {}) =>
  [[], [technology]].map((technologies) => measure({ ...world, red: { age: 2, stock: PLENTY, technologies, ...god } }));

function oneTurn(spec) {
  const game = scenario(spec);
  return changeIn(game.red, () => game.endTurn());
}
const refusalOf = (type, fields) => (spec) => scenario(spec).red.refusal(type, fields);
const LAIR = { sites: [{ kind: "encounter", encounter: "bearCave", hex: east(1) }] };
const armyIn = (spec) => scenario(spec).red.do("enter", { party: 1, site: 0 }).me.fight.battle.armies[0];

describe("technologies", () =>
  testEach(TECHNOLOGIES, {
    foodPreservation() {
      expect(compare("foodPreservation", {}, (spec) => oneTurn(spec).food)).toEqual([-3, -2]);
    },
    medicine() {
      expect(compare("medicine", { traits: ["intelligence"] }, (spec) => armyIn(spec).medicine, LAIR)).toEqual([0, 4]);
    },
    mineralogy() {
      const mines = (...buildings) => ({
        village: { buildings },
        units: { miner: 2 },
        orders: buildings.map((_, index) => order("mine", 1, "miner", 100 + index)),
      });
      const metal = (god, ...stars) =>
        compare("mineralogy", god, (spec) => harvestOf(workRolled(spec, ...stars)).metal);
      expect(metal(mines("ironMine"), 2)).toEqual([2, 3]);
      expect(metal(mines("tinMine", "copperMine"), 2, 1)).toEqual([1, 2]);
      expect(metal(mines("tinMine", "copperMine"), 2, 0)).toEqual([undefined, undefined]);
      const parties = [{ at: east(0), units: { miner: 1 }, orders: [order("mine", 1, "miner", 100)] }];
      expect(metal({ ...mines("ironMine"), parties }, 1, 1), "once a mine, however the miners split").toEqual([2, 3]);
    },
    machinery() {
      const god = { projects: [{ kind: "house" }], orders: [order("build", 1, "tribesman", 300)] };
      const progress = (spec) => workRolled(spec, 1).endTurn().red.me.projects[0].progress;
      expect(compare("machinery", god, progress)).toEqual([10, 20]);
    },
    writtenLanguage() {
      expect(compare("writtenLanguage", {}, (spec) => scenario(spec).red.do("rollResearch").diceRolled[0])).toEqual([
        3, 4,
      ]);
    },
    architecture() {
      const hexes = [east(0), east(1), east(2)];
      const room = (spec) => {
        const { red } = scenario(spec);
        for (const hex of hexes) {
          while (!red.refusal("build", { building: "farm", hex })) red.do("build", { building: "farm", hex });
        }
        return red.me.projects.length;
      };
      expect(compare("architecture", { village: { hexes } }, room)).toEqual([6, 7]);
    },
    organizedReligion() {
      expect(compare("organizedReligion", {}, (spec) => maxPower(scenario(spec).red.me))).toEqual([3, 4]);
    },
    festivities() {
      const god = { power: 0, policy: { festivities: true }, stock: { food: 20, wood: 9, dogs: 1 } };
      const feast = (spec) => {
        const { red } = scenario(spec).endTurn();
        red.do("assign", { party: 1, orders: [order("gatherFood")] }).do("rollWork");
        return [red.stock.food, red.me.power, red.diceRolled[0]];
      };
      expect(compare("festivities", god, feast)).toEqual([
        [16, 0, 3],
        [13, 1, 4],
      ]);
      const lean = compare("festivities", { ...god, stock: { food: 5, wood: 9 } }, feast);
      expect(lean[1], "nobody starves for a feast").toEqual([2, 0, 3]);
    },
    saddles() {
      const mount = refusalOf("recruit", { unit: "lightCavalry", from: "warrior", at: east(0) });
      expect(compare("saddles", { units: { warrior: 1 }, stock: { horses: 1 } }, mount)).toEqual(["needs", null]);
    },
    ships() {
      const god = { village: { buildings: ["docks"] }, boats: 1, units: { fisherman: 4 } };
      const fish = refusalOf("assign", { party: 1, orders: [order("fish", 4, "fisherman")] });
      expect(compare("ships", god, fish)).toEqual(["taskFull", null]);
      expect(compare("ships", god, refusalOf("load", { party: 1, pack: {}, boats: 1 }))).toEqual(["needs", null]);
    },
    armour() {
      const units = { tribesman: 1, archer: 1, warrior: 1, horseArcher: 1, lightCavalry: 1, champion: 1, chariot: 1 };
      const lives = (spec) => armyIn(spec).fighters.map(({ life }) => life);
      expect(compare("armour", { units }, lives, LAIR)).toEqual([
        [1, 1, 2, 2, 3, 4, 3],
        [1, 2, 3, 3, 4, 5, 4],
      ]);
    },
    aqueducts() {
      const farm = { village: { buildings: ["farm"] } };
      const food = (river) =>
        compare("aqueducts", farm, (spec) => oneTurn(spec).food + 3, { terrain: { river: [river] } });
      expect([food(east(2)), food(east(3))]).toEqual([
        [1, 2],
        [1, 1],
      ]);
    },
    conscription() {
      const levy = { unit: "warrior", from: "tribesman", at: east(0) };
      const price = (spec) => priceOf(scenario(spec).red, "recruit", levy);
      expect(compare("conscription", { village: { buildings: ["blacksmith"] } }, price)).toEqual([{ metal: 2 }, {}]);
      expect(compare("conscription", {}, refusalOf("recruit", levy))).toEqual(["needs", "needs"]);
    },
    slavery() {
      expect(compare("slavery", {}, refusalOf("recruit", { unit: "slave", at: east(0) }))).toEqual(["needs", null]);
    },
    currency() {
      const dice = (give) => (spec) => scenario(spec).red.do("market", { give, get: "food" }).diceRolled[0];
      const god = { village: { buildings: ["market"] } };
      expect([compare("currency", god, dice("gold")), compare("currency", god, dice("wood"))]).toEqual([
        [3, 5],
        [3, 3],
      ]);
    },
    taxation() {
      expect(compare("taxation", {}, (spec) => oneTurn(spec).gold)).toEqual([undefined, 1]);
    },
  }));

test("each field has its four", () => {
  const inField = (field) => Object.keys(TECHNOLOGIES).filter((id) => TECHNOLOGIES[id].field === field);
  expect(["science", "culture", "invention", "business"].map(inField)).toEqual([
    ["foodPreservation", "medicine", "mineralogy", "machinery"],
    ["writtenLanguage", "architecture", "organizedReligion", "festivities"],
    ["saddles", "ships", "armour", "aqueducts"],
    ["conscription", "slavery", "currency", "taxation"],
  ]);
});
