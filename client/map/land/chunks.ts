import type { TerrainId } from "../../../shared/content/terrains.ts";
import { type Hex, within } from "../../../shared/kernel/hex.ts";
import { isWater, terrainAt } from "../../../shared/world/terrain.ts";
import { type Box, cellsIn, centreOf, contains, grown, HEX_WIDTH, type Point, ROW_HEIGHT } from "../geometry.ts";
import type { MapPicture, SettlementFigure } from "../picture.ts";

export interface Chunk {
  column: number;
  row: number;
}

export const CHUNK_WIDTH = 5 * HEX_WIDTH;
export const CHUNK_HEIGHT = 6 * ROW_HEIGHT;
/** Each chunk is painted this far into its neighbours, so that no crack can open between them. */
export const BLEED = 4;
/** The parchment repeats after this many chunks each way. */
export const SHEET_REPEAT = 2;

/** Nothing further than this from a chunk changes how it looks. */
const INFLUENCE = 180;
/** How far the scorching reaches from the centre of an explored hex. */
const SCORCH_REACH = 90;
/** Pixels to a world unit. Each makes a chunk a whole number of pixels. */
const DETAILS = [0.5, 0.75, 1, 1.5, 2, 3];

export interface Town extends Omit<SettlementFigure, "name" | "emblem"> {
  /** All the water near it, even far from this chunk, so that every chunk puts its docks and wonders in one place. */
  water: Hex[];
  /** Open grass beside it, where its farms can spread. */
  meadows: Hex[];
}

/** All that shows in one chunk. While it stays the same, the chunk needs no new bake. */
export interface Scenery {
  hexes: [Hex, TerrainId][];
  roads: Hex[];
  bridges: Hex[];
  worksites: Hex[];
  camps: Hex[];
  towns: Town[];
}

export interface BakeOrder {
  chunk: Chunk;
  detail: number;
  /** Null for bare parchment. */
  scenery: Scenery | null;
}

/** The least detail that still looks sharp at this many screen pixels to a world unit. */
export const detailFor = (pixels: number): number =>
  DETAILS.find((detail) => detail >= pixels * 0.95) ?? Math.max(...DETAILS);

export const paintedBox = ({ column, row }: Chunk): Box =>
  grown({ left: column * CHUNK_WIDTH, top: row * CHUNK_HEIGHT, width: CHUNK_WIDTH, height: CHUNK_HEIGHT }, BLEED);

const wrap = (index: number): number => ((index % SHEET_REPEAT) + SHEET_REPEAT) % SHEET_REPEAT;

/** The chunk near the origin whose parchment is the same as this one's. */
export const sheetOf = ({ column, row }: Chunk): Chunk => ({ column: wrap(column), row: wrap(row) });

export const chunkAt = ({ x, y }: Point): Chunk => ({
  column: Math.floor(x / CHUNK_WIDTH),
  row: Math.floor(y / CHUNK_HEIGHT),
});

export function chunksIn(box: Box): Chunk[] {
  const chunks: Chunk[] = [];
  for (let row = Math.floor(box.top / CHUNK_HEIGHT); row * CHUNK_HEIGHT < box.top + box.height; row++) {
    for (let column = Math.floor(box.left / CHUNK_WIDTH); column * CHUNK_WIDTH < box.left + box.width; column++) {
      chunks.push({ column, row });
    }
  }
  return chunks;
}

export function townOf(picture: MapPicture, { name: _name, emblem: _emblem, ...town }: SettlementFigure): Town {
  const { terrain, roads, settlements } = picture;
  const used = new Set([...roads, ...settlements.flatMap(({ hexes }) => hexes)]);
  return {
    ...town,
    water: [...new Set(town.hexes.flatMap((hex) => within(hex, 2)))].filter((hex) => isWater(terrain, hex)),
    meadows: town.territory.filter((hex) => terrainAt(terrain, hex) === "plains" && !used.has(hex)),
  };
}

/** Null where nothing explored is near. */
export function sceneryOf(picture: MapPicture, chunk: Chunk): Scenery | null {
  const box = paintedBox(chunk);
  const region = grown(box, INFLUENCE);
  const isNear = (hex: Hex) => contains(region, centreOf(hex));
  const hexes = cellsIn(region).flatMap(({ hex }): Scenery["hexes"] => {
    const terrain = hex === null ? undefined : terrainAt(picture.terrain, hex);
    return hex !== null && terrain ? [[hex, terrain]] : [];
  });
  const scorched = grown(box, SCORCH_REACH);
  if (!hexes.some(([hex]) => contains(scorched, centreOf(hex)))) return null;
  return {
    hexes,
    roads: picture.roads.filter(isNear),
    bridges: picture.bridges.filter(isNear),
    worksites: picture.worksites.map(({ hex }) => hex).filter(isNear),
    camps: picture.camps?.filter(isNear) ?? [],
    towns: picture.settlements
      .filter((town) => town.hexes.some(isNear) || town.territory.some(isNear))
      .map((town) => townOf(picture, town)),
  };
}
