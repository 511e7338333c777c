import { DUNGEONS } from "../content/fabula/dungeons.ts";
import { SITE_ENCOUNTERS } from "../content/fabula/site-encounters.ts";
import type { TerrainId } from "../content/terrains.ts";
import { keysOf } from "../kernel/counts.ts";
import { distanceToNearest, type Hex, neighbours } from "../kernel/hex.ts";
import { pick, type Random } from "../kernel/random.ts";
import type { Peril } from "../model/hero.ts";
import { isLand, isWater, type TerrainRows, terrainAt } from "./terrain.ts";

export interface PerilSeed {
  hex: Hex;
  kind: "conflict" | "dungeon";
  level: number;
}

/** What each god finds near their start, by the steps it takes to walk there. */
const NEAR_EACH_START = [
  { kind: "conflict", level: 1, nearest: 2, farthest: 3 },
  { kind: "conflict", level: 2, nearest: 4, farthest: 5 },
  { kind: "dungeon", level: 0, nearest: 4, farthest: 6 },
] as const;

/** One of this level if there is any, and at home on this hex or the water beside it if any is. */
export function suited<Id extends string>(
  table: Record<Id, { level: number; terrains: readonly TerrainId[] }>,
  { hex, level }: Pick<PerilSeed, "hex" | "level">,
  terrain: TerrainRows,
  random: Random,
): Id | undefined {
  const grounds = [hex, ...neighbours(hex).filter((next) => isWater(terrain, next))].map((at) =>
    terrainAt(terrain, at),
  );
  const narrowed = (ids: Id[], fits: (id: Id) => boolean) => (ids.some(fits) ? ids.filter(fits) : ids);
  const ofLevel = narrowed(keysOf(table), (id) => table[id].level === level);
  return pick(
    random,
    narrowed(ofLevel, (id) => table[id].terrains.some((home) => grounds.includes(home))),
  );
}

export const perilFor = (seed: PerilSeed, terrain: TerrainRows, random: Random): Peril =>
  seed.kind === "dungeon"
    ? { kind: "dungeon", dungeon: suited(DUNGEONS, seed, terrain, random) ?? "kilnTown" }
    : { kind: "conflict", encounter: suited(SITE_ENCOUNTERS, seed, terrain, random) ?? "rootedField" };

/** The land that lies between two numbers of steps from a hex, on foot and dry-shod. */
export function landBetween(terrain: TerrainRows, from: Hex, nearest: number, farthest: number): Hex[] {
  const steps = new Map([[from, 0]]);
  for (const [hex, taken] of steps) {
    if (taken === farthest) break;
    for (const next of neighbours(hex)) if (isLand(terrain, next) && !steps.has(next)) steps.set(next, taken + 1);
  }
  return [...steps].filter(([, taken]) => taken >= nearest).map(([hex]) => hex);
}

/** Gives every god the same perils. The dungeons are all of one level, drawn for the world. */
export function perilsNear(
  terrain: TerrainRows,
  starts: readonly Hex[],
  taken: readonly Hex[],
  random: Random,
): PerilSeed[] {
  const seeds: PerilSeed[] = [];
  const dungeonLevel = pick(random, [1, 2]) ?? 1;
  for (const { kind, level, nearest, farthest } of NEAR_EACH_START) {
    for (const start of starts) {
      const sites = [...taken, ...seeds.map(({ hex }) => hex)];
      const spots = landBetween(terrain, start, nearest, farthest).filter(
        (hex) => distanceToNearest(hex, starts) >= 2 && !sites.includes(hex),
      );
      const roomy = spots.filter((hex) => distanceToNearest(hex, sites) > 1);
      const hex = pick(random, roomy.length > 0 ? roomy : spots);
      if (hex !== undefined) seeds.push({ hex, kind, level: level || dungeonLevel });
    }
  }
  return seeds;
}
