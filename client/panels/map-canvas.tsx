import { type ReadonlySignal, useSignalEffect } from "@preact/signals";
import { useEffect, useRef } from "preact/hooks";
import type { Hex } from "../../shared/kernel/hex.ts";
import type { Insets, MapHandle, MapHandlers, MapPicture, PinFigure } from "../map/picture.ts";
import { openSoundscape } from "../sound/soundscape.ts";
import { animated } from "../store/preferences.ts";
import { hoveredHex, map } from "../store/screen.ts";
import { isPhone, isSideways } from "../store/settings.ts";
import { notify } from "../store/toasts.ts";
import { isAwake } from "../store/wakefulness.ts";
import { FRAME } from "../text/frame.ts";

/** Phaser is large, so it is fetched while the game is still being joined. */
const mapModule = import("../map/mount.ts");

/** The bars and the sheet of a phone on its side. */
const SIDEWAYS = { top: 48, right: 390, bottom: 54, left: 0 };

interface Props {
  picture: ReadonlySignal<MapPicture>;
  pins?: ReadonlySignal<PinFigure[]>;
  label?: string;
  insets?: Record<"desktop" | "phone", Insets>;
  onPick?: MapHandlers["onPick"];
  /** Points the camera, once the map is up. */
  onReady: (handle: MapHandle) => void;
}

function onHover(hex: Hex | null): void {
  hoveredHex.value = hex;
}

/** Keeps a picture, and the players' pins, on the page's one map. */
export function MapCanvas({ picture, pins, label = FRAME.map, insets, onPick, onReady }: Props) {
  const parent = useRef<HTMLDivElement>(null);
  useEffect(() => {
    mapModule
      .then(async ({ mountMap }) => {
        if (!parent.current) return;
        map.value = await mountMap(parent.current, { onPick: onPick ?? (() => {}), onHover });
        onReady(map.value);
      })
      .catch((error) => {
        reportError(error);
        notify(FRAME.mapFailed, "bad");
      });
    return () => map.peek()?.destroy();
  }, []);
  useEffect(() => openSoundscape(picture), [picture]);
  useSignalEffect(
    () => insets && map.value?.setInsets(isSideways.value ? SIDEWAYS : insets[isPhone.value ? "phone" : "desktop"]),
  );
  useSignalEffect(() => map.value?.setAnimated(animated.value));
  useSignalEffect(() => map.value?.setAwake(isAwake.value));
  useSignalEffect(() => map.value?.show({ ...picture.value, pins: pins?.value ?? [] }));
  // To an application a screen reader passes the arrow keys.
  const part = onPick ? ({ role: "application", tabIndex: 0 } as const) : ({ role: "img" } as const);
  return <div ref={parent} class="map" {...{ ...part, "aria-label": label }} />;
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
      <canvas ref={canvas} role="img" aria-label={FRAME.minimap} />
    </div>
  );
}
