import { best } from "../../kernel/counts.ts";
import { distanceToNearest, type Hex } from "../../kernel/hex.ts";
import type { Draft } from "./draft.ts";

/** Land that joins all the starts and must stay dry. It forms a tree, so rivers can still find the sea. */
export function reserveTrails(draft: Draft, starts: readonly Hex[]): Set<Hex> {
  const trails = new Set(starts);
  const joined = starts.slice(0, 1);
  for (;;) {
    const waiting = starts.filter((start) => !joined.includes(start));
    const newcomer = best(waiting, (start) => -distanceToNearest(start, joined));
    if (newcomer === undefined) return trails;
    const steps = draft.stepsFrom(joined);
    let hex: Hex | undefined = newcomer;
    while (hex !== undefined && steps(hex) > 0) {
      trails.add(hex);
      hex = best(draft.around(hex), (next) => -steps(next));
    }
    joined.push(newcomer);
  }
}
