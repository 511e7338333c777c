import { neighbours } from "../../shared/kernel/hex.ts";
import type { PublicView } from "../../shared/model/game.ts";
import type { SeenSettlement } from "../../shared/model/land.ts";
import { rankOf } from "../../shared/rules/growth/plots.ts";
import { everyHex, terrainAt } from "../../shared/world/terrain.ts";
import { heraldryAt } from "../art/heraldry.ts";
import type { BuildingFigure, MapPicture, SettlementFigure } from "../map/picture.ts";
import { seenTokens } from "../store/figures.ts";

function figureOf(view: PublicView, settlement: SeenSettlement): SettlementFigure {
  const { seat, name, hexes, walls, buildings, wonders } = settlement;
  return {
    ...heraldryAt(view, seat),
    name,
    hexes,
    walls,
    wonders,
    rank: rankOf(settlement),
    age: view.board.standings[seat]?.age ?? 0,
    territory: [...new Set([...hexes, ...hexes.flatMap(neighbours)])].filter((hex) =>
      terrainAt(view.atlas.terrain, hex),
    ),
    buildings: buildings.map(({ kind, hex }) => ({ figure: kind as BuildingFigure, hex, finished: true })),
  };
}

/** An open map, as somebody with no seat sees it. */
export function publicPicture(view: PublicView): MapPicture {
  const { terrain, roads, bridges, settlements } = view.atlas;
  return {
    terrain,
    roads,
    bridges,
    inSight: everyHex(terrain),
    settlements: settlements.map((settlement) => figureOf(view, settlement)),
    tokens: seenTokens(view),
    worksites: [],
    selected: null,
    highlights: [],
    routes: [],
  };
}
