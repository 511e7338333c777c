import { computed } from "@preact/signals";
import type { View } from "../../../shared/model/game.ts";
import type { Placed } from "../../../shared/model/gm.ts";
import type { Party } from "../../../shared/model/god.ts";
import { heroWith } from "../../../shared/rules/adventure/company.ts";
import { siteFor } from "../../../shared/rules/placed/faces.ts";
import { travellersOf } from "../../../shared/rules/tribe/people.ts";
import { everyHex } from "../../../shared/world/terrain.ts";
import { COMPANY_ICONS } from "../../art/company-icons.ts";
import { fabulaIcon } from "../../art/fabula-icons.ts";
import { heraldryAt } from "../../art/heraldry.ts";
import { ICONS } from "../../art/icons.ts";
import type { MapPicture, Token } from "../../map/picture.ts";
import { landOf, ownToken, seenTokens, siteToken, worksOf } from "../../store/figures.ts";
import { chosenHex, hoveredHex } from "../../store/screen.ts";
import { godName } from "../../text/events.ts";
import { HABITS, SPAWN } from "../../text/gm-spawn.ts";
import { GM_ICONS } from "../icons.ts";
import { chosenView, isSeeingAs, reasonAgainstGm, tool, views } from "../screen.ts";
import { commandAt, heldSite } from "../spawn/hand.ts";
import { currentTable } from "../store.ts";
import { draftTerrain, underBrush } from "../story/brush.ts";

/** Turns the table, and what the GM holds, into what the map draws. */

const ownTokens = (view: View): Token[] => travellersOf(view.me).map((party) => ownToken(view, party));

/** Among many tribes the small emblem must name the owner, so a hero takes the party's own face. */
function tribeToken(view: View, party: Party): Token {
  const hero = heroWith(view.me, party);
  const owner = { ...heraldryAt(view, view.seat), label: godName(view, view.seat) };
  return { ...ownToken(view, party), ...owner, ...(hero && { icon: fabulaIcon(hero.sheet.icon) }) };
}

/** An encounter that no god can see yet. */
function unseenToken(placed: Placed): Token {
  const isToCome = placed.appears > currentTable().board.turn;
  return {
    ...siteToken(siteFor(placed, 0), []),
    id: `placed ${placed.id}`,
    isFaint: true,
    emblem: isToCome ? ICONS.endTurn : GM_ICONS.hidden,
    label: isToCome ? HABITS.tags.from(placed.appears) : HABITS.tags.hidden,
  };
}

const terrain = computed(() => (tool.value === "paint" ? draftTerrain.value : currentTable().world.land.terrain));
const everywhere = computed(() => everyHex(terrain.value));

/** The world's own list of parties is as the turn opened, so each tribe is drawn from its god's own record. */
const wholeWorld = computed(() => {
  const { land, placed } = currentTable().world;
  const living = views.value.filter(({ me }) => !me.out);
  const works = living.map((view) => worksOf({ ...view, atlas: { ...view.atlas, terrain: land.terrain } }));
  return {
    roads: land.roads,
    bridges: land.bridges,
    settlements: works.flatMap(({ settlements }) => settlements),
    worksites: works.flatMap(({ worksites }) => worksites),
    camps: works.flatMap(({ camps }) => camps),
    routes: works.flatMap(({ routes }) => routes),
    tokens: [
      ...land.sites.map((site) => ({
        ...siteToken(site, land.sites),
        ...(placed.some((one) => one.site === site.id) && { emblem: COMPANY_ICONS.gm }),
      })),
      ...placed.filter(({ site }) => site === null).map(unseenToken),
      ...living.flatMap((view) => travellersOf(view.me).map((party) => tribeToken(view, party))),
    ],
  };
});

const godsWorld = computed(() => {
  const view = chosenView.value;
  return { ...landOf(view), tokens: [...seenTokens(view), ...ownTokens(view)] };
});

/** What a click would do: the brush's reach, or the thing in hand where it would stand. */
const preview = computed((): Pick<MapPicture, "highlights" | "tokens"> => {
  const site = heldSite.value;
  const hex = site || tool.value === "paint" ? (hoveredHex.value ?? chosenHex.value) : null;
  if (hex === null) return { highlights: [], tokens: [] };
  const command = commandAt(hex);
  if (!site || !command) return { highlights: underBrush(hex).map((one) => ({ hex: one, strength: 0.6 })), tokens: [] };
  if (reasonAgainstGm(command)) return { highlights: [{ hex, strength: 0, label: SPAWN.notHere }], tokens: [] };
  return {
    highlights: [{ hex, strength: 1 }],
    tokens: [{ ...siteToken({ ...site, hex }, []), id: `held ${hex}`, isFaint: true }],
  };
});

export const tablePicture = computed((): MapPicture => {
  const selected = chosenHex.value;
  if (isSeeingAs.value) return { ...godsWorld.value, highlights: [], selected };
  const { highlights, tokens } = preview.value;
  const world = wholeWorld.value;
  return {
    ...world,
    terrain: terrain.value,
    inSight: everywhere.value,
    tokens: [...world.tokens, ...tokens],
    highlights,
    selected,
  };
});
