import { neighbours } from "../../shared/kernel/hex.ts";
import type { PublicView } from "../../shared/model/game.ts";
import type { SeenParty, SeenSettlement, Site } from "../../shared/model/land.ts";
import { rankOf } from "../../shared/rules/growth/plots.ts";
import { peopleIn } from "../../shared/rules/tribe/people.ts";
import { everyHex, terrainAt } from "../../shared/world/terrain.ts";
import { heraldryAt } from "../art/heraldry.ts";
import type { BuildingFigure, MapPicture, SettlementFigure, Token } from "../map/picture.ts";
import { partyIcon, siteLook } from "../store/names.ts";
import { godName } from "../text/events.ts";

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

/** Sites go unnamed, so that the gods' own names stand out on a whole world. */
function siteToken(site: Site): Token {
  const { icon, shades } = siteLook(site);
  const shape = site.kind === "herd" || site.kind === "mammoth" ? "beast" : "site";
  return { id: `site ${site.id}`, hex: site.hex, icon, shades, shape };
}

const partyToken = (view: PublicView, { seat, id, hex, units }: SeenParty): Token => ({
  ...heraldryAt(view, seat),
  id: `party ${seat} ${id}`,
  hex,
  shape: "party",
  icon: partyIcon(units),
  count: peopleIn(units),
  label: godName(view, seat),
});

/** An open map, as somebody with no seat sees it. */
export function publicPicture(view: PublicView): MapPicture {
  const { terrain, roads, bridges, settlements, sites, parties } = view.atlas;
  return {
    terrain,
    roads,
    bridges,
    inSight: everyHex(terrain),
    settlements: settlements.map((settlement) => figureOf(view, settlement)),
    tokens: [...sites.map(siteToken), ...parties.map((party) => partyToken(view, party))],
    worksites: [],
    selected: null,
    highlights: [],
    routes: [],
  };
}
