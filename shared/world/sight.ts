import { SIGHT } from "../content/basics.ts";
import { TERRAINS } from "../content/terrains.ts";
import { keysOf } from "../kernel/counts.ts";
import { type Hex, within } from "../kernel/hex.ts";
import type { God } from "../model/god.ts";
import type { Land } from "../model/land.ts";
import { isOnMap, type TerrainRows, terrainAt, UNEXPLORED, withTerrain } from "./terrain.ts";

export const blankAtlas = (terrain: TerrainRows): Land => ({
  terrain: terrain.map((row) => UNEXPLORED.repeat(row.length)),
  roads: [],
  bridges: [],
  sites: [],
  parties: [],
  settlements: [],
});

export function sightFrom(terrain: TerrainRows, hex: Hex): Hex[] {
  const isHigh = TERRAINS[terrainAt(terrain, hex) ?? "plains"].climb > 0;
  return within(hex, isHigh ? SIGHT.heights : SIGHT.party);
}

export const sightOf = (terrain: TerrainRows, god: God): Set<Hex> =>
  new Set(
    [
      ...god.parties.flatMap((party) => sightFrom(terrain, party.hex)),
      ...(god.hero?.alone ? sightFrom(terrain, god.hero.alone.hex) : []),
      ...god.settlements.flatMap(({ hexes }) => hexes.flatMap((hex) => within(hex, SIGHT.settlement))),
    ].filter((hex) => isOnMap(terrain, hex)),
  );

/** Brings an atlas up to date with what stands on `hexes`. Whoever sees part of a settlement sees all of it. */
export function survey(atlas: Land, truth: Land, hexes: Iterable<Hex>, seat: number, cleared: number[] = []): Land {
  const seen = new Set(hexes);
  const rivals = truth.settlements.filter((town) => town.seat !== seat && town.hexes.some((hex) => seen.has(hex)));
  for (const hex of rivals.flatMap((town) => town.hexes)) seen.add(hex);
  const found = truth.sites.filter(({ id, hex }) => seen.has(hex) && !cleared.includes(id));
  const inSight = (hex: Hex) => seen.has(hex);
  const outOfSight = ({ hex }: { hex: Hex }) => !seen.has(hex);
  const surveyed: Land = {
    terrain: uncover(atlas.terrain, truth.terrain, seen),
    roads: [...new Set([...atlas.roads, ...truth.roads.filter(inSight)])],
    bridges: [...new Set([...atlas.bridges, ...truth.bridges.filter(inSight)])],
    sites: [
      ...atlas.sites.filter(({ id, hex }) => !seen.has(hex) && !found.some((site) => site.id === id)),
      ...found,
    ].sort(byId),
    parties: [
      ...atlas.parties.filter(outOfSight),
      ...truth.parties.filter((party) => party.seat !== seat && seen.has(party.hex)),
    ].sort(bySeatAndId),
    settlements: [...atlas.settlements.filter(outOfSight), ...rivals].sort(bySeatAndId),
  };
  // An atlas that is the same object is neither saved nor sent again.
  return keysOf(surveyed).every((layer) => hasSameItems(surveyed[layer], atlas[layer])) ? atlas : surveyed;
}

const hasSameItems = (one: readonly unknown[], other: readonly unknown[]): boolean =>
  one.length === other.length && one.every((item, index) => item === other[index]);

// A fixed order keeps what has not changed where it stood, so that little needs sending.
const byId = (a: { id: number }, b: { id: number }) => a.id - b.id;
const bySeatAndId = (a: { seat: number; id: number }, b: typeof a) => a.seat - b.seat || byId(a, b);

function uncover(known: TerrainRows, truth: TerrainRows, hexes: Set<Hex>): TerrainRows {
  let rows = known;
  for (const hex of hexes) {
    const terrain = terrainAt(truth, hex);
    if (terrain && terrain !== terrainAt(rows, hex)) rows = withTerrain(rows, hex, terrain);
  }
  return rows;
}
