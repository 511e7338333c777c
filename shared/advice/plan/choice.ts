import { BRONZE_AGE, CLASSICAL_AGE } from "../../content/ages.ts";
import type { GoalId } from "../../content/goals.ts";
import { goalXp } from "../../content/rule-sets.ts";
import { best, combined, shortfall, sum } from "../../kernel/counts.ts";
import type { View } from "../../model/game.ts";
import { rulesOf } from "../../rules/tribe/effects.ts";
import { goalsOfAge } from "../../rules/wonders/goals.ts";
import { turnsLikely } from "../household.ts";
import { DAYS_WORK, priceOf } from "../worth.ts";
import { PURSUITS } from "./pursuits.ts";
import type { Sketch } from "./sketch.ts";
import { xpFrom, xpToCeiling } from "./xp.ts";

/** Which goals to work for, and in what order. */

/** Goods in hand are not free to spend, since another goal could use them. */
const HELD_SHARE = 0.5;
/** Stores are only shown, never spent, so the next age has the use of them. */
const STORED_SHARE = 0.6;
/** Stores this nearly full are finished before anything is bought out of them. */
const NEARLY_STORED = 8;
/** Specialists and Power bring in more than a plain day's work. */
const HOPE = 1.4;
/** Power hastens a wonder, and its gift helps to other goals, so it takes less than its plain reckoning. */
const WONDER_SHARE = 0.5;
/** Once a rival has raised a wonder, the best of the rest will not wait. */
const WONDER_RACE = 0.7;
/** Meeting one of these meets the other on the way. */
const INCLUDES: Partial<Record<GoalId, GoalId>> = {
  sevenTribesmen: "fiveTribesmen",
  sixBuildings: "threeBuildings",
  city: "town",
};

interface Estimate {
  goal: GoalId;
  xp: number;
  effort: number;
  /** What is still to be gathered and built. */
  work: number;
  isStore: boolean;
}

function estimate(sketch: Sketch, goal: GoalId): Estimate | null {
  const { view, mind } = sketch.survey;
  const trial = sketch.branch();
  if (!PURSUITS[goal]?.(trial, goal)) return null;
  const cost = combined(trial.wishes.map((wish) => wish.cost));
  const lacking = priceOf(shortfall(view.me.stock, cost));
  const isStore = trial.labour === 0 && trial.wishes.at(-1)?.purchase === null;
  const effort = isStore ? lacking * STORED_SHARE : lacking + (priceOf(cost) - lacking) * HELD_SHARE + trial.labour;
  const wonderShare = WONDER_SHARE * (view.board.wondersTaken.length > 0 ? WONDER_RACE : 1);
  const liking = (mind.favours[goal] ?? 1) * (goal === "wonder" ? wonderShare : 1);
  return { goal, xp: goalXp(rulesOf(view), goal), effort: effort * liking, work: lacking + trial.labour, isStore };
}

/** The xp that is likely to come with nothing bought. */
function windfall(view: View): number {
  const hasHerd = view.me.age === BRONZE_AGE && view.atlas.sites.some(({ kind }) => kind === "herd");
  return hasHerd && xpToCeiling(view) > 1 ? xpFrom(view, "firstAnimal") : 0;
}

/** The goals that together reach the next age for the least work. */
function cheapestSet(estimates: readonly Estimate[], xp: number): readonly Estimate[] {
  const sets: Estimate[][] = [[]];
  for (const next of estimates) sets.push(...sets.map((set) => [...set, next]));
  const effortOf = (set: Estimate[]) =>
    sum(set, ({ goal, effort }) => (set.some((other) => INCLUDES[other.goal] === goal) ? 0 : effort));
  // No xp gets a people out of the Stone Age without a village.
  const village = estimates.find(({ goal }) => goal === "village");
  const enough = sets.filter((set) => sum(set, (goal) => goal.xp) >= xp && (!village || set.includes(village)));
  return best(enough, (set) => -effortOf(set)) ?? estimates;
}

/** In the last turns, a goal that cannot be finished is worth nothing. */
function inTime({ survey, population, harvest }: Sketch, estimates: readonly Estimate[]): readonly Estimate[] {
  const { view } = survey;
  const larder = view.me.stock.food ?? 0;
  let workLeft = turnsLikely(view) * (population * (DAYS_WORK - 1) + harvest) * HOPE + larder;
  const feasible = estimates
    .toSorted((a, b) => rank(a) - rank(b))
    .filter(({ work }) => {
      if (work > workLeft) return false;
      workLeft -= work;
      return true;
    });
  return feasible.length > 0 ? feasible : estimates;
}

function rank({ goal, xp, effort, isStore }: Estimate): number {
  if (goal === "village") return 0;
  return isStore && effort > NEARLY_STORED * STORED_SHARE ? effort / xp / STORED_SHARE ** 2 : effort / xp;
}

export function chooseGoals(sketch: Sketch): GoalId[] {
  const { view, mind } = sketch.survey;
  const estimates = goalsOfAge(view)
    .filter((goal) => !view.me.goals.includes(goal))
    .flatMap((goal) => estimate(sketch, goal) ?? []);
  const chosen =
    view.me.age < CLASSICAL_AGE
      ? cheapestSet(estimates, xpToCeiling(view) - windfall(view))
      : inTime(sketch, estimates);
  return chosen
    .toSorted((a, b) => rank(a) - rank(b))
    .slice(0, mind.goalsAtOnce)
    .map(({ goal }) => goal);
}
