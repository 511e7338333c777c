import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import type { Hex } from "../../shared/kernel/hex.ts";
import type { PublicView } from "../../shared/model/game.ts";
import type { MapHandle } from "../map/picture.ts";
import { animated } from "../store/settings.ts";
import { notify } from "../store/toasts.ts";
import { FRAME } from "../text/frame.ts";
import { WATCH } from "../text/watch.ts";
import { publicPicture } from "./picture.ts";

const OVERVIEW_ZOOM = 0.7;
const IGNORED = { onPick() {}, onHover() {} };

export const homeOf = ({ atlas }: PublicView, seat: number): Hex | undefined =>
  atlas.settlements.find((settlement) => settlement.seat === seat)?.hexes[0] ??
  atlas.parties.find((party) => party.seat === seat)?.hex;

/** A new `focus` object looks at that god again. */
export function OpenMap({ view, focus }: { view: PublicView; focus: { seat: number } }) {
  const parent = useRef<HTMLDivElement>(null);
  const [map, setMap] = useState<MapHandle>();
  const hasLooked = useRef(false);
  const picture = useMemo(() => publicPicture(view), [view.atlas, view.board]);
  useEffect(() => {
    import("../map/mount.ts")
      .then(async ({ mountMap }) => {
        if (!parent.current) return;
        const handle = await mountMap(parent.current, IGNORED);
        handle.setAnimated(animated.value);
        handle.zoomBy(OVERVIEW_ZOOM);
        setMap(handle);
      })
      .catch((error) => {
        reportError(error);
        notify(FRAME.mapFailed, "bad");
      });
  }, []);
  useEffect(() => () => map?.destroy(), [map]);
  useEffect(() => map?.show(picture), [map, picture]);
  useEffect(() => {
    const home = homeOf(view, focus.seat) ?? view.atlas.parties[0]?.hex;
    if (!map || home === undefined) return;
    map.centreOn(home, hasLooked.current);
    hasLooked.current = true;
  }, [map, focus]);
  return <div ref={parent} class="watch-map" role="img" aria-label={WATCH.map} />;
}
