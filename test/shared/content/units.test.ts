import { describe, expect, test } from "vitest";
import { UNITS } from "../../../shared/content/units.ts";
import { PLENTY, priceOf, testEach } from "../../support/content.ts";
import { east, scenario } from "../../support/scenario.ts";

const FORGE = { village: { buildings: ["blacksmith"] } };
const town = (god) => scenario({ red: { age: 1, life: 20, stock: { ...PLENTY, horses: 1 }, ...god } }).red;
const lockOn = (unit, god = {}, from?) => town(god).refusal("recruit", { unit, from, at: east(0) });

function hire(unit, god = {}, from?) {
  const red = town(god);
  return [priceOf(red, "recruit", { unit, from, at: east(0) }), red.units];
}

/** One unit of a Giant (4 might, 1 agility) as it enters a real fight. */
function inBattle(unit, ...traits) {
  const sites = [{ kind: "encounter", encounter: "hydraFen", hex: east(1) }];
  const { red } = scenario({ sites, red: { race: "giant", traits, units: { [unit]: 1, champion: 9 } } });
  const { fighters } = red.do("enter", { party: 1, site: 0 }).me.fight.battle.armies[0];
  const { kind: _, ...numbers } = fighters.find(({ kind }) => kind === unit);
  return Object.fromEntries(Object.entries(numbers).filter(([, value]) => value));
}

const worker = (unit, trait, god?) => () => {
  expect(hire(unit, god)).toEqual([{ food: 5 }, { tribesman: 3, [unit]: 1 }]);
  expect(lockOn(unit, { ...god, age: 0 })).toBe("needs");
  expect([inBattle(unit), inBattle(unit, trait)]).toEqual([
    { life: 1, melee: 4 },
    { life: 1, melee: 5 },
  ]);
};

describe("units", () =>
  testEach(UNITS, {
    tribesman() {
      expect(hire("tribesman", { age: 0 })).toEqual([{ food: 5 }, { tribesman: 4 }]);
      expect(inBattle("tribesman")).toEqual({ life: 1, melee: 4, thrown: 1 });
      expect(inBattle("tribesman", "strength", "throwing")).toEqual({ life: 1, melee: 5, thrown: 2 });
    },
    lumberjack: worker("lumberjack", "strength"),
    farmer: worker("farmer", "meleeSkill"),
    miner: worker("miner", "strength"),
    fisherman() {
      worker("fisherman", "meleeSkill", { village: { buildings: ["docks"] } })();
      expect(lockOn("fisherman")).toBe("needs");
    },
    warrior() {
      expect(hire("warrior", FORGE)).toEqual([
        { food: 5, metal: 2 },
        { tribesman: 3, warrior: 1 },
      ]);
      expect(hire("warrior", FORGE, "tribesman")).toEqual([{ metal: 2 }, { tribesman: 2, warrior: 1 }]);
      expect(lockOn("warrior")).toBe("needs");
      for (const traits of [["strength"], ["meleeSkill"], ["strength", "meleeSkill"]]) {
        expect(inBattle("warrior", ...traits)).toEqual({ life: 2, melee: 5 });
      }
    },
    archer() {
      expect(hire("archer", FORGE)).toEqual([
        { food: 5, wood: 1, metal: 1 },
        { tribesman: 3, archer: 1 },
      ]);
      expect(hire("archer", FORGE, "tribesman")).toEqual([
        { wood: 1, metal: 1 },
        { tribesman: 2, archer: 1 },
      ]);
      expect(lockOn("archer")).toBe("needs");
      expect(inBattle("archer", "archery")).toEqual({ life: 1, ranged: 2 });
    },
    chariot() {
      const crew = { ...FORGE, units: { warrior: 1, archer: 1 } };
      expect(hire("chariot", crew, "warrior")).toEqual([{ wood: 3, horses: 1 }, { chariot: 1 }]);
      expect(lockOn("chariot", { ...FORGE, units: { warrior: 2 } }, "warrior")).toBe("notEnoughPeople");
      expect(inBattle("chariot", "meleeSkill")).toEqual({ life: 3, melee: 5, ranged: 1, charges: true });
      expect(town({ units: { chariot: 1 } }).population).toBe(2);
    },
    lightCavalry() {
      const riders = { technologies: ["saddles"], units: { warrior: 1 } };
      expect(hire("lightCavalry", riders, "warrior")).toEqual([{ horses: 1 }, { lightCavalry: 1 }]);
      expect(inBattle("lightCavalry", "meleeSkill")).toEqual({ life: 3, melee: 5, charges: true });
    },
    horseArcher() {
      const riders = { technologies: ["saddles"], units: { archer: 1 } };
      expect(hire("horseArcher", riders, "archer")).toEqual([{ horses: 1 }, { horseArcher: 1 }]);
      expect(inBattle("horseArcher", "archery")).toEqual({ life: 2, ranged: 2 });
    },
    champion() {
      const arena = { age: 2, village: { wonders: ["colosseum"] }, units: { warrior: 2, slave: 4 } };
      expect(hire("champion", arena, "warrior")).toEqual([{}, { slave: 4, champion: 1 }]);
      expect(hire("champion", arena, "slave")).toEqual([{}, { warrior: 2, champion: 1 }]);
      expect(inBattle("champion", "meleeSkill")).toEqual({ life: 4, melee: 6 });
    },
    slave() {
      expect(hire("slave", { technologies: ["slavery"] })).toEqual([{ food: 3 }, { tribesman: 3, slave: 1 }]);
      expect(inBattle("slave", "strength")).toEqual({ life: 1, melee: 5, penalty: 1 });
      expect(lockOn("tribesman", { life: 3, units: { slave: 3 } })).toBe("populationFull");
    },
  }));

test("a full people can still be trained", () => {
  expect(lockOn("warrior", { ...FORGE, life: 3 })).toBe("populationFull");
  expect(lockOn("warrior", { ...FORGE, life: 3 }, "tribesman")).toBeNull();
});
