import { BRONZE_AGE } from "../../content/ages.ts";
import { BUILDINGS, type BuildingId } from "../../content/buildings.ts";
import { BOAT_CREW } from "../../content/tasks.ts";
import { best, covers } from "../../kernel/counts.ts";
import { lifeCost } from "../../rules/growth/raise-life.ts";
import { countBuildings } from "../../rules/tribe/effects.ts";
import { HUNTING_BAND, turnsLeft } from "../household.ts";
import { farmlandAt } from "./ground.ts";
import type { Sketch } from "./sketch.ts";
import { avertFamine, CATTLE_WORTH_MILKING, employ } from "./staffing.ts";
import type { Purpose } from "./wish.ts";

/** Purchases that pay for themselves, whatever the goals. */

/** With fewer turns left than this, a new pair of hands eats more than it earns. */
const PAYBACK_TURNS = 5;
/** Gold beyond the plan that is worth a market to spend it in. */
const MARKET_GOLD = 5;
const MERIT = { farmFood: 3, housedForager: 1.5, quarry: 4, market: 6, other: 4.5 };
const GUARDS = 2;
/** A tribe of poor foragers grows no further than its land can feed. */
const THRIFTY_MARGIN = 1;

export function investFirst(sketch: Sketch): void {
  const { view, forageRate } = sketch.survey;
  const { me } = view;
  avertFamine(sketch);
  if (turnsLeft(view) < PAYBACK_TURNS) return;
  const purpose = me.age < BRONZE_AGE && !me.goals.includes("fiveTribesmen") ? "fiveTribesmen" : "hands";
  while (
    sketch.population < sketch.life &&
    (forageRate > 1 || sketch.population < HUNTING_BAND || sketch.foodMargin > THRIFTY_MARGIN)
  ) {
    sketch.hire("tribesman", purpose);
  }
  if (me.age < BRONZE_AGE) return;
  if (sketch.population < HUNTING_BAND) sketch.hire("tribesman", "hands");
  if (sketch.count("farm") === 0 && sketch.siteFor("farm", false) !== undefined) sketch.build("farm", "harvest");
  if ((me.stock.cattle ?? 0) >= CATTLE_WORTH_MILKING && sketch.count("farm") > 0) employ(sketch, "farmer", 1, "herd");
  if (sketch.survey.fishesWell && countBuildings(me, "docks") > 0)
    employ(sketch, "fisherman", BOAT_CREW.plain, "fishing");
  if (sketch.count("blacksmith") > 0 && sketch.people("warrior") < GUARDS && (me.stock.metal ?? 0) >= 2) {
    if (sketch.people("tribesman") > 1) sketch.retrain("tribesman", "warrior", "defence");
  }
}

/** Finds a use for what the goals will leave over. */
export function spendSurplus(sketch: Sketch): void {
  const { view } = sketch.survey;
  const { me } = view;
  if (turnsLeft(view) < PAYBACK_TURNS) return;
  if (-sketch.lacking("food") >= (lifeCost(me).food ?? 0) && sketch.population >= sketch.life) {
    sketch.wish("hands", lifeCost(me), { type: "raiseLife" });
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
    case "market":
      return isFirst ? MERIT.market : 0;
    default:
      return isFirst ? MERIT.other : 0;
  }
}

/** Docks are left out: with their boats they cost more than fishing repays, unless a goal needs a fisherman. */
const USEFUL: readonly BuildingId[] = ["house", "farm", "quarry", "blacksmith", "market", "temple"];

/** Adds whichever building does the most good, for a goal that only counts them. */
export function buildSomething(sketch: Sketch, purpose: Purpose): boolean {
  return sketch.build(best(USEFUL, (kind) => usefulness(sketch, kind)) ?? "house", purpose);
}
