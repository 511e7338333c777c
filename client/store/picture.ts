import { computed } from "@preact/signals";
import { within } from "../../shared/kernel/hex.ts";
import type { View } from "../../shared/model/game.ts";
import type { Party } from "../../shared/model/god.ts";
import { chanceToArrive, hexesFor } from "../../shared/rules/movement/travel.ts";
import { travellersOf } from "../../shared/rules/tribe/people.ts";
import { isPast } from "../../shared/rules/tribe/phases.ts";
import { crewsOf } from "../../shared/rules/work/crews.ts";
import { jobKey } from "../../shared/rules/work/jobs.ts";
import { terrainAt } from "../../shared/world/terrain.ts";
import { heraldryAt } from "../art/heraldry.ts";
import { TASK_ICONS } from "../art/icons.ts";
import type { MapPicture, Token } from "../map/picture.ts";
import { HEX } from "../text/phases.ts";
import { percent } from "../text/words.ts";
import { gatheringMarks, landOf, ownToken, routeFor, seenTokens } from "./figures.ts";
import { courseTo } from "./marching.ts";
import { chosenHex, chosenParty, hoveredHex, picking, tab } from "./screen.ts";
import { currentView } from "./session.ts";

/** Turns the view, and what the player has chosen, into what the map draws. */

function tokensOf(view: View, chosen: Party | undefined): Token[] {
  const { shades } = heraldryAt(view, view.seat);
  const crews = crewsOf(view).filter(({ party }) => party === chosen?.id);
  const travellers = travellersOf(view.me);
  return [
    ...seenTokens(view),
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
    ...travellers.map((party) => ({
      ...ownToken(view, party),
      selected: party.id === chosen?.id && travellers.length > 1,
    })),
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

function withGatherings(highlights: MapPicture["highlights"]): MapPicture["highlights"] {
  const marks = picking.value ? [] : gatheringMarks(currentView().gatherings);
  return [...highlights.filter(({ hex }) => marks.every((mark) => mark.hex !== hex)), ...marks];
}

const land = computed(() => landOf(currentView()));

const pieces = computed(() => ({
  tokens: tokensOf(currentView(), chosenParty.value),
  highlights: withGatherings(highlightsOf(currentView(), chosenParty.value)),
}));

export const picture = computed((): MapPicture => {
  const view = currentView();
  const party = chosenParty.value;
  const goal = tab.value === "movement" ? (chosenHex.value ?? hoveredHex.value) : chosenHex.value;
  const course = party && goal !== null && goal !== party.march?.to && courseTo(view, party, goal);
  const routes = course ? [...land.value.routes, routeFor(view, party, course, true)] : land.value.routes;
  return { ...land.value, ...pieces.value, routes, selected: chosenHex.value };
});
