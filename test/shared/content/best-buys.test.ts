import { describe, expect, test } from "vitest";
import { BUILDINGS } from "../../../shared/content/buildings.ts";
import { RECIPES } from "../../../shared/content/recipes.ts";
import { WONDERS } from "../../../shared/content/wonders.ts";
import { addAll, best, covers, keysOf } from "../../../shared/kernel/counts.ts";
import { battleOdds } from "../../../shared/resolvers/battle/automatic.ts";
import { armyOf, plainArmy, wallLife } from "../../../shared/rules/encounters/armies.ts";
import { peopleIn } from "../../../shared/rules/tribe/people.ts";
import { east, scenario } from "../../support/scenario.ts";

/** For each thing that few winners have, a position in which it beats all else on offer. */

const RUNS = 600;
const STOCK = { food: 40, wood: 20, metal: 6, horses: 1 };

const town = (god = {}, village = {}) =>
  scenario({
    rules: "standard",
    red: { age: 2, life: 9, stock: STOCK, village: { buildings: ["blacksmith"], ...village }, ...god },
  });

const foes = (race: string, units: object, walls = null) => ({
  ...plainArmy({ race, traits: [] }, units),
  wall: wallLife(walls),
});

/** Fails unless `wanted` is clear of every other option by more than the luck of the runs. */
function expectBest(wanted: string, chances: [string, number][]) {
  const chanceOf = (isIn: (id: string) => boolean) =>
    best(
      chances.filter(([id]) => isIn(id)),
      ([, win]) => win,
    )[1];
  expect(chanceOf((id) => id === wanted)).toBeGreaterThan(chanceOf((id) => id !== wanted) + 0.04);
}

describe("the best soldier to add to a band", () => {
  const saddles = { technologies: ["saddles"] };

  test.each([
    ["lightCavalry", { race: "halfling", ...saddles }, [], { warrior: 3 }, foes("dwarf", { warrior: 3 })],
    ["horseArcher", { race: "drow", ...saddles }, [], { archer: 3 }, foes("elf", { archer: 3, warrior: 2 }, "stone")],
    ["chariot", { race: "drow" }, [], { warrior: 1, archer: 1 }, foes("dwarf", { warrior: 2 })],
    ["champion", { race: "halfling" }, ["colosseum"], { warrior: 3 }, foes("dwarf", { warrior: 3 })],
  ])("%s", (wanted, god, wonders, units, foe) => {
    const { red } = town({ ...god, units }, { wonders });
    const open = RECIPES.filter(
      ({ unit, from }) =>
        from && covers(units, from) && !red.refusal("recruit", { unit, from: keysOf(from)[0], at: east(0) }),
    );
    const chances = open.map(({ unit, from }) => {
      const band = addAll(addAll({ ...units }, from, -1), { [unit]: 1 });
      // The band keeps its size, so a place that comes free goes to a new warrior.
      addAll(band, { warrior: peopleIn(units) - peopleIn(band) });
      return [unit, battleOdds(() => [armyOf(red.me, band, east(9), "attacker"), foe], RUNS).win];
    });
    expectBest(wanted, chances);
  });
});

describe("the best wonder", () => {
  const raised = (wonder: string, god = {}) => {
    const finished = { technologies: ["writtenLanguage"], projects: [{ kind: "wonder", progress: 100 }] };
    const game = town({ ...finished, ...god });
    game.red.answer(wonder);
    return game.endTurn();
  };

  test("the Stone Army for a town with few guards, and the Titan once that is taken", () => {
    const raiders = foes("dwarf", { warrior: 8 });
    const chances = keysOf(WONDERS).map((wonder) => {
      const { red } = raised(wonder, { units: { archer: 2, tribesman: 3 }, power: 0 });
      const guard = { ...armyOf(red.me, red.units, east(0), "defender"), power: red.me.power, wall: wallLife("stone") };
      return [wonder, 1 - battleOdds(() => [raiders, guard], RUNS).win];
    });
    expectBest("stoneArmy", chances);
    expectBest(
      "titan",
      chances.filter(([wonder]) => wonder !== "stoneArmy"),
    );
  });

  test("the Hanging Gardens, for a people that is a few gold short of a goal", () => {
    // With no Written Language, the Library is not on offer.
    const god = { stock: { food: 90, wood: 20, gold: 17 }, technologies: [] };
    const meetsGoal = (wonder) =>
      wonder !== "greatLibrary" && raised(wonder, god).endTurn(3).red.me.goals.includes("storedGold");
    expect(keysOf(WONDERS).filter(meetsGoal)).toEqual(["hangingGardens"]);
  });
});

test("a temple is the one building that lets a god of 1 Power bless a harvest", () => {
  const plots = keysOf(BUILDINGS).filter((kind) => BUILDINGS[kind].place === "slot");
  const blesses = (kind: string) => {
    const { red } = town({ innatePower: 1 }, { buildings: [kind] });
    return red.refusal("rite", { rite: "blessHarvest", by: "god" }) === null;
  };
  expect(plots.filter(blesses)).toEqual(["temple"]);
});
