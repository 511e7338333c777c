import { useSignalEffect } from "@preact/signals";
import { useEffect, useRef } from "preact/hooks";
import type { Hex } from "../../shared/kernel/hex.ts";
import { travellersOf } from "../../shared/rules/tribe/people.ts";
import { pinFigures } from "../company/pins.tsx";
import { marchChosenParty } from "../store/keys.ts";
import { picture } from "../store/picture.ts";
import {
  chosenHex,
  chosenParty,
  chosenPartyId,
  hoveredHex,
  lookAtHome,
  map,
  picking,
  sheetOpen,
} from "../store/screen.ts";
import { act, currentView } from "../store/session.ts";
import { animated, isPhone } from "../store/settings.ts";
import { notify } from "../store/toasts.ts";
import { FRAME } from "../text/frame.ts";

/** Phaser is large, so it is fetched while the game is still being joined. */
const mapModule = import("../map/mount.ts");

const DESKTOP_ZOOM = 1.12;
const DESKTOP_INSETS = { top: 90, right: 340, bottom: 130, left: 262 };
const PHONE_INSETS = { top: 96, right: 0, bottom: 240, left: 0 };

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

export function MapView() {
  const parent = useRef<HTMLDivElement>(null);
  useEffect(() => {
    const onHover = (hex: Hex | null) => {
      hoveredHex.value = hex;
    };
    mapModule
      .then(async ({ mountMap }) => {
        if (!parent.current) return;
        map.value = await mountMap(parent.current, { onPick: pick, onHover });
        if (!isPhone.value) map.value.zoomBy(DESKTOP_ZOOM);
        lookAtHome(false);
      })
      .catch((error) => {
        reportError(error);
        notify(FRAME.mapFailed, "bad");
      });
    return () => map.peek()?.destroy();
  }, []);
  useSignalEffect(() => map.value?.setInsets(isPhone.value ? PHONE_INSETS : DESKTOP_INSETS));
  useSignalEffect(() => map.value?.setAnimated(animated.value));
  useSignalEffect(() => map.value?.show({ ...picture.value, pins: pinFigures.value }));
  return <div ref={parent} class="map" role="img" aria-label={FRAME.map} />;
}

export function Minimap() {
  const canvas = useRef<HTMLCanvasElement>(null);
  useSignalEffect(() => {
    const handle = map.value;
    handle?.attachMinimap(canvas.current);
    return () => handle?.attachMinimap(null);
  });
  return (
    <div class="panel minimap">
      <canvas ref={canvas} aria-label={FRAME.minimap} />
    </div>
  );
}
