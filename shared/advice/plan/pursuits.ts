import { BUILDINGS, WALL_BUILDING, type WallKind } from "../../content/buildings.ts";
import { GOALS, type GoalId } from "../../content/goals.ts";
import { keysOf, scaled, totalOf } from "../../kernel/counts.ts";
import { plannedWalls } from "../../rules/growth/plots.ts";
import { countBuildings, rulesOf } from "../../rules/tribe/effects.ts";
import { openWonders } from "../../rules/wonders/monuments.ts";
import { type Goods, RESOURCES } from "../../vocabulary/goods.ts";
import { turnsLikely } from "../household.ts";
import { raiseSoldiers } from "./arming.ts";
import { buildSomething } from "./economy.ts";
import { waysOut } from "./ground.ts";
import type { Sketch } from "./sketch.ts";
import { newcomer, takeOn } from "./staffing.ts";
import { equip, lackOf, supply } from "./supply.ts";
import type { Purpose } from "./wish.ts";

/** How each goal that can be bought is reached. The rest are won by errands, raids and research. */

const TOWN_BUILDINGS = 4;
const CITY_BUILDINGS = 8;
const FEWEST_TO_SPARE_SETTLERS = 5;
/** The work that is lost while someone holds a trade only so as to be counted. */
const TRADE_DRAG = 1;
/** What the godless keep of each trade. */
const LOST_IN_BARTER = 1.5;

type Pursuit = (sketch: Sketch, goal: GoalId) => boolean;

/** Takes steps until it is done, or until one cannot be taken. */
function repeat(isDone: () => boolean, step: () => boolean): boolean {
  while (!isDone()) if (!step()) return false;
  return true;
}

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
    () => sketch.hire(newcomer(sketch), goal),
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

export function raiseWalls(sketch: Sketch, walls: WallKind, purpose: Purpose): boolean {
  const { view, capital } = sketch.survey;
  if (!capital) return false;
  const building = WALL_BUILDING[walls];
  const planned = plannedWalls(view.me, capital);
  const isWished = sketch.wishes.some(({ purchase }) => purchase?.type === "build" && purchase.building === building);
  if (planned === walls || planned === "stone" || isWished) return true;
  const cost = scaled(BUILDINGS[building].costs[0] ?? {}, sketch.capitalSize);
  return supply(sketch, cost, purpose) && sketch.wish(purpose, cost, { type: "build", building, hex: capital.hex });
}

const fortify =
  (buildings: number, walls: WallKind): Pursuit =>
  (sketch, goal) => {
    if (!sketch.survey.capital) return false;
    sketch.plots = sketch.plots.filter((hex) => sketch.isInCapital(hex));
    const isBuiltUp = repeat(
      () => sketch.capitalBuildings >= buildings,
      () => buildSomething(sketch, goal),
    );
    return isBuiltUp && raiseWalls(sketch, walls, goal);
  };

export function raiseWonder(sketch: Sketch, purpose: Purpose): boolean {
  const { view, capital } = sketch.survey;
  if (view.me.projects.some(({ kind }) => kind === "wonder")) return true;
  if (!capital || openWonders(view).length === 0) return false;
  const cost = rulesOf(view).wonderCost;
  const purchase = { type: "build", building: "wonder", hex: capital.hex } as const;
  return supply(sketch, cost, purpose) && sketch.wish(purpose, cost, purchase);
}

const arm: Pursuit = (sketch, goal) => raiseSoldiers(sketch, GOALS[goal].needs.soldiers ?? 0, goal);

const pave: Pursuit = (sketch, goal) => {
  const { view, capital, mind } = sketch.survey;
  const { deeds, projects } = view.me;
  const begun = projects.filter(({ kind }) => kind === "road" || kind === "bridge").length;
  const toLay = (GOALS[goal].needs.roads ?? 0) - (deeds.roads ?? 0) - begun;
  const ways = capital ? waysOut(view, capital, mind.peace < 0).slice(0, Math.max(0, toLay)) : [];
  for (const { building, hex } of ways) {
    const price = BUILDINGS[building].costs.length - 1;
    sketch.wish(goal, BUILDINGS[building].costs[price] ?? {}, { type: "build", building, hex, price });
  }
  return ways.length >= toLay;
};

const barter: Pursuit = (sketch, goal) => {
  const { view } = sketch.survey;
  const toGo = (GOALS[goal].needs.barters ?? 0) - (view.me.deeds.barters ?? 0);
  sketch.labour += toGo * LOST_IN_BARTER;
  return turnsLikely(view) >= toGo + (sketch.count("market") > 0 ? 0 : 2) && equip(sketch, "market", goal);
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
  greatPeople: grow,
  highway: pave,
  merchant: barter,
};
