import { useSignal } from "@preact/signals";
import { useEffect, useRef } from "preact/hooks";
import type { Hex } from "../../shared/kernel/hex.ts";
import type { MapPicture } from "../map/picture.ts";
import { MapCanvas } from "../panels/map-canvas.tsx";
import { map } from "../store/screen.ts";

interface OpenMapProps {
  picture: MapPicture;
  /** A new object looks there again. */
  focus: { hex: Hex | undefined };
  zoom: number;
  label: string;
}

/** A map that is only looked at. It fills the nearest positioned box. */
export function OpenMap({ picture, focus, zoom, label }: OpenMapProps) {
  const shown = useSignal(picture);
  const hasLooked = useRef(false);
  const handle = map.value;
  useEffect(() => {
    shown.value = picture;
  }, [picture]);
  useEffect(() => {
    if (!handle || focus.hex === undefined) return;
    handle.centreOn(focus.hex, hasLooked.current);
    hasLooked.current = true;
  }, [handle, focus]);
  return <MapCanvas picture={shown} label={label} onReady={(ready) => ready.zoomBy(zoom)} />;
}
