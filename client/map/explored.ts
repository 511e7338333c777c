import { type Hex, hexAt } from "../../shared/kernel/hex.ts";
import { type TerrainRows, UNEXPLORED } from "../../shared/world/terrain.ts";

export function exploredHexes(terrain: TerrainRows): Hex[] {
  const hexes: Hex[] = [];
  for (const [row, codes] of terrain.entries()) {
    for (let column = 0; column < codes.length; column++)
      if (codes[column] !== UNEXPLORED) hexes.push(hexAt(column, row));
  }
  return hexes;
}
