import { type Hex, neighbours, rowOf } from "../../../shared/kernel/hex.ts";
import { between, centreOf, gap, type Point, shifted } from "../geometry.ts";
import { hash } from "../paint/chance.ts";

const STEPS = Array.from({ length: 13 }, (_, step) => step / 12);

/** The neighbours that a road or bridge runs to, of all the hexes that are `paved`. */
export function linksOf(hex: Hex, paved: ReadonlySet<Hex>): Hex[] {
  const beside = neighbours(hex).filter((other) => paved.has(other));
  // Of three that all touch, the level pair are joined through the third, rather than drawing a triangle.
  const isRoundabout = (other: Hex) =>
    rowOf(other) === rowOf(hex) && neighbours(other).some((third) => beside.includes(third));
  return beside.filter((other) => !isRoundabout(other));
}

/** The lines of one hex's road. They end at the middles of its sides, where its neighbours' lines begin. */
export function roadLines(hex: Hex, paved: ReadonlySet<Hex>, settled: ReadonlySet<Hex>): Point[][] {
  const centre = centreOf(hex);
  const bend = shifted(centre, hash(hex, 1) * 10 - 5, hash(hex, 2) * 10 - 5);
  const curve = (from: Point, via: Point, to: Point) =>
    STEPS.map((share) => between(between(from, via, share), between(via, to, share), share));
  const ends = linksOf(hex, paved).map((other) => between(centre, centreOf(other), settled.has(other) ? 0.66 : 0.5));
  const [first, second] = ends;
  if (!first) return [curve(shifted(centre, -22, 7), bend, shifted(centre, 22, -7))];
  if (second && ends.length === 2) return [curve(first, bend, second)];
  return ends.map((end) => curve(end, between(end, centre, 0.5), bend));
}

/** The neighbours that a bridge reaches for: its roads, and if those are too few, the banks most nearly opposite. */
export function bridgeEnds(hex: Hex, paved: ReadonlySet<Hex>, isLand: (hex: Hex) => boolean): Hex[] {
  const links = linksOf(hex, paved);
  if (links.length > 1) return links;
  const around = neighbours(hex);
  const worth = (end: Hex) => (links.includes(end) ? 1000 : isLand(end) ? 100 : 0);
  const merit = ([a, b]: readonly [Hex, Hex]) => worth(a) + worth(b) + gap(centreOf(a), centreOf(b));
  const pairs = around.flatMap((a) => around.filter((b) => b > a).map((b) => [a, b] as const));
  return [...(pairs.sort((a, b) => merit(b) - merit(a))[0] ?? [])];
}
