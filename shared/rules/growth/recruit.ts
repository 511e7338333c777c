import * as z from "zod";
import { ageAt, BRONZE_AGE } from "../../content/ages.ts";
import { BUILDINGS } from "../../content/buildings.ts";
import { RECIPES, type Recipe, TRADES } from "../../content/recipes.ts";
import type { RuleSet } from "../../content/rule-sets.ts";
import { TECHNOLOGIES } from "../../content/technologies.ts";
import { UNITS, type UnitId } from "../../content/units.ts";
import { WONDERS } from "../../content/wonders.ts";
import { covers, keysOf } from "../../kernel/counts.ts";
import type { Hex } from "../../kernel/hex.ts";
import type { View } from "../../model/game.ts";
import type { God, Party } from "../../model/god.ts";
import { type Refusal, refuse } from "../../model/result.ts";
import { hexSchema, keySchema } from "../../model/schemas.ts";
import { defineCommand } from "../command.ts";
import { slavesInEscrow } from "../trade/escrow.ts";
import { countBuildings, maxLife, rulesOf, wondersOf } from "../tribe/effects.ts";
import { addPeople, peopleIn, populationOf, removePeople, unitsOf } from "../tribe/people.ts";
import { afford, homeHexes, isNear, pay, settlementAt } from "../tribe/stores.ts";

export const sourceOf = (recipe: Recipe): UnitId | undefined => keysOf(recipe.from ?? {})[0];

const recipeBooks = new WeakMap<RuleSet, Partial<Record<UnitId, Recipe[]>>>();

/** Every way to get a unit under a rule set, retraining included. */
export function recipesFor(rules: RuleSet, unit: UnitId): readonly Recipe[] {
  const known = recipeBooks.get(rules) ?? {};
  recipeBooks.set(rules, known);
  known[unit] ??= listRecipes(rules, unit);
  return known[unit];
}

function listRecipes(rules: RuleSet, unit: UnitId): Recipe[] {
  const recipes = RECIPES.filter((recipe) => recipe.unit === unit);
  const [hiring] = recipes;
  const { retraining } = rules;
  if (!hiring || !retraining || !TRADES.some((trade) => trade === unit)) return recipes;
  const others = TRADES.filter((trade) => trade !== unit);
  return [...recipes, ...others.map((from) => ({ ...hiring, age: BRONZE_AGE, cost: retraining, from: { [from]: 1 } }))];
}

/** Why a god cannot use a recipe yet, if so. */
export function lockOn(god: God, { age, building, technology, wonder }: Recipe): Refusal | null {
  if (god.age < age) return refuse("needs", `the ${ageAt(age).name}`);
  if (technology && !god.technologies.includes(technology)) return refuse("needs", TECHNOLOGIES[technology].name);
  if (wonder && !wondersOf(god).includes(wonder)) return refuse("needs", `the ${WONDERS[wonder].name}`);
  if (building && countBuildings(god, building) === 0) return refuse("needs", `the ${BUILDINGS[building].name}`);
  return null;
}

export function recipeOf(view: View, unit: UnitId, from: UnitId | undefined): Recipe | undefined {
  const fitting = recipesFor(rulesOf(view), unit).filter((recipe) => sourceOf(recipe) === from);
  return fitting.find((recipe) => !lockOn(view.me, recipe)) ?? fitting.at(-1);
}

/** The parties that can be trained at a home hex, those standing on it first. */
export function partiesAtHome(god: God, at: Hex): Party[] {
  const home = settlementAt(god, at) ?? { hexes: [at] };
  return god.parties.filter(({ hex }) => isNear(hex, home)).sort((a, b) => Number(b.hex === at) - Number(a.hex === at));
}

export const recruit = defineCommand({
  schema: z.strictObject({
    type: z.literal("recruit"),
    unit: keySchema(UNITS),
    at: hexSchema,
    from: keySchema(UNITS).optional(),
  }),
  until: "growth",
  check(view, { unit, at, from }) {
    const { me } = view;
    const recipe = recipeOf(view, unit, from);
    if (!recipe) return refuse("noRecipe");
    const lock = lockOn(me, recipe);
    if (lock) return lock;
    if (!homeHexes(me).includes(at)) return refuse("notHome");
    const trainees = recipe.from ?? {};
    const parties = partiesAtHome(me, at);
    if (!covers(unitsOf(parties), trainees)) return refuse("notEnoughPeople");
    const growth = UNITS[unit].people - peopleIn(trainees);
    if (growth > 0 && populationOf(me) + slavesInEscrow(me) + growth > maxLife(me)) return refuse("populationFull");
    return afford(me.stock, recipe.cost, { recipe, at, parties });
  },
  run({ me }, { recipe, at, parties }) {
    pay(me.stock, recipe.cost);
    addPeople(me, at, { [recipe.unit]: 1 });
    removePeople(me, parties, recipe.from ?? {});
    me.thisTurn.hasHiredOrBuilt = true;
  },
});
