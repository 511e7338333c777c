import { AGES, ageAt, BRONZE_AGE, CLASSICAL_AGE } from "../../content/ages.ts";
import { GOALS, type GoalId } from "../../content/goals.ts";
import { combined, shortfall } from "../../kernel/counts.ts";
import type { View } from "../../model/game.ts";
import { goalsOfAge } from "../../rules/wonders/goals.ts";
import { priceOf } from "../worth.ts";
import { buildSomething, investFirst } from "./economy.ts";
import { PURSUITS, raiseWonder } from "./pursuits.ts";
import { Sketch } from "./sketch.ts";
import { Survey } from "./survey.ts";
import type { Wish } from "./wish.ts";

const GOALS_AT_ONCE = 3;
/** Goods in hand are not free to spend, since another goal could use them. */
const HELD_GOODS_SHARE = 0.3;

export const openGoals = ({ me }: View): GoalId[] => goalsOfAge(me.age).filter((goal) => !me.goals.includes(goal));

const isCapped = ({ me, setup }: View): boolean => me.age < AGES.length - 1 && !setup.quick;

/** What a goal would add, for a people whose xp stops at the age's ceiling. */
export function xpFrom(view: View, goal: GoalId): number {
  const { age, xp, goals } = view.me;
  if (GOALS[goal].age !== age || goals.includes(goal)) return 0;
  return isCapped(view) ? Math.min(GOALS[goal].xp, Math.max(0, ageAt(age).ceiling - xp)) : GOALS[goal].xp;
}

/** The work that a goal still takes for each xp; infinite if it is out of reach. */
function effortFor(sketch: Sketch, goal: GoalId): number {
  const { view } = sketch.survey;
  // No xp gets a people out of the Stone Age without a village.
  if (goal === "village") return 0;
  const trial = sketch.branch();
  if (!PURSUITS[goal]?.(trial, goal)) return Number.POSITIVE_INFINITY;
  const cost = combined(trial.wishes.map((wish) => wish.cost));
  const lacking = priceOf(shortfall(view.me.stock, cost));
  // Stores are only shown, never spent.
  const isKept = trial.wishes.every(({ purchase }) => !purchase);
  const held = isKept ? 0 : (priceOf(cost) - lacking) * HELD_GOODS_SHARE;
  return (lacking + held + trial.labour) / xpFrom(view, goal);
}

/** With every goal met or out of reach, a people goes on growing. */
function buildForGlory(sketch: Sketch): void {
  buildSomething(sketch, "glory");
  if (sketch.survey.view.me.age >= CLASSICAL_AGE) raiseWonder(sketch, "glory");
}

/** What a people should spend on, first things first. */
export function planOf(view: View): Wish[] {
  const sketch = Sketch.of(new Survey(view));
  investFirst(sketch);
  const ranked = openGoals(view)
    .map((goal) => ({ goal, effort: effortFor(sketch, goal) }))
    .filter(({ effort }) => Number.isFinite(effort))
    .sort((a, b) => a.effort - b.effort)
    .slice(0, GOALS_AT_ONCE);
  let wanted = isCapped(view) ? ageAt(view.me.age).ceiling - view.me.xp : Number.POSITIVE_INFINITY;
  for (const { goal } of ranked) {
    PURSUITS[goal]?.(sketch, goal);
    wanted -= GOALS[goal].xp;
    if (wanted <= 0) break;
  }
  if (ranked.length < GOALS_AT_ONCE && view.me.age >= BRONZE_AGE) buildForGlory(sketch);
  return sketch.wishes;
}
