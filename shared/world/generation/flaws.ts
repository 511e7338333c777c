import { distance, type Hex } from "../../kernel/hex.ts";
import type { Draft } from "./draft.ts";
import { roomFairness, spacingError } from "./room.ts";

const LEAST_FAIRNESS = 0.75;
const LEAST_LAND_SHARE = 0.65;
const LEAST_MAINLAND_SHARE = 0.62;

const longestFairWalk = (from: Hex, to: Hex): number => distance(from, to) * 1.5 + 5;

/** Counts what construction aims for but cannot promise. A world with none needs no further attempt. */
export function countFlaws(draft: Draft, mainland: readonly Hex[], starts: readonly Hex[]): number {
  const detours = starts.filter((start) => {
    const walk = draft.stepsFrom([start]);
    return starts.some((rival) => walk(rival) > longestFairWalk(start, rival));
  });
  const splintered = mainland.length < draft.hexes.length * LEAST_MAINLAND_SHARE;
  const flooded = draft.all("plains").length < draft.hexes.length * LEAST_LAND_SHARE;
  const cramped = roomFairness(draft, starts) < LEAST_FAIRNESS;
  return spacingError(starts) + detours.length + [splintered, flooded, cramped].filter(Boolean).length;
}
