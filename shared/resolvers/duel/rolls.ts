import { below, type Random } from "../../kernel/random.ts";

/** The faces of each die in the order that they fell: a 6 that was rolled again is followed by the next. */
export interface Throw {
  plus: number[];
  minus: number[];
  /** Empty unless a point of Fortune was spent. */
  fortune: number[];
}

export const d6 = (random: Random): number => below(random, 6) + 1;

function rollOn(random: Random, faces: number[]): number[] {
  while (faces.at(-1) === 6) faces.push(d6(random));
  return faces;
}

export const openDie = (random: Random): number[] => rollOn(random, [d6(random)]);

export const closedRoll = (random: Random): Throw => ({ plus: [d6(random)], minus: [d6(random)], fortune: [] });

export function openRoll(random: Random, withFortune = false): Throw {
  const [plus, minus] = [openDie(random), openDie(random)];
  if (!withFortune) return { plus, minus, fortune: [] };
  // Only one of the two good dice is ever rolled again.
  return { plus, minus, fortune: plus.length > 1 ? [d6(random)] : openDie(random) };
}

export const pips = (faces: readonly number[]): number => faces.reduce((total, face) => total + face, 0);

export const swingOf = ({ plus, minus, fortune }: Throw): number => pips(plus) + pips(fortune) - pips(minus);

/** The chance of each result. */
type Spread = Map<number, number>;

function combine(one: Spread, two: Spread, sign: number): Spread {
  const spread: Spread = new Map();
  for (const [first, p] of one) {
    for (const [second, q] of two) spread.set(first + sign * second, (spread.get(first + sign * second) ?? 0) + p * q);
  }
  return spread;
}

const dieOf = (highest: number, chanceOf: (total: number) => number): Spread =>
  new Map(Array.from({ length: highest }, (_, index) => [index + 1, chanceOf(index + 1)]));

/** Seven sixes in a row are too rare to move any figure that is shown. */
const REACH = 42;
const openChance = (total: number): number => (total % 6 === 0 ? 0 : 6 ** -Math.ceil(total / 6));
const OPEN = dieOf(REACH, openChance);
const SOAR = dieOf(REACH, (total) => (total > 6 ? openChance(total) : 0));
const PLAIN = dieOf(6, () => 1 / 6);
const NO_SIX = dieOf(5, () => 1 / 6);
const LUCKY: Spread = combine(NO_SIX, OPEN, 1);
for (const [total, chance] of combine(SOAR, PLAIN, 1)) LUCKY.set(total, (LUCKY.get(total) ?? 0) + chance);

export interface Prospect {
  chance: number;
  /** The mean Outcome of the rolls that succeed. */
  outcome: number;
}

function prospectsIn(spread: Spread): (needed: number) => Prospect {
  const known = new Map<number, Prospect>();
  const workOut = (needed: number): Prospect => {
    let [chance, excess] = [0, 0];
    for (const [swing, p] of spread) {
      if (swing >= needed) [chance, excess] = [chance + p, excess + p * (swing - needed)];
    }
    const prospect = { chance, outcome: chance > 0 ? excess / chance : 0 };
    known.set(needed, prospect);
    return prospect;
  };
  return (needed) => known.get(needed) ?? workOut(needed);
}

const spreadsOf = (good: Spread) => {
  const swing = combine(good, OPEN, -1);
  return { plain: prospectsIn(swing), thwarted: prospectsIn(combine(swing, OPEN, -1)) };
};
const [UNAIDED, AIDED] = [spreadsOf(OPEN), spreadsOf(LUCKY)];

/** Of an open roll that must reach `needed`, with or without a Fortune die on either side. */
export const prospectOf = (needed: number, hasFortune = false, isThwarted = false): Prospect =>
  (hasFortune ? AIDED : UNAIDED)[isThwarted ? "thwarted" : "plain"](needed);
