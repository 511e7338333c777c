import { distance, type Hex } from "../../kernel/hex.ts";
import type { Draft } from "./draft.ts";
import { roomFairness, spacingError } from "./room.ts";

const LEAST_FAIRNESS = 0.75;

const longestFairWalk = (from: Hex, to: Hex): number => distance(from, to) * 1.5 + 5;

/** Counts what construction aims for but cannot promise. A world with none needs no further attempt. */
export function countFlaws(draft: Draft, starts: readonly Hex[]): number {
  const detours = starts.filter((start) => {
    const walk = draft.stepsFrom([start]);
    return starts.some((rival) => walk(rival) > longestFairWalk(start, rival));
  });
  const pools = draft.all("river").filter((hex) => !draft.around(hex).some(draft.isWater));
  const cramped = roomFairness(draft, starts) < LEAST_FAIRNESS;
  return spacingError(starts) + detours.length + pools.length + Number(cramped);
}
