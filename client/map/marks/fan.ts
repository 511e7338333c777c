import type { Point } from "../geometry.ts";

export interface Seat extends Point {
  /** 1 for a token alone on open ground. */
  size: number;
}

/** Round the sides and top of a settlement, leaving its middle and its banner clear. In degrees from the right. */
const RIM_ANGLES = [25, 155, -25, -155, -65, -115, 65];

const onCircle = (degrees: number, radius: number, size: number): Seat => ({
  x: Math.round(Math.cos((degrees * Math.PI) / 180) * radius),
  y: Math.round(Math.sin((degrees * Math.PI) / 180) * radius),
  size,
});

/** Where the token at `index` of `count` on one hex stands, from the hex's centre. */
export function seatOf(index: number, count: number, isSettled: boolean): Seat {
  const rim = isSettled && count <= RIM_ANGLES.length ? RIM_ANGLES[index] : undefined;
  if (rim !== undefined) return onCircle(rim, 46, 0.72);
  if (count === 1) return { x: 0, y: 0, size: 1 };
  const size = Math.max(0.55, 0.98 - count * 0.075);
  // Just wide enough that no count or emblem is hidden by a neighbour.
  const radius = Math.max(isSettled ? 41 : 0, ((count === 2 ? 24 : 28) * size) / Math.sin(Math.PI / count));
  const first = count === 2 ? 180 : count === 4 ? -135 : -90;
  return onCircle(first + (index * 360) / count, radius, size);
}
