import { useEffect, useState } from "preact/hooks";
import { serverNow } from "../store/hall.ts";

/** Twice a second, so that a countdown never skips a figure. */
const TICK_MS = 500;

/** The server's time. The component is drawn again as it passes, while `isTicking`. */
export function useNow(isTicking: boolean): number {
  const [, setTick] = useState(0);
  useEffect(() => {
    if (!isTicking) return;
    const ticker = setInterval(() => setTick((tick) => tick + 1), TICK_MS);
    return () => clearInterval(ticker);
  }, [isTicking]);
  return serverNow();
}
