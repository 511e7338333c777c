import { AGES, ageAt } from "../../content/ages.ts";
import { type Deed, GOALS, type GoalId } from "../../content/goals.ts";
import { goalXp } from "../../content/rule-sets.ts";
import { keysOf, sum } from "../../kernel/counts.ts";
import type { View } from "../../model/game.ts";
import { rulesOf } from "../../rules/tribe/effects.ts";

/** Whether xp stops at this age's ceiling. */
const isCapped = ({ me, setup }: View): boolean => me.age < AGES.length - 1 && !setup.quick;

export const xpToCeiling = ({ me }: View): number => Math.max(0, ageAt(me.age).ceiling - me.xp);

/** What meeting a goal would add now. */
export function xpFrom(view: View, goal: GoalId): number {
  if (GOALS[goal].age !== view.me.age || view.me.goals.includes(goal)) return 0;
  const xp = goalXp(rulesOf(view), goal);
  return isCapped(view) ? Math.min(xp, xpToCeiling(view)) : xp;
}

const GOAL_IDS = keysOf(GOALS);

/** One more deed's share of the goals that count it. */
export const xpFromDeed = (view: View, deed: Deed): number =>
  sum(GOAL_IDS, (goal) => {
    const toGo = (GOALS[goal].needs[deed] ?? 0) - (view.me.deeds[deed] ?? 0);
    return toGo > 0 ? xpFrom(view, goal) / toGo : 0;
  });
