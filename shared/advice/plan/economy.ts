import { BRONZE_AGE, CLASSICAL_AGE } from "../../content/ages.ts";
import { BUILDINGS, type BuildingId } from "../../content/buildings.ts";
import { best, covers } from "../../kernel/counts.ts";
import { turnsLeft } from "../household.ts";
import { farmlandAt } from "./ground.ts";
import type { Sketch } from "./sketch.ts";
import { avertFamine, employ } from "./staffing.ts";
import type { Purpose } from "./wish.ts";

/** Purchases that pay for themselves, whatever the goals. */

/** With fewer turns left than this, a new pair of hands eats more than it earns. */
const PAYBACK_TURNS = 5;
const PEOPLE_PER_LUMBERJACK = 5;
const CATTLE_WORTH_MILKING = 2;
const GUARDS = 2;
/** A tribe of poor foragers grows no further than its land can feed. */
const THRIFTY_MARGIN = 1;

export function investFirst(sketch: Sketch): void {
  const { view, hasTimber, forageRate } = sketch.survey;
  const { me } = view;
  avertFamine(sketch);
  if (turnsLeft(view) < PAYBACK_TURNS) return;
  if (me.age >= BRONZE_AGE && hasTimber) {
    employ(sketch, "lumberjack", Math.max(1, Math.floor(sketch.population / PEOPLE_PER_LUMBERJACK)), "timber");
  }
  const purpose = me.age < BRONZE_AGE && !me.goals.includes("fiveTribesmen") ? "fiveTribesmen" : "hands";
  while (sketch.population < sketch.life && (forageRate > 1 || sketch.foodMargin > THRIFTY_MARGIN)) {
    sketch.hire("tribesman", purpose);
  }
  if (me.age < BRONZE_AGE) return;
  if (sketch.count("farm") === 0 && sketch.siteFor("farm", false) !== undefined) sketch.build("farm", "harvest");
  if ((me.stock.cattle ?? 0) >= CATTLE_WORTH_MILKING) employ(sketch, "farmer", 1, "herd");
  if (sketch.count("blacksmith") > 0 && sketch.people("warrior") < GUARDS && (me.stock.metal ?? 0) >= 2) {
    if (sketch.people("tribesman") > 1) sketch.retrain("tribesman", "warrior", "defence");
  }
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
      return farmlandAt(view, site) * 3 - sketch.count(kind) * 0.5;
    case "house":
      return sketch.survey.forageRate + 1;
    case "quarry":
      return isFirst ? 4 : 0;
    case "docks":
      return isFirst && me.age < CLASSICAL_AGE && !me.goals.includes("fiveTrades") ? 3.5 : 0;
    case "market":
      return isFirst ? 6 : 0;
    default:
      return isFirst ? 4.5 : 0;
  }
}

const USEFUL: readonly BuildingId[] = ["house", "farm", "quarry", "docks", "blacksmith", "market", "temple"];

/** Adds whichever building does the most good, for a goal that only counts them. */
export function buildSomething(sketch: Sketch, purpose: Purpose): boolean {
  return sketch.build(best(USEFUL, (kind) => usefulness(sketch, kind)) ?? "house", purpose);
}
