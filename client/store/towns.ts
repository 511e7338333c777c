import { neighbours } from "../../shared/kernel/hex.ts";
import type { Town } from "../../shared/model/fable.ts";
import { type TerrainRows, terrainAt } from "../../shared/world/terrain.ts";
import type { Heraldry } from "../art/heraldry.ts";
import type { BuildingFigure, SettlementFigure } from "../map/picture.ts";

export const plotFigure = ({ kind, hex }: Town["buildings"][number], finished: boolean) => ({
  figure: kind as BuildingFigure,
  hex,
  finished,
});

/** All that stands finished in a settlement. */
export function townFigure(town: Town, owner: Heraldry & { age: number }, terrain: TerrainRows): SettlementFigure {
  const { name, rank, hexes, walls, buildings, wonders } = town;
  const territory = [...new Set([...hexes, ...hexes.flatMap(neighbours)])].filter((hex) => terrainAt(terrain, hex));
  return {
    ...owner,
    name,
    rank,
    hexes,
    walls,
    wonders,
    territory,
    buildings: buildings.map((plot) => plotFigure(plot, true)),
  };
}
