import { useSignalEffect } from "@preact/signals";
import type { Hex } from "../../../shared/kernel/hex.ts";
import { pinFigures } from "../../company/pins.tsx";
import type { MapHandle } from "../../map/picture.ts";
import { MapCanvas } from "../../panels/map-canvas.tsx";
import { chosenHex, map, sheetOpen } from "../../store/screen.ts";
import { isPhone } from "../../store/settings.ts";
import { chosenSeat, lookAtGod, tool } from "../screen.ts";
import { hand, putDown } from "../spawn/hand.ts";
import { stroke } from "../story/brush.ts";
import { tablePicture } from "./picture.ts";

const OVERVIEW_ZOOM = 0.9;
const INSETS = {
  desktop: { top: 90, right: 380, bottom: 130, left: 262 },
  phone: { top: 60, right: 0, bottom: 260, left: 0 },
};

/** What a click, or Enter at the cursor, does to a hex. */
export function actOn(hex: Hex): void {
  if (tool.value === "paint") stroke(hex);
  else if (hand.value) putDown(hex);
  else {
    chosenHex.value = hex;
    sheetOpen.value = false;
  }
}

function lookAround(handle: MapHandle): void {
  if (!isPhone.value) handle.zoomBy(OVERVIEW_ZOOM);
  lookAtGod(chosenSeat.value, false);
}

export function TableMap() {
  useSignalEffect(() => map.value?.setBrush(tool.value === "paint" ? stroke : null));
  return (
    <MapCanvas
      picture={tablePicture}
      pins={pinFigures}
      insets={INSETS}
      onPick={(hex, secondary) => secondary || actOn(hex)}
      onReady={lookAround}
    />
  );
}
