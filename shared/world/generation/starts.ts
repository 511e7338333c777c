import { best } from "../../kernel/counts.ts";
import { distance, distanceToNearest, type Hex, rowOf } from "../../kernel/hex.ts";
import { below, pick, type Random } from "../../kernel/random.ts";
import type { Draft } from "./draft.ts";
import { roomFairness, spacingError } from "./room.ts";

const IDEAL_SPACING = 7.5;
const FAIR_ENOUGH = 0.88;
const MAX_NUDGES = 600;

/** Chooses starts on the mainland, each with six dry neighbours. */
export function chooseStarts(draft: Draft, random: Random, mainland: readonly Hex[], gods: number): Hex[] {
  const inland = mainland.filter((hex) => draft.around(hex).every(draft.isLand));
  return evenOut(draft, random, inland, cluster(draft, random, inland, gods));
}

/** Grows one neighbourhood of gods, so that they meet early even on a huge map. */
function cluster(draft: Draft, random: Random, inland: readonly Hex[], gods: number): Hex[] {
  const depth = draft.stepsFrom(draft.all("ocean"));
  const chill = (hex: Hex): number => (rowOf(hex) < draft.height / 4 ? 1 : 0);
  const appeal = (hex: Hex): number => Math.min(depth(hex), 4) * 0.6 - chill(hex) + random();
  const first = best(inland, appeal);
  if (first === undefined) return [];
  const starts = [first];
  while (starts.length < gods) {
    const next = best(inland, (hex) => {
      const misfit = Math.abs(distanceToNearest(hex, starts) - IDEAL_SPACING);
      return appeal(hex) - misfit - distance(hex, first) * 0.1;
    });
    starts.push(next ?? first);
  }
  return starts;
}

/** Nudges one start at a time, keeping each move that leaves spacing and room no worse. */
function evenOut(draft: Draft, random: Random, inland: readonly Hex[], initial: Hex[]): Hex[] {
  const allowed = new Set(inland);
  const shortfall = (starts: Hex[]): number => Math.max(0, FAIR_ENOUGH - roomFairness(draft, starts));
  let starts = initial;
  let cost = spacingError(starts) || shortfall(starts);
  for (let nudge = 0; nudge < MAX_NUDGES && cost > 0; nudge++) {
    const seat = below(random, starts.length);
    const target = pick(random, draft.landWithin(starts[seat] ?? 0, 2));
    if (target === undefined || !allowed.has(target) || starts.includes(target)) continue;
    const moved = starts.with(seat, target);
    // Spacing errors are whole numbers and shortfalls fractions, so spacing is settled first.
    const movedCost = spacingError(moved) || shortfall(moved);
    if (movedCost > cost) continue;
    starts = moved;
    cost = movedCost;
  }
  return starts;
}
