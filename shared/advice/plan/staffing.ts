import { BUILDINGS, type BuildingId, MINERS_PER_MINE } from "../../content/buildings.ts";
import { TRADES } from "../../content/recipes.ts";
import type { UnitId } from "../../content/units.ts";
import { best, entriesOf, sum } from "../../kernel/counts.ts";
import { foragersIn } from "../household.ts";
import type { Sketch } from "./sketch.ts";
import type { Purpose } from "./wish.ts";

/** Who does what: taking on specialists without leaving too few to find food. */

/** A people takes on a specialist only if this much food would still be over, and gives one up if there is none. */
const SAFE_MARGIN = 0.5;
const FEWEST_FORAGERS = 2;

export const SPECIALISTS = TRADES.filter((unit) => unit !== "tribesman");

export function placesFor(sketch: Sketch, unit: UnitId): number {
  const mines = () => sum(entriesOf<BuildingId>(sketch.buildings), ([kind, n]) => (BUILDINGS[kind].ore ? n : 0));
  if (unit === "miner") return mines() * MINERS_PER_MINE;
  if (unit === "farmer") return sketch.count("farm");
  if (unit === "fisherman") return sketch.count("docks") * 2;
  return sketch.survey.hasTimber ? Number.POSITIVE_INFINITY : 0;
}

export function takeOn(sketch: Sketch, unit: UnitId, purpose: Purpose): boolean {
  const { forageRate, retrains } = sketch.survey;
  const hasRoom = sketch.population < sketch.life;
  const canSpare = foragersIn(sketch.units) > FEWEST_FORAGERS && sketch.foodMargin - forageRate >= SAFE_MARGIN;
  if (!hasRoom && retrains && canSpare && sketch.people("tribesman") > 1) {
    return sketch.retrain("tribesman", unit, purpose);
  }
  return sketch.foodMargin - 1 >= SAFE_MARGIN && sketch.hire(unit, purpose);
}

export const employ = (sketch: Sketch, unit: UnitId, count: number, purpose: Purpose): boolean =>
  sketch.people(unit) >= count || (takeOn(sketch, unit, purpose) && employ(sketch, unit, count, purpose));

/** Sends a specialist back to foraging if the people cannot feed themselves. */
export function avertFamine(sketch: Sketch): void {
  if (sketch.foodMargin >= 0 || !sketch.survey.retrains || sketch.survey.view.me.age === 0) return;
  const hired = SPECIALISTS.filter((unit) => sketch.people(unit) > 0);
  const spare = best(hired, (unit) => sketch.people(unit) - Math.min(1, placesFor(sketch, unit)));
  if (spare) sketch.retrain(spare, "tribesman", "hunger");
}
