import type { Hex } from "../../shared/kernel/hex.ts";
import { travellersOf } from "../../shared/rules/tribe/people.ts";
import { pinFigures } from "../company/pins.tsx";
import type { MapHandle } from "../map/picture.ts";
import { marchChosenParty } from "../store/keys.ts";
import { picture } from "../store/picture.ts";
import { chosenHex, chosenParty, chosenPartyId, lookAtHome, picking, sheetOpen } from "../store/screen.ts";
import { act, currentView } from "../store/session.ts";
import { isPhone } from "../store/settings.ts";
import { MapCanvas } from "./map-canvas.tsx";

export { Minimap } from "./map-canvas.tsx";

const DESKTOP_ZOOM = 1.12;
const INSETS = {
  desktop: { top: 90, right: 340, bottom: 130, left: 262 },
  phone: { top: 130, right: 0, bottom: 340, left: 0 },
};

function pick(hex: Hex, secondary: boolean): void {
  const view = currentView();
  const request = picking.value;
  picking.value = null;
  if (request?.hexes.includes(hex)) act(request.commandFor(hex));
  else if (secondary) marchChosenParty(hex);
  else {
    // Clicking a stack of one's own parties steps through them.
    const here = travellersOf(view.me).filter((party) => party.hex === hex);
    const current = here.findIndex(({ id }) => id === chosenParty.value?.id);
    const wantsToJoin = current < 0 && chosenHex.value !== hex && chosenParty.value?.away;
    const next = here[(current + (current < 0 || chosenHex.value === hex ? 1 : 0)) % here.length];
    if (next && !wantsToJoin) chosenPartyId.value = next.id;
    chosenHex.value = hex;
    sheetOpen.value = false;
  }
}

function lookAround(handle: MapHandle): void {
  if (!isPhone.value) handle.zoomBy(DESKTOP_ZOOM);
  lookAtHome(false);
}

export const MapView = () => (
  <MapCanvas picture={picture} pins={pinFigures} insets={INSETS} onPick={pick} onReady={lookAround} />
);
