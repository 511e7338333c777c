import TinyQueue from "tinyqueue";
import { TERRAINS } from "../content/terrains.ts";
import { distance, type Hex, neighbours } from "../kernel/hex.ts";
import type { Land } from "../model/land.ts";
import { isOnMap, isWater, terrainAt } from "./terrain.ts";

export interface Traveller {
  /** Willing to risk one hex of water on foot. */
  fords: boolean;
  /** Has boats for everyone. */
  sails: boolean;
  /** The gods who have given it leave to enter their settlements. */
  hosts?: readonly number[];
}

const ROAD_COST = 0.75;
const UNEXPLORED_COST = 1.25;
const COST_PER_CLIMB = 0.7;
/** A ford is worth this long a detour to avoid. */
const FORD_COST = 7;

export const isRoad = (land: Land, hex: Hex): boolean => land.roads.includes(hex) || land.bridges.includes(hex);

export const isOpenWater = (land: Land, hex: Hex): boolean => isWater(land.terrain, hex) && !land.bridges.includes(hex);

/** The hexes after `from` up to `to` by a god's own atlas, taking the unexplored for open land. */
export function findPath(atlas: Land, from: Hex, to: Hex, traveller: Traveller): Hex[] | null {
  const shut = atlas.settlements.filter(({ seat }) => !traveller.hosts?.includes(seat));
  // A party that a rival's settlement has grown around may still walk out of it.
  const barred = new Set(shut.flatMap(({ hexes }) => (hexes.includes(from) ? [] : hexes)));
  const isRivals = shut.some(({ hexes }) => hexes.includes(to));
  const isWet = (hex: Hex) => !traveller.sails && isOpenWater(atlas, hex);
  if (!isOnMap(atlas.terrain, to) || isRivals || isWet(to)) return null;

  const costs = new Map([[from, 0]]);
  const cameFrom = new Map<Hex, Hex>();
  const frontier = new TinyQueue([{ hex: from, cost: 0, guess: 0 }], (a, b) => a.guess - b.guess || a.hex - b.hex);
  for (let next = frontier.pop(); next; next = frontier.pop()) {
    const { hex, cost } = next;
    if (hex === to) return traceBack(cameFrom, to);
    if (cost > (costs.get(hex) ?? 0)) continue;
    for (const step of neighbours(hex)) {
      if (!isOnMap(atlas.terrain, step) || barred.has(step)) continue;
      const wet = isWet(step);
      if (wet && (!traveller.fords || isWet(hex))) continue;
      const total = cost + (wet ? FORD_COST : stepCost(atlas, step));
      if (total >= (costs.get(step) ?? Number.POSITIVE_INFINITY)) continue;
      costs.set(step, total);
      cameFrom.set(step, hex);
      frontier.push({ hex: step, cost: total, guess: total + distance(step, to) * ROAD_COST });
    }
  }
  return null;
}

function stepCost(atlas: Land, hex: Hex): number {
  const terrain = terrainAt(atlas.terrain, hex);
  if (!terrain) return UNEXPLORED_COST;
  return (isRoad(atlas, hex) ? ROAD_COST : 1) + TERRAINS[terrain].climb * COST_PER_CLIMB;
}

function traceBack(cameFrom: Map<Hex, Hex>, to: Hex): Hex[] {
  const path: Hex[] = [];
  for (let hex: Hex | undefined = to; hex !== undefined; hex = cameFrom.get(hex)) path.push(hex);
  return path.reverse().slice(1);
}
