import { BRONZE_AGE } from "../../content/ages.ts";
import { BUILDINGS, type BuildingId } from "../../content/buildings.ts";
import { GOALS } from "../../content/goals.ts";
import { best, covers } from "../../kernel/counts.ts";
import { lifeCost } from "../../rules/growth/raise-life.ts";
import { countBuildings } from "../../rules/tribe/effects.ts";
import { HUNTING_BAND, isGatheringSure, turnsLeft } from "../household.ts";
import { DAYS_WORK } from "../worth.ts";
import { farmlandAt } from "./ground.ts";
import type { Sketch } from "./sketch.ts";
import { avertFamine, CATTLE_WORTH_MILKING, employ, newcomer } from "./staffing.ts";
import type { Purpose } from "./wish.ts";
import { xpFrom } from "./xp.ts";

/** Purchases that pay for themselves, whatever the goals. */

/** With fewer turns left than this, a new pair of hands eats more than it earns. */
const PAYBACK_TURNS = 5;
/** Gold beyond the plan that is worth a market to spend it in. */
const MARKET_GOLD = 5;
const MERIT = { farmFood: 3, housedForager: 1.5, quarry: 4, market: 6, docks: 6, other: 4.5 };
/** Goods now are worth more than goods later, so a purchase has to repay itself this many times over. */
const RETURN = 1.5;
const RECRUITS_PRICE = 5;
const MOST_FISHERMEN = 4;
/** A newcomer is said to be for the first of these that still lacks people. */
const HEAD_COUNTS = ["fiveTribesmen", "sevenTribesmen", "tenPeople"] as const;
/** A tribe of poor foragers grows no further than its land can feed. */
const THRIFTY_MARGIN = 1;

/** Whether one more person, and the room for them, would repay their price in time. */
function isWorthGrowing(sketch: Sketch): boolean {
  const { view, forageRate, horizon } = sketch.survey;
  if (sketch.population < HUNTING_BAND) return view.me.age >= BRONZE_AGE || isGatheringSure(view);
  const { house, life } = sketch.roomPrices;
  const daily = (forageRate + DAYS_WORK) / 2 - 1;
  return isGatheringSure(view) && (Math.min(house, life) + RECRUITS_PRICE) * RETURN <= daily * horizon;
}

export function investFirst(sketch: Sketch): void {
  const { view, forageRate } = sketch.survey;
  const { me } = view;
  avertFamine(sketch);
  if (turnsLeft(view) < PAYBACK_TURNS) return;
  const purpose = () =>
    HEAD_COUNTS.find((goal) => {
      const { tribesmen = 0, population = 0 } = GOALS[goal].needs;
      return xpFrom(view, goal) > 0 && (sketch.people("tribesman") < tribesmen || sketch.population < population);
    }) ?? "hands";
  while (
    sketch.population < sketch.life &&
    (forageRate > 1 || sketch.population < HUNTING_BAND || sketch.foodMargin > THRIFTY_MARGIN)
  ) {
    sketch.hire(newcomer(sketch), purpose());
  }
  if (isWorthGrowing(sketch)) sketch.hire(newcomer(sketch), purpose());
  if (me.age < BRONZE_AGE) return;
  if (sketch.count("farm") === 0 && sketch.siteFor("farm", false) !== undefined) sketch.build("farm", "harvest");
  if ((me.stock.cattle ?? 0) >= CATTLE_WORTH_MILKING && sketch.count("farm") > 0) employ(sketch, "farmer", 1, "herd");
  const { fishesWell, fishingRate, tendsWell } = sketch.survey;
  const unfed = sketch.population - sketch.harvest;
  if (fishesWell && countBuildings(me, "docks") > 0) {
    employ(sketch, "fisherman", Math.min(MOST_FISHERMEN, Math.floor(unfed / fishingRate)), "fishing");
  } else if (tendsWell) {
    employ(
      sketch,
      "farmer",
      Math.min(countBuildings(me, "farm"), Math.floor(unfed / sketch.survey.tendingRate)),
      "fields",
    );
  }
}

/** Finds a use for what the goals will leave over. */
export function spendSurplus(sketch: Sketch): void {
  const { view } = sketch.survey;
  if (turnsLeft(view) < PAYBACK_TURNS) return;
  if (-sketch.lacking("food") >= (lifeCost(view).food ?? 0) && sketch.population >= sketch.life) {
    sketch.wish("hands", lifeCost(view), { type: "raiseLife" });
  }
  if (-sketch.lacking("gold") >= MARKET_GOLD && usefulness(sketch, "market") > 0) sketch.have("market", "commerce");
}

/** How much good one more of a building does. */
function usefulness(sketch: Sketch, kind: BuildingId): number {
  const { view } = sketch.survey;
  const { me } = view;
  const [cost = {}] = BUILDINGS[kind].costs;
  const isFirst = sketch.count(kind) === 0;
  const hasRareGoods = covers(me.stock, { metal: cost.metal ?? 0, gold: cost.gold ?? 0 });
  if (me.age < BUILDINGS[kind].age || !hasRareGoods) return 0;
  const site = sketch.siteFor(kind);
  if (site === undefined) return 0;
  switch (kind) {
    case "farm":
      return sketch.harvest < sketch.population - 1 ? farmlandAt(view, site) * MERIT.farmFood : 0;
    case "house":
      return sketch.survey.forageRate * MERIT.housedForager;
    case "quarry":
      return isFirst ? MERIT.quarry : 0;
    case "docks":
      return isFirst && sketch.survey.fishesWell && sketch.population - sketch.harvest >= MOST_FISHERMEN
        ? MERIT.docks
        : 0;
    case "market":
      return isFirst ? MERIT.market : 0;
    default:
      return isFirst ? MERIT.other : 0;
  }
}

const USEFUL: readonly BuildingId[] = ["house", "farm", "quarry", "blacksmith", "market", "temple", "docks"];

/** Adds whichever building does the most good, for a goal that only counts them. */
export function buildSomething(sketch: Sketch, purpose: Purpose): boolean {
  return sketch.build(best(USEFUL, (kind) => usefulness(sketch, kind)) ?? "house", purpose);
}
