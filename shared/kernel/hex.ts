/** A pointy-topped hex, packed as `row * 128 + column`. Odd rows sit half a hex to the right. */
export type Hex = number;

export const MAX_SIDE = 128;

export const hexAt = (column: number, row: number): Hex => row * MAX_SIDE + column;
export const columnOf = (hex: Hex): number => hex % MAX_SIDE;
export const rowOf = (hex: Hex): number => hex >> 7;

const slantOf = (hex: Hex): number => columnOf(hex) - (rowOf(hex) >> 1);

export function distance(from: Hex, to: Hex): number {
  const across = slantOf(to) - slantOf(from);
  const down = rowOf(to) - rowOf(from);
  return (Math.abs(across) + Math.abs(down) + Math.abs(across + down)) / 2;
}

/** The distance to the nearest of `hexes`; infinite when there are none. */
export function distanceToNearest(from: Hex, hexes: readonly Hex[]): number {
  let nearest = Number.POSITIVE_INFINITY;
  for (const hex of hexes) nearest = Math.min(nearest, distance(from, hex));
  return nearest;
}

/** Every hex up to `radius` away, the centre too. Some may lie past a map's right or bottom edge. */
export function within(centre: Hex, radius: number): Hex[] {
  const hexes: Hex[] = [];
  for (let down = -radius; down <= radius; down++) {
    const row = rowOf(centre) + down;
    if (row < 0) continue;
    const middle = slantOf(centre) + (row >> 1);
    const first = Math.max(0, middle + Math.max(-radius, -radius - down));
    const last = Math.min(MAX_SIDE - 1, middle + Math.min(radius, radius - down));
    for (let column = first; column <= last; column++) hexes.push(hexAt(column, row));
  }
  return hexes;
}

export const neighbours = (hex: Hex): Hex[] => within(hex, 1).filter((other) => other !== hex);
