import { distance, distanceToNearest, type Hex } from "../../kernel/hex.ts";
import type { Random } from "../../kernel/random.ts";
import type { Draft } from "./draft.ts";
import { highest } from "./ranking.ts";

/** Gives every start what the noise did not: plains and forest within reach, and high ground nearby. */
export function furnishHomelands(draft: Draft, random: Random, starts: readonly Hex[]): void {
  const alike = (hex: Hex, matches: (hex: Hex) => boolean): number => draft.around(hex).filter(matches).length;
  const isForest = (hex: Hex): boolean => draft.at(hex) === "forest";

  for (const start of starts) {
    const ring = draft.around(start).filter(draft.isLand);
    // Farms want the river bank, and a wood looks best as part of a larger one.
    const fields = highest(ring, 2, (hex) => alike(hex, draft.isWater) - (draft.at(hex) === "plains" ? 0 : 1.5));
    draft.paint([start, ...fields], "plains");
    const rest = ring.filter((hex) => !fields.includes(hex));
    if (!rest.some(isForest)) {
      const grove = highest(rest, 2, (hex) => alike(hex, isForest) + random());
      draft.paint(grove, "forest");
    }

    const outskirts = draft.landWithin(start, 3).filter((hex) => distanceToNearest(hex, starts) > 1);
    if (!outskirts.some(draft.isHigh)) {
      const knolls = highest(outskirts, 2, (hex) => alike(hex, draft.isHigh) - distance(hex, start) + random());
      draft.paint(knolls, "hills");
    }
  }
}
