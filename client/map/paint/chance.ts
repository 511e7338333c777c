/** A number from 0 up to 1 that depends only on the two whole numbers. */
export function hash(a: number, b: number): number {
  let mixed = Math.imul(a, 0x27d4eb2d) ^ Math.imul(b + 0x9e37, 0x165667b1);
  mixed = Math.imul(mixed ^ (mixed >>> 15), 0x85ebca6b);
  mixed = Math.imul(mixed ^ (mixed >>> 13), 0xc2b2ae35);
  return ((mixed ^ (mixed >>> 16)) >>> 0) / 2 ** 32;
}

/** Repeatable variety for decoration. Far cheaper to start than the rules' streams, and there is one for every hex. */
export class Chance {
  private draws = 0;

  constructor(private readonly seed: number) {}

  next(): number {
    return hash(this.seed, this.draws++);
  }

  range(low: number, high: number): number {
    return low + this.next() * (high - low);
  }

  pick<Item>(items: readonly [Item, ...Item[]]): Item {
    return items[Math.floor(this.next() * items.length)] ?? items[0];
  }
}
