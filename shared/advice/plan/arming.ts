import { BRONZE_AGE } from "../../content/ages.ts";
import { RACES } from "../../content/races.ts";
import { UNITS, type UnitId, type Units } from "../../content/units.ts";
import { best, covers, sum } from "../../kernel/counts.ts";
import type { God } from "../../model/god.ts";
import { plainArmy } from "../../rules/encounters/armies.ts";
import { lockOn, recipeOf } from "../../rules/growth/recruit.ts";
import { countBuildings } from "../../rules/tribe/effects.ts";
import { peopleIn, soldiersIn } from "../../rules/tribe/people.ts";
import { isWary } from "../dealings/threats.ts";
import type { Sketch } from "./sketch.ts";
import { equip, supply } from "./supply.ts";
import type { Purpose } from "./wish.ts";

/** Soldiers: for goals, for safety, and for a god who likes to have them. */

const MORE_UNDER_THREAT = 3;
/** Warriors forage as well as anyone, so where they come free there is no cause to stop at the guards. */
const MORE_IF_FREE = 2;
/** Enough plain folk are left to take up a trade. */
const TRIBESMEN_KEPT = 1;
const FEWEST_TO_ARM = 6;
const FEWEST_TURNS_TO_ARM = 6;
/** These cannot forage, so few are made, and only when a fight is in view. Each is made from the second. */
const ELITE: readonly [UnitId, UnitId][] = [
  ["champion", "warrior"],
  ["lightCavalry", "warrior"],
  ["horseArcher", "archer"],
  ["chariot", "warrior"],
];
const MOST_ELITE = 2;
const FEWEST_TO_PROMOTE = 4;
/** An equal is worth having, since it charges, or keeps all its dice until it falls. */
const LEAST_EDGE = 1;
/** A blacksmith, and arms for two. */
const METAL_TO_ARM = 7;

const isConscripting = ({ survey }: Sketch): boolean => survey.view.me.technologies.includes("conscription");

/** A warrior lasts twice as long as an archer, and so is the better unless the bow has twice the dice. */
function bestArms(sketch: Sketch): UnitId {
  const { might, agility } = RACES[sketch.survey.view.me.race];
  return isConscripting(sketch) || UNITS.warrior.life * might > agility ? "warrior" : "archer";
}

/** The cheapest way to a number of soldiers. */
export function raiseSoldiers(sketch: Sketch, wanted: number, purpose: Purpose): boolean {
  const isFree = isConscripting(sketch);
  if (!equip(sketch, "blacksmith", purpose)) return false;
  if (!isFree && !supply(sketch, { metal: wanted - soldiersIn(sketch.units) }, purpose)) return false;
  while (soldiersIn(sketch.units) < wanted) {
    if (sketch.people("tribesman") === 0) sketch.hire("tribesman", purpose);
    if (!sketch.retrain("tribesman", isFree ? "warrior" : "archer", purpose)) return false;
  }
  return true;
}

/** Life times dice, for each mouth that they have. Squared, since both grow with a band's size. */
function fightingWorth(god: God, units: Units): number {
  const { fighters } = plainArmy(god, units);
  const dice = sum(fighters, ({ melee, ranged }) => melee + ranged);
  return (sum(fighters, ({ life }) => life) * dice) / peopleIn(units) ** 2;
}

/** Makes the elite unit that adds most. A rider has no use for Strength, so some peoples fight better on foot. */
function promote(sketch: Sketch, purpose: Purpose): void {
  const { view, forageRate } = sketch.survey;
  const elite = soldiersIn(sketch.units) - sketch.people("warrior") - sketch.people("archer");
  if (elite >= MOST_ELITE || sketch.foodMargin < 2 * forageRate) return;
  const options = ELITE.flatMap(([unit, from]) => {
    const recipe = recipeOf(view, unit, from);
    if (!recipe?.from || lockOn(view.me, recipe)) return [];
    if (!covers(view.me.stock, recipe.cost) || !covers(sketch.units, recipe.from)) return [];
    return { unit, from, edge: fightingWorth(view.me, { [unit]: 1 }) / fightingWorth(view.me, recipe.from) };
  });
  const choice = best(options, ({ edge }) => edge);
  if (choice && choice.edge >= LEAST_EDGE) sketch.retrain(choice.from, choice.unit, purpose);
}

export function keepSoldiers(sketch: Sketch): void {
  const { view, mind, isThreatened, horizon } = sketch.survey;
  const isWarlike = mind.peace < 0;
  if (view.me.age < BRONZE_AGE || (!isThreatened && horizon < FEWEST_TURNS_TO_ARM)) return;
  const purpose = isWarlike ? "war" : "defence";
  const isAfraid = isThreatened || isWary(view);
  // A mine is too slow an answer to a raid, so the wary arm only with the metal that they have.
  const wantsForge = isWarlike || (isWary(view) && (view.me.stock.metal ?? 0) >= METAL_TO_ARM);
  if (wantsForge && sketch.population >= FEWEST_TO_ARM && countBuildings(view.me, "farm") > 0)
    equip(sketch, "blacksmith", purpose);
  if (sketch.count("blacksmith") === 0) return;
  const wanted = mind.guards + (isAfraid ? MORE_UNDER_THREAT : 0) + (isConscripting(sketch) ? MORE_IF_FREE : 0);
  const arms = bestArms(sketch);
  const metal = recipeOf(view, arms, "tribesman")?.cost.metal ?? 0;
  while (soldiersIn(sketch.units) < wanted && sketch.people("tribesman") > TRIBESMEN_KEPT) {
    if ((metal > 0 && sketch.lacking("metal") + metal > 0) || !sketch.retrain("tribesman", arms, purpose)) break;
  }
  if (isAfraid || (isWarlike && soldiersIn(sketch.units) >= FEWEST_TO_PROMOTE)) promote(sketch, purpose);
}
