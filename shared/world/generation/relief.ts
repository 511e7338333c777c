import type { Random } from "../../kernel/random.ts";
import type { Draft, Field } from "./draft.ts";
import { noiseField } from "./noise.ts";

/** The height of the land, about 0 to 1: long ridges that swell, break into passes and sink toward the coast. */
export function shapeRelief(draft: Draft, random: Random): Field {
  const folds = noiseField(random, 14 + draft.width / 4);
  const uplift = noiseField(random, 12);
  const depth = draft.stepsFrom(draft.all("ocean"));
  return draft.tabulate((hex) => {
    if (draft.isWater(hex)) return 0;
    const ridge = 1 - Math.min(1, Math.abs(folds(hex)) * 2);
    return ridge * (0.55 + 0.3 * uplift(hex)) + Math.min(depth(hex), 4) * 0.06;
  });
}
