import { type Check, highRoll, lowRoll, type Pair, sectionsFor, succeeds } from "./checks.ts";

export interface Spread {
  least: number;
  most: number;
  mean: number;
}

/** How often a check succeeds, and what its dice show when it does. */
export interface Chances {
  success: number;
  high: Spread;
  low: Spread;
  /** The sections of a clock that a success fills, on average. */
  sections: number;
}

const tables = new Map<number, Chances>();

/** `needed` is what the dice alone must reach. */
export function chancesOf(sizes: Pair, needed: number): Chances {
  const bounded = Math.max(-6, Math.min(25, needed));
  const key = (sizes[0] * 16 + sizes[1]) * 64 + bounded;
  const known = tables.get(key);
  if (known) return known;
  const hits: Check[] = [];
  for (let first = 1; first <= sizes[0]; first++) {
    for (let second = 1; second <= sizes[1]; second++) {
      const check: Check = { sizes, faces: [first, second], bonus: 0 };
      if (succeeds(check, bounded)) hits.push(check);
    }
  }
  const table = {
    success: hits.length / (sizes[0] * sizes[1]),
    high: spreadOf(hits.map(highRoll)),
    low: spreadOf(hits.map(lowRoll)),
    sections: spreadOf(hits.map(({ faces }) => sectionsFor(faces[0] + faces[1] - bounded))).mean,
  };
  tables.set(key, table);
  return table;
}

const spreadOf = (values: number[]): Spread => ({
  least: Math.min(...values),
  most: Math.max(...values),
  mean: values.reduce((total, value) => total + value, 0) / values.length,
});
