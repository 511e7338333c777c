import { CLASSICAL_AGE } from "../../content/ages.ts";
import { BUILDINGS, type BuildingId } from "../../content/buildings.ts";
import { covers } from "../../kernel/counts.ts";
import type { Goods } from "../../vocabulary/goods.ts";
import { PRICES } from "../worth.ts";
import type { Sketch } from "./sketch.ts";
import { employ } from "./staffing.ts";
import type { Purpose } from "./wish.ts";

/** Where the goods that no forager finds are to come from. */

/** A lack of more stone than this is worth a quarry. */
const QUARRY_STONE = 25;
/** Gold that will trickle in within this many turns needs no mine. */
const PATIENCE_TURNS = 8;
/** Up to this much metal or gold is sooner bought at a market than dug. */
const MOST_BOUGHT = 12;

export const lackOf = (sketch: Sketch, cost: Goods, good: keyof Goods): number =>
  (cost[good] ?? 0) - (sketch.survey.view.me.stock[good] ?? 0);

function buy(sketch: Sketch, good: "metal" | "gold", amount: number, purpose: Purpose): boolean {
  const { me } = sketch.survey.view;
  const [{ metal = 0, gold = 0 } = {}] = BUILDINGS.market.costs;
  const canOpen = sketch.count("market") > 0 || covers(me.stock, { metal, gold });
  if (amount > MOST_BOUGHT || !canOpen || !sketch.have("market", purpose)) return false;
  sketch.labour += (amount * PRICES[good]) / 4;
  return true;
}

function findMetal(sketch: Sketch, amount: number, purpose: Purpose): boolean {
  if (sketch.count("tinMine") > 0 && sketch.count("copperMine") > 0) return employ(sketch, "miner", 2, purpose);
  if (sketch.survey.view.me.age < CLASSICAL_AGE) {
    return sketch.have("tinMine", purpose) && sketch.have("copperMine", purpose) && employ(sketch, "miner", 2, purpose);
  }
  if (sketch.count("ironMine") === 0 && buy(sketch, "metal", amount, purpose)) return true;
  return sketch.have("ironMine", purpose) && employ(sketch, "miner", amount > MOST_BOUGHT ? 2 : 1, purpose);
}

function findGold(sketch: Sketch, amount: number, purpose: Purpose): boolean {
  if (sketch.count("goldMine") === 0 && buy(sketch, "gold", amount, purpose)) return true;
  return equip(sketch, "goldMine", purpose) && employ(sketch, "miner", 1, purpose);
}

/** Opens whatever mines or market a cost calls for. */
export function supply(sketch: Sketch, cost: Goods, purpose: Purpose): boolean {
  const [metal, gold, stone] = [
    lackOf(sketch, cost, "metal"),
    lackOf(sketch, cost, "gold"),
    lackOf(sketch, cost, "stone"),
  ];
  if (metal > 0 && !findMetal(sketch, metal, purpose)) return false;
  if (gold > sketch.survey.goldIncome * PATIENCE_TURNS && !findGold(sketch, gold, purpose)) return false;
  if (stone > QUARRY_STONE) sketch.have("quarry", purpose);
  if (stone > 0 && sketch.count("quarry") > 0) employ(sketch, "miner", stone > QUARRY_STONE ? 2 : 1, purpose);
  return true;
}

export const equip = (sketch: Sketch, kind: BuildingId, purpose: Purpose): boolean =>
  sketch.count(kind) > 0 || (supply(sketch, BUILDINGS[kind].costs[0] ?? {}, purpose) && sketch.build(kind, purpose));
