import { best } from "../../kernel/counts.ts";
import { distance, distanceToNearest, type Hex } from "../../kernel/hex.ts";
import type { Random } from "../../kernel/random.ts";
import type { Draft, Field } from "./draft.ts";
import { noiseField } from "./noise.ts";
import { highest } from "./ranking.ts";
import { reserveTrails } from "./trails.ts";
import { findWatercourse } from "./watercourse.ts";

/** Once the gods have theirs, wild rivers are added until about this much of the map is river. */
const RIVER_SHARE = 0.04;
const WILD_RIVER_TRIES = 30;
const MIN_RIVER_LENGTH = 4;

interface Watershed {
  draft: Draft;
  relief: Field;
  starts: readonly Hex[];
  trails: ReadonlySet<Hex>;
  flowCost: Field;
}

interface Rivers {
  springs: Hex[];
  /** How many starts had to make do with a pool. */
  pools: number;
}

/** Digs a river past every start, and more in the wilds. */
export function digRivers(draft: Draft, random: Random, relief: Field, starts: readonly Hex[]): Rivers {
  const meander = noiseField(random, 5);
  // Scattered hard ground makes rivers wind instead of running dead straight.
  const flowCost: Field = (hex) =>
    1 + Math.round(relief(hex) * 5 + Math.max(0, meander(hex) + 0.1) * 30 + random() * 8);
  const watershed = { draft, relief, starts, trails: reserveTrails(draft, starts), flowCost };
  const springs = starts.flatMap((start) => digHomeRiver(watershed, start));
  return { springs: [...springs, ...digWildRivers(watershed, random)], pools: starts.length - springs.length };
}

function digHomeRiver(watershed: Watershed, start: Hex): Hex[] {
  const { draft, relief, starts, trails, flowCost } = watershed;
  const isOpen = (hex: Hex): boolean => !trails.has(hex) && distanceToNearest(hex, starts) > 1;
  const free = draft.around(start).filter((hex) => !trails.has(hex));
  const banks = highest(free, free.length, (hex) => -relief(hex));
  for (const bank of banks) {
    const course = findWatercourse(draft, bank, isOpen, flowCost);
    if (!course) continue;
    draft.paint(course, "river");
    return [digUpstream(watershed, bank, Math.max(2, MIN_RIVER_LENGTH - course.length))];
  }
  // With no way out to the sea, a pool still waters the start.
  draft.paint(banks.slice(0, 1), "river");
  return [];
}

/** Extends a river uphill by up to `length` hexes, and returns its new head. */
function digUpstream(watershed: Watershed, head: Hex, length: number): Hex {
  const { draft, relief, starts, trails } = watershed;
  const waterAround = (hex: Hex): number => draft.around(hex).filter(draft.isWater).length;
  const floodsStart = (hex: Hex): boolean =>
    starts.some((start) => distance(hex, start) === 1 && waterAround(start) > 1);
  const ways = draft
    .around(head)
    .filter((hex) => draft.isLand(hex) && !trails.has(hex) && waterAround(hex) === 1 && !floodsStart(hex));
  const next = best(ways, relief);
  if (length === 0 || next === undefined) return head;
  draft.paint([next], "river");
  return digUpstream(watershed, next, length - 1);
}

function digWildRivers({ draft, relief, starts, trails, flowCost }: Watershed, random: Random): Hex[] {
  const isOpen = (hex: Hex): boolean => !trails.has(hex) && distanceToNearest(hex, starts) > 3;
  const springs: Hex[] = [];
  let wanted = draft.hexes.length * RIVER_SHARE - draft.all("river").length;
  for (const spring of highest(draft.all("plains"), WILD_RIVER_TRIES, (hex) => relief(hex) + random())) {
    if (wanted <= 0) break;
    if (!isOpen(spring) || draft.isWater(spring) || distanceToNearest(spring, springs) < 6) continue;
    const course = findWatercourse(draft, spring, isOpen, flowCost);
    if (!course || course.length < MIN_RIVER_LENGTH) continue;
    draft.paint(course, "river");
    springs.push(spring);
    wanted -= course.length;
  }
  return springs;
}
