import { distance, distanceToNearest, type Hex } from "../../kernel/hex.ts";
import type { Draft } from "./draft.ts";

export const RIVAL_DISTANCE = { least: 6, most: 9 } as const;

const ROOM_RADIUS = 4;

export const rivalsOf = (start: Hex, starts: readonly Hex[]): Hex[] => starts.filter((other) => other !== start);

/** How many hexes too near or too far the nearest rivals are, summed over the gods. */
export function spacingError(starts: readonly Hex[]): number {
  let error = 0;
  for (const start of starts) {
    const nearest = distanceToNearest(start, rivalsOf(start, starts));
    error += Math.max(0, RIVAL_DISTANCE.least - nearest, nearest - RIVAL_DISTANCE.most);
  }
  return error;
}

/** The most cramped god's room over the roomiest's: 1 is perfectly fair. */
export function roomFairness(draft: Draft, starts: readonly Hex[]): number {
  const rooms = starts.map((start) => {
    const rivals = rivalsOf(start, starts).filter((rival) => distance(start, rival) <= 2 * ROOM_RADIUS);
    return draft.landWithin(start, ROOM_RADIUS).filter((hex) => distance(hex, start) < distanceToNearest(hex, rivals))
      .length;
  });
  return Math.min(...rooms) / Math.max(...rooms);
}
