import { GOALS } from "../content/goals.ts";
import { WONDERS, type WonderId } from "../content/wonders.ts";
import { addAll, best, covers, sum } from "../kernel/counts.ts";
import type { View } from "../model/game.ts";
import { peopleIn, soldiersIn } from "../rules/tribe/people.ts";
import { goalsOfAge, measuresOf } from "../rules/wonders/goals.ts";
import { openWonders } from "../rules/wonders/monuments.ts";
import { isWary } from "./dealings/threats.ts";
import type { Mind } from "./mind.ts";
import { xpFrom } from "./plan/xp.ts";

const BULWARKS: readonly WonderId[] = ["stoneArmy", "titan"];

/** The xp of the goals that a wonder's gift would meet at once. */
function xpFromGift(view: View, wonder: WonderId): number {
  const { units = {}, technologies = 0 } = WONDERS[wonder].gift ?? {};
  const gift = { soldiers: soldiersIn(units), population: peopleIn(units), technologies };
  const measures = addAll(measuresOf(view.me), gift);
  return sum(goalsOfAge(view), (goal) => (covers(measures, GOALS[goal].needs) ? xpFrom(view, goal) : 0));
}

/** Xp comes first, then safety for a people that fears a raid, and then taste. */
export function adviseWonder(view: View, mind: Mind): WonderId | undefined {
  const tastes = isWary(view) ? [...BULWARKS, ...mind.wonders] : mind.wonders;
  return best(openWonders(view), (wonder) => xpFromGift(view, wonder) - tastes.indexOf(wonder) / tastes.length);
}
