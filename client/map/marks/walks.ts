import { distance, type Hex } from "../../../shared/kernel/hex.ts";
import { findPath } from "../../../shared/world/paths.ts";
import { between, centreOf, clamp, gap, HEX_WIDTH, type Point } from "../geometry.ts";
import type { MapPicture } from "../picture.ts";

const MS_PER_HEX = 380;
const LONGEST_MS = 1500;
const STRIDE = HEX_WIDTH / 3;
const HOP_HEIGHT = 4;
/** Further than anyone goes in a turn. Such a token was last seen long ago, and its way is not worth guessing. */
const LONGEST_MARCH = 8;
/** A way round that is longer by more than this was not taken: the party went by boat. */
const LONGEST_DETOUR = 3;

/** A way over the map, and when it is walked. */
export class Walk {
  readonly length: number;
  readonly end: number;

  constructor(
    private readonly way: readonly [Point, ...Point[]],
    private readonly start: number,
  ) {
    this.length = way.reduce((sum, point, index) => sum + gap(way[index - 1] ?? point, point), 0);
    this.end = start + clamp((this.length / HEX_WIDTH) * MS_PER_HEX, MS_PER_HEX, LONGEST_MS);
  }

  /** How far along the way the walker is. */
  covered(now: number): number {
    const share = clamp((now - this.start) / (this.end - this.start), 0, 1);
    return (this.length * (share + (1 - Math.cos(share * Math.PI)) / 2)) / 2;
  }

  /** The place that far along, lifted by the step being taken there. */
  placeAt(covered: number): Point {
    const strides = Math.min(Math.round(this.length / STRIDE), 12);
    const lift = Math.abs(Math.sin((covered / (this.length || 1)) * strides * Math.PI)) * HOP_HEIGHT;
    let [from] = this.way;
    let left = covered;
    for (const to of this.way.slice(1)) {
      const leg = gap(from, to);
      from = left < leg ? between(from, to, left / leg) : to;
      left -= leg;
      if (left <= 0) break;
    }
    return { x: from.x, y: from.y - lift };
  }
}

/** The centres of the hexes that a party most likely crossed between two others: round lakes, and over bridges. */
export function waypoints({ terrain, roads, bridges }: MapPicture, from: Hex, to: Hex): Point[] {
  const direct = distance(from, to);
  if (direct > LONGEST_MARCH) return [];
  const land = { terrain, roads, bridges, sites: [], parties: [], settlements: [] };
  const path = findPath(land, from, to, { fords: true, sails: false }) ?? [];
  return path.length > direct + LONGEST_DETOUR ? [] : path.slice(0, -1).map(centreOf);
}

export interface Journey {
  from: Hex;
  to: Hex;
  via: Point[];
}

/** By the id of each token that has moved from one picture to the next. */
export function journeysBetween(before: MapPicture | null, after: MapPicture): Map<string, Journey> {
  const was = new Map(before?.tokens.map(({ id, hex }) => [id, hex]));
  const journeys = new Map<string, Journey>();
  for (const { id, hex: to } of after.tokens) {
    const from = was.get(id) ?? to;
    if (from !== to) journeys.set(id, { from, to, via: waypoints(after, from, to) });
  }
  return journeys;
}
