import { VICTORY_XP } from "../content/ages.ts";
import { BUMPER_STARS, DEER_STARS, TASKS } from "../content/tasks.ts";
import type { Units } from "../content/units.ts";
import { addAll, sum } from "../kernel/counts.ts";
import { STAR_CHANCE } from "../kernel/dice.ts";
import { chanceOf, expectation } from "../kernel/odds.ts";
import type { View } from "../model/game.ts";
import type { God, Party } from "../model/god.ts";
import { countBuildings, rulesOf } from "../rules/tribe/effects.ts";
import { peopleIn, populationOf, unitsOf } from "../rules/tribe/people.ts";
import { poolFor } from "../rules/tribe/pools.ts";
import { allGoodsOf } from "../rules/tribe/stores.ts";
import { incomeOf } from "../rules/upkeep/income.ts";
import type { RollId } from "../vocabulary/effects.ts";
import { ANIMALS, type Goods } from "../vocabulary/goods.ts";

/** Plain facts about how a people lives. */

/** Turns of food to keep in hand, where gathering never fails and where it often does. */
const RESERVE_TURNS = { sure: 0.4, chancy: 3 };
const DEPENDANT_TURNS = 1;
const FIREWOOD_RESERVE = { sure: 1, chancy: 4 };
/** Where gathering often fails, enough stay at home to hunt boar in safety. */
const FEWEST_HUNTERS_AT_HOME = 4;
/** Even poor foragers want this many people, to hunt and keep the fire as well. */
export const HUNTING_BAND = 5;
/** With fewer people than this, finding food takes nearly every hand, and building can stop for good. */
export const SHORT_HANDED = 7;
const TRIP_TURNS = 4;
/** The share of the usual catch that a run of poor rolls brings. */
const POOR_LUCK = 0.75;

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

/** The food that one farmer can expect from a farm. */
export function tendingRate(view: View): number {
  const [usual, bumper] = rulesOf(view).foodPerFarmTended;
  return expectation(poolFor(view, "tend"), (stars) => (stars >= BUMPER_STARS ? bumper : stars > 0 ? usual : 0));
}

export const foragersIn = (units: Units): number => sum(TASKS.gatherFood.workers, (unit) => units[unit] ?? 0);

export const isGatheringSure = (view: View): boolean =>
  rulesOf(view).effects.some((effect) => effect.kind === "stars" && effect.roll === "gatherFood");

/** What these people should never spend, against a bad roll. Those who cannot forage need more put by. */
export function reserveFor(view: View, units: Units): Goods {
  const luck = isGatheringSure(view) ? "sure" : "chancy";
  const people = peopleIn(units);
  const dependants = people - foragersIn(units);
  return {
    food: Math.round(people * RESERVE_TURNS[luck] + dependants * DEPENDANT_TURNS),
    wood: FIREWOOD_RESERVE[luck],
  };
}

/** How many more animals could graze without eating the people's food. */
export function grazingRoom(view: View): number {
  const goods = allGoodsOf(view.me);
  return rulesOf(view).grazersPerFarm * countBuildings(view.me, "farm") - sum(ANIMALS, (animal) => goods[animal] ?? 0);
}

/** Counts this turn too. */
export const turnsLeft = ({ board }: View): number =>
  board.lastTurn === null ? Number.POSITIVE_INFINITY : board.lastTurn - board.turn + 1;

/** The leader gains about this much a turn. */
const XP_PER_TURN = 0.9;

/** The turns that the game is likely still to last, by how near the leader is to victory. */
export function turnsLikely(view: View): number {
  const { board } = view;
  if (board.lastTurn === null) return turnsLeft(view);
  const toGo = VICTORY_XP - Math.max(...board.standings.map(({ xp }) => xp));
  const pace = isGatheringSure(view) ? XP_PER_TURN : XP_PER_TURN / 2;
  return toGo > 0 ? Math.min(turnsLeft(view), Math.ceil(toGo / pace) + rulesOf(view).finalTurns) : turnsLeft(view);
}

export const stayingHome = (god: God): Party[] => god.parties.filter(({ away, march }) => !away && !march);

/** Whether those left at home could keep themselves fed and warm for the length of a trip, and go on building. */
export function canSpare(view: View, band: Units): boolean {
  const { stock, parties, projects } = view.me;
  const staying = addAll(unitsOf(parties.filter(({ away }) => !away)), band, -1);
  const people = peopleIn(staying);
  if (!isGatheringSure(view) && foragersIn(staying) < FEWEST_HUNTERS_AT_HOME) return false;
  const stokers = (stock.wood ?? 0) > TRIP_TURNS || staying.lumberjack ? 0 : 1;
  const builders =
    populationOf(view.me) < SHORT_HANDED && projects.some(({ settlement }) => settlement !== null) ? 1 : 0;
  const harvest = sum(incomeOf(view), ({ resource, amount }) => (resource === "food" ? amount : 0));
  const daily = (foragersIn(staying) - stokers - builders) * forageRate(view) * POOR_LUCK + harvest - people;
  const larder = ((stock.food ?? 0) * people) / (people + peopleIn(band));
  return foragersIn(staying) > stokers && larder + daily * TRIP_TURNS >= 0;
}
