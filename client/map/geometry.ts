import { columnOf, type Hex, hexAt, MAX_SIDE, rowOf } from "../../shared/kernel/hex.ts";
import type { TerrainRows } from "../../shared/world/terrain.ts";

export interface Point {
  x: number;
  y: number;
}

export interface Box {
  left: number;
  top: number;
  width: number;
  height: number;
}

// World units, which are CSS pixels at zoom 1. Whole numbers, so that the grid repeats exactly from chunk to chunk.
export const HEX_WIDTH = 76;
export const HEX_RADIUS = 44;
export const ROW_HEIGHT = 66;

/** A place in the hex grid. Unlike a `Hex`, it may lie left of or above the map. */
export interface Cell extends Point {
  hex: Hex | null;
}

const CORNERS: readonly Point[] = [
  { x: 0, y: -HEX_RADIUS },
  { x: HEX_WIDTH / 2, y: -HEX_RADIUS / 2 },
  { x: HEX_WIDTH / 2, y: HEX_RADIUS / 2 },
  { x: 0, y: HEX_RADIUS },
  { x: -HEX_WIDTH / 2, y: HEX_RADIUS / 2 },
  { x: -HEX_WIDTH / 2, y: -HEX_RADIUS / 2 },
];

export const ORIGIN: Point = { x: 0, y: 0 };

export const clamp = (value: number, low: number, high: number): number => Math.max(low, Math.min(high, value));
export const gap = (a: Point, b: Point): number => Math.hypot(a.x - b.x, a.y - b.y);
export const shifted = (point: Point, x: number, y: number): Point => ({ x: point.x + x, y: point.y + y });
export const between = (a: Point, b: Point, share: number): Point => ({
  x: a.x + (b.x - a.x) * share,
  y: a.y + (b.y - a.y) * share,
});

export const grown = (box: Box, by: number): Box => ({
  left: box.left - by,
  top: box.top - by,
  width: box.width + by * 2,
  height: box.height + by * 2,
});

export const contains = (box: Box, { x, y }: Point): boolean =>
  x >= box.left && x <= box.left + box.width && y >= box.top && y <= box.top + box.height;

export const middleOf = (box: Box): Point => ({ x: box.left + box.width / 2, y: box.top + box.height / 2 });

export function boxAround(points: readonly Point[]): Box {
  const xs = points.map(({ x }) => x);
  const ys = points.map(({ y }) => y);
  const left = Math.min(...xs);
  const top = Math.min(...ys);
  return { left, top, width: Math.max(...xs) - left, height: Math.max(...ys) - top };
}

/** From the centre of the first hex to the centre of the last. */
export const boxOfMap = (terrain: TerrainRows): Box => ({
  left: 0,
  top: 0,
  width: Math.max(0, (terrain[0]?.length ?? 0) - 0.5) * HEX_WIDTH,
  height: Math.max(0, terrain.length - 1) * ROW_HEIGHT,
});

const centreAt = (column: number, row: number): Point => ({
  x: (column + (row & 1) / 2) * HEX_WIDTH,
  y: row * ROW_HEIGHT,
});

export const centreOf = (hex: Hex): Point => centreAt(columnOf(hex), rowOf(hex));

/** Clockwise from the top. */
export const cornersAround = (centre: Point, size = 1): Point[] =>
  CORNERS.map(({ x, y }) => shifted(centre, x * size, y * size));

/** Every cell whose centre is in the box, row by row. */
export function cellsIn(box: Box): Cell[] {
  const cells: Cell[] = [];
  for (let row = Math.ceil(box.top / ROW_HEIGHT); row * ROW_HEIGHT <= box.top + box.height; row++) {
    const indent = (row & 1) / 2;
    const last = (box.left + box.width) / HEX_WIDTH - indent;
    for (let column = Math.ceil(box.left / HEX_WIDTH - indent); column <= last; column++) {
      const isHex = column >= 0 && row >= 0 && column < MAX_SIDE;
      // Adding zero turns the negative zero that `Math.ceil` can give into a plain one.
      cells.push({ ...centreAt(column, row), hex: isHex ? hexAt(column, row) + 0 : null });
    }
  }
  return cells;
}

/** Null to the left of and above the map. */
export function hexUnder(point: Point): Hex | null {
  const near = cellsIn(grown({ left: point.x, top: point.y, width: 0, height: 0 }, HEX_RADIUS));
  return near.sort((a, b) => gap(a, point) - gap(b, point))[0]?.hex ?? null;
}

/** The closed lines around a group of hexes, each with the group on its right. */
export function outlinesOf(hexes: readonly Hex[]): Point[][] {
  const nameOf = ({ x, y }: Point) => `${x},${y}`;
  const sides = new Map<string, [Point, Point]>();
  for (const hex of new Set(hexes)) {
    const corners = cornersAround(centreOf(hex));
    corners.forEach((from, index) => {
      const to = corners[(index + 1) % 6] ?? from;
      // Two neighbours walk their shared side in opposite directions, and cancel out.
      if (!sides.delete(`${nameOf(to)} ${nameOf(from)}`)) sides.set(`${nameOf(from)} ${nameOf(to)}`, [from, to]);
    });
  }
  const onward = new Map([...sides.values()].map(([from, to]) => [nameOf(from), to]));
  const loops: Point[][] = [];
  for (const start of onward.values()) {
    const loop: Point[] = [];
    let corner = start;
    for (let next = onward.get(nameOf(corner)); next; next = onward.get(nameOf(corner))) {
      loop.push(corner);
      onward.delete(nameOf(corner));
      corner = next;
    }
    loops.push(loop);
  }
  return loops;
}

/** Cuts every corner off a closed line. */
export const rounded = (loop: readonly Point[], cut = 0.25): Point[] =>
  loop.flatMap((from, index) => {
    const to = loop[(index + 1) % loop.length] ?? from;
    return [between(from, to, cut), between(from, to, 1 - cut)];
  });

/** Evenly spaced points round a closed line, about `spacing` apart. */
export function pointsRound(loop: readonly Point[], spacing: number): Point[] {
  const legs = loop.map((from, index) => ({ from, to: loop[(index + 1) % loop.length] ?? from }));
  const length = legs.reduce((sum, { from, to }) => sum + gap(from, to), 0);
  const stride = length / Math.round(length / spacing);
  const points: Point[] = [];
  let ahead = stride / 2;
  for (const { from, to } of legs) {
    const legLength = gap(from, to);
    for (; ahead < legLength; ahead += stride) points.push(between(from, to, ahead / legLength));
    ahead -= legLength;
  }
  return points;
}
