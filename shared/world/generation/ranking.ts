import type { Hex } from "../../kernel/hex.ts";
import type { Field } from "./draft.ts";

/** The `count` best scorers, best first. Taking by rank, not by threshold, gives every map the same mix. */
export function highest(hexes: readonly Hex[], count: number, score: Field): Hex[] {
  return hexes
    .map((hex) => ({ hex, score: score(hex) }))
    .sort((one, other) => other.score - one.score)
    .slice(0, Math.round(count))
    .map(({ hex }) => hex);
}
