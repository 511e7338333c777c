import type { TerrainId } from "../../content/terrains.ts";
import { columnOf, type Hex, hexAt, rowOf } from "../../kernel/hex.ts";
import { everyHex, type TerrainRows, terrainAt } from "../../world/terrain.ts";

export const sizeOf = (rows: TerrainRows) => ({ width: rows[0]?.length ?? 0, height: rows.length });

/** The strokes that lay one map on the middle of another. What overhangs is cut off, and `border` fills what is bare. */
export function overlayStrokes(saved: TerrainRows, ground: TerrainRows, border: TerrainId | null) {
  const [top, under] = [sizeOf(saved), sizeOf(ground)];
  const across = Math.trunc((under.width - top.width) / 2);
  // By whole pairs of rows, as odd rows are set half a hex aside and a river would otherwise come apart.
  const down = 2 * Math.trunc((under.height - top.height) / 4);
  const strokes: Partial<Record<TerrainId, Hex[]>> = {};
  for (const hex of everyHex(ground)) {
    const [column, row] = [columnOf(hex) - across, rowOf(hex) - down];
    const terrain = (column >= 0 && row >= 0 && terrainAt(saved, hexAt(column, row))) || border;
    if (!terrain || terrain === terrainAt(ground, hex)) continue;
    strokes[terrain] ??= [];
    strokes[terrain].push(hex);
  }
  return strokes;
}
