import { computed } from "@preact/signals";
import { SIGHT } from "../../shared/content/basics.ts";
import { BUILDINGS } from "../../shared/content/buildings.ts";
import { type Hex, neighbours, within } from "../../shared/kernel/hex.ts";
import type { View } from "../../shared/model/game.ts";
import type { Party, Project, Settlement } from "../../shared/model/god.ts";
import { heroWith } from "../../shared/rules/adventure/company.ts";
import { rankOf } from "../../shared/rules/growth/plots.ts";
import { isSameTarget, quarriesOf } from "../../shared/rules/movement/raid.ts";
import { chanceToArrive, hexesFor } from "../../shared/rules/movement/travel.ts";
import { peopleIn, travellersOf } from "../../shared/rules/tribe/people.ts";
import { isPast } from "../../shared/rules/tribe/phases.ts";
import { crewsOf } from "../../shared/rules/work/crews.ts";
import { jobKey } from "../../shared/rules/work/jobs.ts";
import { sightOf } from "../../shared/world/sight.ts";
import { everyHex, terrainAt } from "../../shared/world/terrain.ts";
import { fabulaIcon } from "../art/fabula-icons.ts";
import { heraldryAt } from "../art/heraldry.ts";
import { TASK_ICONS } from "../art/icons.ts";
import type { BuildingFigure, MapPicture, Route, SettlementFigure, Token } from "../map/picture.ts";
import { godName } from "../text/events.ts";
import { HEX } from "../text/phases.ts";
import { percent } from "../text/words.ts";
import { type Course, courseTo } from "./marching.ts";
import { ownPartyIcon, partyIcon, siteLook } from "./names.ts";
import { chosenHex, chosenParty, hoveredHex, picking, tab } from "./screen.ts";
import { currentView } from "./session.ts";

/** Turns the view, and what the player has chosen, into what the map draws. */

function figureOf(view: View, seat: number, settlement: Settlement, projects: Project[]): SettlementFigure {
  const { name, hexes, walls, buildings, wonders } = settlement;
  const begun = projects.filter((project) => project.settlement === settlement.id && project.replaces === null);
  const plots = [...buildings, ...begun.filter(({ kind }) => BUILDINGS[kind].place === "slot")];
  return {
    ...heraldryAt(view, seat),
    name,
    hexes,
    walls,
    rank: rankOf(settlement),
    age: view.board.standings[seat]?.age ?? 0,
    territory: [...new Set([...hexes, ...hexes.flatMap(neighbours)])].filter((hex) =>
      terrainAt(view.atlas.terrain, hex),
    ),
    buildings: plots.map(({ kind, hex }, index) => ({
      figure: kind as BuildingFigure,
      hex,
      finished: index < buildings.length,
    })),
    wonders: begun.some(({ kind }) => kind === "wonder") ? [...wonders, "unfinished"] : wonders,
  };
}

function tokensOf(view: View, chosen: Party | undefined): Token[] {
  const { me, atlas, seat } = view;
  const { shades } = heraldryAt(view, seat);
  const crews = crewsOf(view).filter(({ party }) => party === chosen?.id);
  return [
    ...atlas.sites.map((site): Token => {
      const { name, icon, shades: own, level } = siteLook(site);
      const token = { id: `site ${site.id}`, hex: site.hex, icon, shades: own };
      if (site.kind === "herd" || site.kind === "mammoth") return { ...token, shape: "beast" };
      // Two name plates side by side would run into each other.
      const isCrowded = atlas.sites.some(
        ({ hex, kind }) => Math.abs(hex - site.hex) === 1 && kind !== "herd" && kind !== "mammoth",
      );
      return { ...token, shape: "site", label: HEX.siteLabel(isCrowded ? "" : name, level ?? 0) };
    }),
    ...atlas.parties.map(
      ({ seat: owner, id, hex, units }): Token => ({
        ...heraldryAt(view, owner),
        id: `party ${owner} ${id}`,
        hex,
        shape: "party",
        icon: partyIcon(units),
        count: peopleIn(units),
        label: godName(view, owner),
      }),
    ),
    ...(tab.value === "work" ? crews : []).map(
      (crew): Token => ({
        id: `gang ${crew.party} ${jobKey(crew)}`,
        hex: crew.hex,
        shape: "gang",
        icon: TASK_ICONS[crew.task],
        shades,
        count: crew.workers,
      }),
    ),
    ...travellersOf(me).map((party): Token => {
      const { id, hex, units } = party;
      const hero = heroWith(me, party);
      const token = {
        id: `party ${seat} ${id}`,
        hex,
        shades,
        selected: id === chosen?.id && travellersOf(me).length > 1,
      };
      const figure = hero?.alone
        ? {}
        : { count: peopleIn(units), ...(hero && { emblem: fabulaIcon(hero.sheet.icon) }) };
      return { ...token, ...figure, shape: "party", icon: ownPartyIcon(view, party) };
    }),
  ];
}

/** The best roll, and one more hex for a road. */
const farthest = (view: View): number => hexesFor(view, Number.POSITIVE_INFINITY) + 1;

function highlightsOf(view: View, party: Party | undefined): MapPicture["highlights"] {
  if (picking.value) return picking.value.hexes.map((hex) => ({ hex, strength: 1 }));
  const claims = view.me.thisTurn.claims.map(({ hex }) => ({ hex, strength: 1, label: HEX.claimed }));
  if (!party || party.raid || tab.value !== "movement" || isPast(view.me, "movement")) return claims;
  return within(party.hex, farthest(view)).flatMap((hex) => {
    const course = terrainAt(view.atlas.terrain, hex) && courseTo(view, party, hex, false);
    const strength = course ? chanceToArrive(view, party, course.path) : 0;
    return strength === 0 ? [] : strength === 1 ? { hex, strength } : { hex, strength, label: percent(strength) };
  });
}

const routeFor = (view: View, party: Party, { path, fords }: Course, preview: boolean): Route => ({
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

const land = computed(() => {
  const view = currentView();
  const { me, atlas, seat } = view;
  return {
    terrain: atlas.terrain,
    roads: atlas.roads,
    bridges: atlas.bridges,
    inSight: inSightOf(view),
    settlements: [
      ...me.settlements.map((settlement) => figureOf(view, seat, settlement, me.projects)),
      ...atlas.settlements.map((settlement) => figureOf(view, settlement.seat, settlement, [])),
    ],
    worksites: me.projects
      .filter(({ settlement }) => settlement === null)
      .map(({ hex, progress }) => ({ hex, percent: progress })),
    camps: me.settlements.length === 0 ? me.parties.slice(0, 1).map(({ hex }) => hex) : [],
    routes: orderedRoutes(view),
  };
});

const pieces = computed(() => ({
  tokens: tokensOf(currentView(), chosenParty.value),
  highlights: highlightsOf(currentView(), chosenParty.value),
}));

export const picture = computed((): MapPicture => {
  const view = currentView();
  const party = chosenParty.value;
  const goal = tab.value === "movement" ? (chosenHex.value ?? hoveredHex.value) : chosenHex.value;
  const course = party && goal !== null && goal !== party.march?.to && courseTo(view, party, goal);
  const routes = course ? [...land.value.routes, routeFor(view, party, course, true)] : land.value.routes;
  return { ...land.value, ...pieces.value, routes, selected: chosenHex.value };
});
