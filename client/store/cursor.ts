import { columnOf, distance, type Hex, hexAt, rowOf } from "../../shared/kernel/hex.ts";
import { travellersOf } from "../../shared/rules/tribe/people.ts";
import { isOnMap } from "../../shared/world/terrain.ts";
import { focusMap } from "../access/focus.ts";
import { announce } from "../access/speech.ts";
import { SPOKEN } from "../access/text.ts";
import { partyName } from "./names.ts";
import { chosenHex, chosenParty, chosenPartyId, map, picking, sheetOpen } from "./screen.ts";
import { currentView } from "./session.ts";

/** The keyboard's way about the map. */

function putCursor(hex: Hex | undefined): void {
  if (hex === undefined) return;
  chosenHex.value = hex;
  sheetOpen.value = false;
  map.value?.keepInView(hex);
  focusMap();
}

export function moveCursor(across: number, down: number): void {
  const from = chosenHex.value ?? chosenParty.value?.hex;
  if (from === undefined) return;
  const to = hexAt(columnOf(from) + across, rowOf(from) + down);
  if (isOnMap(currentView().atlas.terrain, to)) putCursor(to);
}

/** Through the glowing hexes, or else all that is on the map, from the nearest to the chosen party outwards. */
export function visitNextPlace(step: 1 | -1): void {
  const { me, atlas } = currentView();
  const things = [...travellersOf(me), ...me.settlements, ...atlas.sites, ...atlas.settlements, ...atlas.parties];
  const from = chosenParty.value?.hex ?? 0;
  const hexes = [...new Set(picking.value?.hexes ?? things.map(({ hex }) => hex))].sort(
    (one, other) => distance(one, from) - distance(other, from),
  );
  const at = hexes.indexOf(chosenHex.value ?? from);
  putCursor(hexes.at((at < 0 ? Math.min(step, 0) : at + step) % hexes.length));
}

export function chooseNextParty(): void {
  const view = currentView();
  const parties = travellersOf(view.me);
  const next = parties[(parties.findIndex(({ id }) => id === chosenParty.value?.id) + 1) % parties.length];
  if (!next) return;
  chosenPartyId.value = next.id;
  map.value?.keepInView(next.hex);
  announce(SPOKEN.chosen(partyName(view, next)));
}
