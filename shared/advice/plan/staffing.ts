import { BOATS_PER_DOCKS, BUILDINGS, type BuildingId, MINERS_PER_MINE } from "../../content/buildings.ts";
import { TRADES } from "../../content/recipes.ts";
import { BOAT_CREW } from "../../content/tasks.ts";
import type { UnitId } from "../../content/units.ts";
import { best, entriesOf, sum } from "../../kernel/counts.ts";
import { countBuildings } from "../../rules/tribe/effects.ts";
import { unitsOf } from "../../rules/tribe/people.ts";
import { foragersIn, SHORT_HANDED, turnsLeft } from "../household.ts";
import type { Sketch } from "./sketch.ts";
import type { Purpose } from "./wish.ts";

/** Who does what: taking on specialists without leaving too few to find food. */

/** A people takes on a specialist only if this much food would still be over, and gives one up if there is none. */
const SAFE_MARGIN = 1;
const FEWEST_FORAGERS = 2;
const MOST_SLAVE_MINERS = 3;
const WOOD_PER_LUMBERJACK = 18;
const STONE_PER_MINER = 7;
/**
 * A plan sees only a few goals ahead, and the next ones will want wood and stone again. So a trade is given up only
 * when the spare stock would pay for those as well, and nobody changes back and forth.
 */
const GLUT = { wood: 60, stone: 40 };
/** Retraining takes about this many turns to repay its food. */
const RESHUFFLE_TURNS = 3;
export const CATTLE_WORTH_MILKING = 3;

const SPECIALISTS = TRADES.filter((unit) => unit !== "tribesman");

function placesFor(sketch: Sketch, unit: UnitId): number {
  const mines = () => sum(entriesOf<BuildingId>(sketch.buildings), ([kind, n]) => (BUILDINGS[kind].ore ? n : 0));
  if (unit === "miner") return mines() * MINERS_PER_MINE;
  if (unit === "farmer") return sketch.count("farm");
  if (unit === "fisherman") return sketch.count("docks") * BOATS_PER_DOCKS * BOAT_CREW.plain;
  return sketch.survey.hasTimber ? Number.POSITIVE_INFINITY : 0;
}

/** Slaves work the mines too. */
const handsAt = (sketch: Sketch, unit: UnitId): number =>
  sketch.people(unit) + (unit === "miner" ? sketch.people("slave") : 0);

/** A slave is the cheaper pair of hands, where there is a mine to work and others to find the food. */
export function newcomer(sketch: Sketch): UnitId {
  const isKnown = sketch.survey.view.me.technologies.includes("slavery");
  const isWanted = isKnown && handsAt(sketch, "miner") < Math.min(MOST_SLAVE_MINERS, placesFor(sketch, "miner"));
  return isWanted && sketch.foodMargin > SAFE_MARGIN + 2 ? "slave" : "tribesman";
}

export function takeOn(sketch: Sketch, unit: UnitId, purpose: Purpose, mayBuild = true): boolean {
  const { view, forageRate, retrains } = sketch.survey;
  const hasRoom = sketch.population < sketch.life;
  const travellers = foragersIn(unitsOf(view.me.parties.filter(({ away }) => away)));
  const marginAtHome = sketch.foodMargin - travellers * (forageRate - 1);
  const canSpare = foragersIn(sketch.units) - travellers > FEWEST_FORAGERS && marginAtHome - forageRate >= SAFE_MARGIN;
  if (!hasRoom && retrains && canSpare && sketch.people("tribesman") > 1) {
    return sketch.retrain("tribesman", unit, purpose);
  }
  return (hasRoom || mayBuild) && marginAtHome - 1 >= SAFE_MARGIN && sketch.hire(unit, purpose);
}

export const employ = (sketch: Sketch, unit: UnitId, count: number, purpose: Purpose): boolean =>
  handsAt(sketch, unit) >= count || (takeOn(sketch, unit, purpose) && employ(sketch, unit, count, purpose));

/** Sends a specialist back to foraging if the people cannot feed themselves. */
export function avertFamine(sketch: Sketch): void {
  if (sketch.foodMargin >= 0 || !sketch.survey.retrains || sketch.survey.view.me.age === 0) return;
  const hired = SPECIALISTS.filter((unit) => sketch.people(unit) > 0);
  const spare = best(hired, (unit) => sketch.people(unit) - Math.min(1, placesFor(sketch, unit)));
  if (spare) sketch.retrain(spare, "tribesman", "hunger");
}

function isTradeWanted(plan: Sketch, unit: UnitId): boolean {
  const { view, fishesWell, tendsWell } = plan.survey;
  const { stock } = view.me;
  if (placesFor(plan, unit) === 0) return false;
  switch (unit) {
    case "lumberjack":
      return plan.lacking("wood") > -GLUT.wood;
    case "miner":
      return (
        plan.lacking("stone") > -GLUT.stone ||
        plan.lacking("metal") > 0 ||
        plan.count("goldMine") + plan.count("tinMine") > 0
      );
    case "farmer":
      return tendsWell || (stock.cattle ?? 0) >= CATTLE_WORTH_MILKING;
    default:
      return fishesWell;
  }
}

const OPENINGS = {
  axe: ["lumberjack", "timber"],
  pick: ["miner", "masonry"],
  none: ["tribesman", "idle"],
} as const satisfies Record<string, [UnitId, Purpose]>;

/** Moves one person to the work that the plan needs. It is only ever a turn's first purchase, so it cannot seesaw. */
export function reshuffle(today: Sketch, plan: Sketch, keepsEveryTrade: boolean): void {
  const { view, hasTimber, retrains } = today.survey;
  if (view.me.thisTurn.hasHiredOrBuilt || turnsLeft(view) < RESHUFFLE_TURNS) return;
  const spare = SPECIALISTS.find(
    (unit) =>
      today.people(unit) > Number(keepsEveryTrade) &&
      plan.people(unit) === today.people(unit) &&
      !isTradeWanted(plan, unit),
  );
  // Gatherers bring in wood with their stone, so only the wood beyond that calls for an axe.
  const timber = plan.lacking("wood") - (handsAt(plan, "miner") > 0 ? 0 : Math.max(0, plan.lacking("stone")));
  const isAxeSpare = today.people("lumberjack") === 0 || today.population >= SHORT_HANDED;
  const needsAxe = hasTimber && isAxeSpare && timber >= WOOD_PER_LUMBERJACK * (plan.people("lumberjack") + 1);
  const stone = plan.lacking("stone") - Math.max(0, plan.lacking("wood"));
  const hasQuarry = countBuildings(view.me, "quarry") > 0 && handsAt(plan, "miner") < MINERS_PER_MINE;
  const needsPick = hasQuarry && stone >= STONE_PER_MINER * (handsAt(plan, "miner") + 1);
  const [unit, purpose] = OPENINGS[needsAxe ? "axe" : needsPick ? "pick" : "none"];
  if (spare && retrains) today.retrain(spare, unit, purpose);
  else if (unit !== "tribesman") takeOn(today, unit, purpose, !retrains && plan.people(unit) === 0);
}
