import { TERRAINS, type TerrainId } from "../content/terrains.ts";
import { columnOf, type Hex, hexAt, rowOf } from "../kernel/hex.ts";

/** A map, as one string of terrain codes a row. */
export type TerrainRows = readonly string[];

/** Stands in a god's own map for a hex not yet explored. */
export const UNEXPLORED = "?";

const BY_CODE = new Map<string | undefined, TerrainId>(
  Object.entries(TERRAINS).map(([id, { code }]) => [code, id as TerrainId]),
);

const codeAt = (rows: TerrainRows, hex: Hex): string | undefined => rows[rowOf(hex)]?.[columnOf(hex)];

export const isOnMap = (rows: TerrainRows, hex: Hex): boolean => codeAt(rows, hex) !== undefined;

/** Undefined off the map, and where it is unexplored. */
export const terrainAt = (rows: TerrainRows, hex: Hex): TerrainId | undefined => BY_CODE.get(codeAt(rows, hex));

export function isWater(rows: TerrainRows, hex: Hex): boolean {
  const terrain = terrainAt(rows, hex);
  return terrain !== undefined && TERRAINS[terrain].water;
}

export function isLand(rows: TerrainRows, hex: Hex): boolean {
  const terrain = terrainAt(rows, hex);
  return terrain !== undefined && !TERRAINS[terrain].water;
}

export function withTerrain(rows: TerrainRows, hex: Hex, terrain: TerrainId): TerrainRows {
  const line = rows[rowOf(hex)] ?? "";
  return rows.with(rowOf(hex), line.slice(0, columnOf(hex)) + TERRAINS[terrain].code + line.slice(columnOf(hex) + 1));
}

export const everyHex = (terrain: TerrainRows): Hex[] =>
  terrain.flatMap((codes, row) => Array.from(codes, (_, column) => hexAt(column, row)));
