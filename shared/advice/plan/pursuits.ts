import { CLASSICAL_AGE } from "../../content/ages.ts";
import { BUILDINGS, type BuildingId, WALL_BUILDING, type WallKind } from "../../content/buildings.ts";
import { GOALS, type GoalId } from "../../content/goals.ts";
import { UNITS } from "../../content/units.ts";
import { entriesOf, keysOf, scaled, sum, totalOf } from "../../kernel/counts.ts";
import { plannedWalls } from "../../rules/growth/plots.ts";
import { countBuildings, rulesOf } from "../../rules/tribe/effects.ts";
import { openWonders } from "../../rules/wonders/monuments.ts";
import { type Goods, RESOURCES } from "../../vocabulary/goods.ts";
import { buildSomething } from "./economy.ts";
import type { Sketch } from "./sketch.ts";
import { employ, takeOn } from "./staffing.ts";
import type { Purpose } from "./wish.ts";

/** How each goal that can be bought is reached. The rest are won by errands, raids and research. */

const TOWN_BUILDINGS = 4;
const CITY_BUILDINGS = 8;
/** A lack of more stone than this is worth a quarry. */
const QUARRY_STONE = 25;
/** Gold that will trickle in within this many turns needs no mine. */
const PATIENCE_TURNS = 8;
const FEWEST_TO_SPARE_SETTLERS = 5;
/** The work that is lost while someone holds a trade only so as to be counted. */
const TRADE_DRAG = 1;

type Pursuit = (sketch: Sketch, goal: GoalId) => boolean;

/** Takes steps until it is done, or until one cannot be taken. */
function repeat(isDone: () => boolean, step: () => boolean): boolean {
  while (!isDone()) if (!step()) return false;
  return true;
}

const lackOf = (sketch: Sketch, cost: Goods, good: keyof Goods): number =>
  (cost[good] ?? 0) - (sketch.survey.view.me.stock[good] ?? 0);

function mineMetal(sketch: Sketch, purpose: Purpose): boolean {
  if (sketch.survey.view.me.age >= CLASSICAL_AGE) {
    return sketch.have("ironMine", purpose) && employ(sketch, "miner", 1, purpose);
  }
  return sketch.have("tinMine", purpose) && sketch.have("copperMine", purpose) && employ(sketch, "miner", 2, purpose);
}

/** Opens whatever mines a cost calls for. */
function supply(sketch: Sketch, cost: Goods, purpose: Purpose): boolean {
  if (lackOf(sketch, cost, "metal") > 0 && !mineMetal(sketch, purpose)) return false;
  if (lackOf(sketch, cost, "gold") > sketch.survey.goldIncome * PATIENCE_TURNS) {
    if (!equip(sketch, "goldMine", purpose) || !employ(sketch, "miner", 1, purpose)) return false;
  }
  const stone = lackOf(sketch, cost, "stone");
  if (stone > QUARRY_STONE) sketch.have("quarry", purpose);
  if (stone > 0 && sketch.count("quarry") > 0) employ(sketch, "miner", stone > QUARRY_STONE ? 2 : 1, purpose);
  return true;
}

const equip = (sketch: Sketch, kind: BuildingId, purpose: Purpose): boolean =>
  sketch.count(kind) > 0 || (supply(sketch, BUILDINGS[kind].costs[0] ?? {}, purpose) && sketch.build(kind, purpose));

const store: Pursuit = (sketch, goal) => {
  const cost: Goods = {};
  for (const resource of RESOURCES) if (GOALS[goal].needs[resource]) cost[resource] = GOALS[goal].needs[resource];
  return supply(sketch, cost, goal) && sketch.wish(goal, cost);
};

const settle: Pursuit = (sketch, goal) => {
  const { me } = sketch.survey.view;
  if (me.projects.some(({ kind }) => kind === "village")) return true;
  if (me.settlements.length > 0 && sketch.population < FEWEST_TO_SPARE_SETTLERS) return false;
  const [cost = {}] = BUILDINGS.village.costs;
  sketch.addLabour("village");
  const isPacked = me.parties.some(({ pack, march }) => march && (pack.stone ?? 0) >= (cost.stone ?? 0));
  return (isPacked && me.settlements.length > 0) || sketch.wish(goal, cost);
};

const grow: Pursuit = (sketch, goal) => {
  const { tribesmen = 0, population = 0 } = GOALS[goal].needs;
  return repeat(
    () => sketch.people("tribesman") >= tribesmen && sketch.population >= population,
    () => sketch.hire("tribesman", goal),
  );
};

const raiseBuildings: Pursuit = (sketch, goal) =>
  repeat(
    () => totalOf(sketch.buildings) >= (GOALS[goal].needs.buildings ?? 0),
    () => buildSomething(sketch, goal),
  );

const staffEveryTrade: Pursuit = (sketch, goal) => {
  const isDone = () => keysOf(sketch.units).length >= (GOALS[goal].needs.trades ?? 0);
  const isArmed = sketch.count("blacksmith") > 0 && lackOf(sketch, { metal: 1 }, "metal") <= 0;
  if (!isDone() && isArmed && !sketch.people("archer") && sketch.people("tribesman") > 1) {
    sketch.retrain("tribesman", "archer", goal);
  }
  for (const unit of ["lumberjack", "miner", "farmer", "fisherman"] as const) {
    if (isDone() || sketch.people(unit) > 0) continue;
    if (unit === "fisherman" && !sketch.have("docks", goal)) return false;
    sketch.labour += TRADE_DRAG;
    // Too few foragers to spare one: grow first.
    if (!takeOn(sketch, unit, goal) && !(sketch.hire("tribesman", goal) && takeOn(sketch, unit, goal))) return false;
  }
  return isDone();
};

/** Nobody leaves their work for a new trade until the docks, which take longest, are standing. */
const learnTrades: Pursuit = (sketch, goal) => {
  const first = sketch.wishes.length;
  if (!staffEveryTrade(sketch, goal)) return false;
  const hirings = sketch.wishes.slice(first).filter(({ purchase }) => purchase?.type === "recruit");
  const isWaiting = sketch.count("docks") > countBuildings(sketch.survey.view.me, "docks");
  if (isWaiting) for (const wish of hirings) wish.isEarly = true;
  return true;
};

const fortify =
  (buildings: number, walls: WallKind): Pursuit =>
  (sketch, goal) => {
    const { view, capital } = sketch.survey;
    if (!capital) return false;
    sketch.plots = sketch.plots.filter((hex) => sketch.isInCapital(hex));
    const isBuiltUp = repeat(
      () => sketch.capitalBuildings >= buildings,
      () => buildSomething(sketch, goal),
    );
    const planned = plannedWalls(view.me, capital);
    if (!isBuiltUp || planned === walls || planned === "stone") return isBuiltUp;
    const building = WALL_BUILDING[walls];
    const cost = scaled(BUILDINGS[building].costs[0] ?? {}, sketch.capitalSize);
    return supply(sketch, cost, goal) && sketch.wish(goal, cost, { type: "build", building, hex: capital.hex });
  };

export function raiseWonder(sketch: Sketch, purpose: Purpose): boolean {
  const { view, capital } = sketch.survey;
  if (view.me.projects.some(({ kind }) => kind === "wonder")) return true;
  if (!capital || openWonders(view).length === 0) return false;
  const cost = rulesOf(view).wonderCost;
  const purchase = { type: "build", building: "wonder", hex: capital.hex } as const;
  return supply(sketch, cost, purpose) && sketch.wish(purpose, cost, purchase);
}

const arm: Pursuit = (sketch, goal) => {
  const soldiers = () => sum(entriesOf(sketch.units), ([unit, count]) => (UNITS[unit].soldier ? count : 0));
  const wanted = GOALS[goal].needs.soldiers ?? 0;
  const isFree = sketch.survey.view.me.technologies.includes("conscription");
  if (!equip(sketch, "blacksmith", goal)) return false;
  if (!isFree && !supply(sketch, { metal: wanted - soldiers() }, goal)) return false;
  return repeat(
    () => soldiers() >= wanted,
    () =>
      (sketch.people("tribesman") > 0 || sketch.hire("tribesman", goal)) &&
      sketch.retrain("tribesman", isFree ? "warrior" : "archer", goal),
  );
};

export const PURSUITS: Partial<Record<GoalId, Pursuit>> = {
  village: settle,
  fiveTribesmen: grow,
  sevenTribesmen: grow,
  storedFood: store,
  threeBuildings: raiseBuildings,
  sixBuildings: raiseBuildings,
  tenPeople: grow,
  fiveTrades: learnTrades,
  storedTimber: store,
  storedMetal: store,
  wonder: raiseWonder,
  town: fortify(TOWN_BUILDINGS, "wood"),
  city: fortify(CITY_BUILDINGS, "stone"),
  twoVillages: settle,
  fiveSoldiers: arm,
  storedGold: store,
  greatStores: store,
};
