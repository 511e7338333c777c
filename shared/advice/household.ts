import { DEER_STARS, TASKS } from "../content/tasks.ts";
import type { Units } from "../content/units.ts";
import { sum } from "../kernel/counts.ts";
import { STAR_CHANCE } from "../kernel/dice.ts";
import { chanceOf } from "../kernel/odds.ts";
import type { View } from "../model/game.ts";
import type { God, Party } from "../model/god.ts";
import { countBuildings, rulesOf } from "../rules/tribe/effects.ts";
import { poolFor } from "../rules/tribe/pools.ts";
import { allGoodsOf } from "../rules/tribe/stores.ts";
import type { RollId } from "../vocabulary/effects.ts";
import { ANIMALS, type Goods } from "../vocabulary/goods.ts";

/** Plain facts about how a people lives. */

/** Turns of food to keep in hand, where gathering never fails and where it often does. */
const RESERVE_TURNS = { sure: 0.4, chancy: 2 };
const FIREWOOD_RESERVE = { sure: 1, chancy: 3 };

export function meanStars(view: View, roll: RollId): number {
  const { dice, free } = poolFor(view, roll);
  return dice * STAR_CHANCE + free;
}

/** The food that one forager can expect in a turn. */
export const forageRate = (view: View): number =>
  Math.max(
    meanStars(view, "gatherFood"),
    chanceOf(poolFor(view, "huntDeer"), DEER_STARS) * rulesOf(view).foodPerDeerHunter,
  );

export const foragersIn = (units: Units): number => sum(TASKS.gatherFood.workers, (unit) => units[unit] ?? 0);

export const isGatheringSure = (view: View): boolean =>
  rulesOf(view).effects.some((effect) => effect.kind === "stars" && effect.roll === "gatherFood");

/** What this many people should never spend, against a bad roll. */
export function reserveFor(view: View, people: number): Goods {
  const luck = isGatheringSure(view) ? "sure" : "chancy";
  return { food: Math.round(people * RESERVE_TURNS[luck]), wood: FIREWOOD_RESERVE[luck] };
}

/** How many more animals could graze without eating the people's food. */
export function grazingRoom(view: View): number {
  const goods = allGoodsOf(view.me);
  return rulesOf(view).grazersPerFarm * countBuildings(view.me, "farm") - sum(ANIMALS, (animal) => goods[animal] ?? 0);
}

/** Counts this turn too. */
export const turnsLeft = ({ board }: View): number =>
  board.lastTurn === null ? Number.POSITIVE_INFINITY : board.lastTurn - board.turn + 1;

export const stayingHome = (god: God): Party[] => god.parties.filter(({ away, march }) => !away && !march);
