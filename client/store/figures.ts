import { SIGHT } from "../../shared/content/basics.ts";
import { BUILDINGS } from "../../shared/content/buildings.ts";
import { type Hex, within } from "../../shared/kernel/hex.ts";
import type { PublicView, View } from "../../shared/model/game.ts";
import type { Party, Project, Settlement } from "../../shared/model/god.ts";
import type { Gathering } from "../../shared/model/joint.ts";
import type { SeenParty, Site } from "../../shared/model/land.ts";
import { heroWith } from "../../shared/rules/adventure/company.ts";
import { rankOf } from "../../shared/rules/growth/plots.ts";
import { isSameTarget, quarriesOf } from "../../shared/rules/movement/raid.ts";
import { peopleIn, travellersOf } from "../../shared/rules/tribe/people.ts";
import { sightOf } from "../../shared/world/sight.ts";
import { everyHex, terrainAt } from "../../shared/world/terrain.ts";
import { fabulaIcon } from "../art/fabula-icons.ts";
import { heraldryAt } from "../art/heraldry.ts";
import type { MapPicture, Route, SettlementFigure, Token } from "../map/picture.ts";
import { godName } from "../text/events.ts";
import { RALLY } from "../text/joint.ts";
import { HEX } from "../text/phases.ts";
import { type Course, courseTo } from "./marching.ts";
import { ownPartyIcon, partyIcon, siteLook } from "./names.ts";
import { plotFigure, townFigure } from "./towns.ts";

/** The parts of a map's picture that follow from a view alone. A god's map and the GM's are both made of them. */

function figureOf(view: PublicView, seat: number, settlement: Settlement, projects: Project[]): SettlementFigure {
  const begun = projects.filter((project) => project.settlement === settlement.id && project.replaces === null);
  const owner = { ...heraldryAt(view, seat), age: view.board.standings[seat]?.age ?? 0 };
  const figure = townFigure({ ...settlement, rank: rankOf(settlement) }, owner, view.atlas.terrain);
  const plots = begun.filter(({ kind }) => BUILDINGS[kind].place === "slot");
  return {
    ...figure,
    buildings: [...figure.buildings, ...plots.map((plot) => plotFigure(plot, false))],
    wonders: begun.some(({ kind }) => kind === "wonder") ? [...figure.wonders, "unfinished"] : figure.wonders,
  };
}

export const seenSettlements = (view: PublicView): SettlementFigure[] =>
  view.atlas.settlements.map((settlement) => figureOf(view, settlement.seat, settlement, []));

const isBeast = ({ kind }: Site): boolean => kind === "herd" || kind === "mammoth";

export function siteToken(site: Site, sites: readonly Site[]): Token {
  const { name, icon, shades, level } = siteLook(site);
  const token = { id: `site ${site.id}`, hex: site.hex, icon, shades };
  if (isBeast(site)) return { ...token, shape: "beast" };
  // Two name plates side by side would run into each other.
  const isCrowded = sites.some((other) => Math.abs(other.hex - site.hex) === 1 && !isBeast(other));
  return { ...token, shape: "site", label: HEX.siteLabel(isCrowded ? "" : name, level ?? 0) };
}

const rivalToken = (view: PublicView, { seat, id, hex, units }: SeenParty): Token => ({
  ...heraldryAt(view, seat),
  id: `party ${seat} ${id}`,
  hex,
  shape: "party",
  icon: partyIcon(units),
  count: peopleIn(units),
  age: view.board.standings[seat]?.age,
  label: godName(view, seat),
});

/** Rings the places where gods have rallied, or are fighting together. */
export const gatheringMarks = (gatherings: readonly Gathering[]): MapPicture["highlights"] =>
  gatherings.map(({ hex, fighting }) => ({ hex, strength: 1, label: fighting.length > 0 ? RALLY.fight : RALLY.mark }));

/** The sites and the rivals' parties in a god's atlas. */
export const seenTokens = (view: PublicView): Token[] => [
  ...view.atlas.sites.map((site) => siteToken(site, view.atlas.sites)),
  ...view.atlas.parties.map((party) => rivalToken(view, party)),
];

export function ownToken(view: View, party: Party): Token {
  const { id, hex, units } = party;
  const hero = heroWith(view.me, party);
  const figure = hero?.alone ? {} : { count: peopleIn(units), ...(hero && { emblem: fabulaIcon(hero.sheet.icon) }) };
  const { shades } = heraldryAt(view, view.seat);
  return {
    id: `party ${view.seat} ${id}`,
    hex,
    shades,
    age: view.me.age,
    ...figure,
    shape: "party",
    icon: ownPartyIcon(view, party),
  };
}

export const routeFor = (view: View, party: Party, { path, fords }: Course, preview: boolean): Route => ({
  hexes: [party.hex, ...path],
  colour: heraldryAt(view, view.seat).shades[0],
  preview,
  dangers: fords,
});

function orderedRoutes(view: View): Route[] {
  return travellersOf(view.me).flatMap((party) => {
    const [prey] = quarriesOf(view).find(({ target }) => isSameTarget(party.raid, target))?.hexes ?? [];
    const course =
      prey === undefined
        ? party.march && courseTo(view, party, party.march.to, party.march.ford)
        : { to: prey, path: [prey], fords: [prey] };
    return course ? routeFor(view, party, course, false) : [];
  });
}

function inSightOf({ setup, board, atlas: { terrain }, me }: View): Hex[] {
  if (setup.openMap) return everyHex(terrain);
  // On the first turn nothing has had time to become a memory.
  const fresh = board.turn === 1 ? me.parties.flatMap(({ hex }) => within(hex, SIGHT.atStart)) : [];
  return [...sightOf(terrain, me), ...fresh.filter((hex) => terrainAt(terrain, hex))];
}

/** What a god's own people have built, and where they are bound. */
export function worksOf(view: View) {
  const { me, seat } = view;
  return {
    settlements: me.settlements.map((settlement) => figureOf(view, seat, settlement, me.projects)),
    worksites: me.projects
      .filter(({ settlement }) => settlement === null)
      .map(({ hex, progress }) => ({ hex, percent: progress })),
    camps: me.settlements.length === 0 ? me.parties.slice(0, 1).map(({ hex }) => hex) : [],
    routes: orderedRoutes(view),
  };
}

/** The land as one god knows it. */
export function landOf(view: View) {
  const { terrain, roads, bridges } = view.atlas;
  const works = worksOf(view);
  return {
    terrain,
    roads,
    bridges,
    age: view.me.age,
    inSight: inSightOf(view),
    ...works,
    settlements: [...works.settlements, ...seenSettlements(view)],
  };
}
