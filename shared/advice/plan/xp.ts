import { AGES, ageAt } from "../../content/ages.ts";
import { GOALS, type GoalId } from "../../content/goals.ts";
import type { View } from "../../model/game.ts";

/** Whether xp stops at this age's ceiling. */
const isCapped = ({ me, setup }: View): boolean => me.age < AGES.length - 1 && !setup.quick;

export const xpToCeiling = ({ me }: View): number => Math.max(0, ageAt(me.age).ceiling - me.xp);

/** What meeting a goal would add now. */
export function xpFrom(view: View, goal: GoalId): number {
  const { age, xp } = GOALS[goal];
  if (age !== view.me.age || view.me.goals.includes(goal)) return 0;
  return isCapped(view) ? Math.min(xp, xpToCeiling(view)) : xp;
}
