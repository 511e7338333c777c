import { below, type Random } from "../../kernel/random.ts";

export type Pair = [number, number];

/** Two dice as they fell, and what is added to them. */
export interface Check {
  sizes: Pair;
  faces: Pair;
  bonus: number;
}

export const SUPPORT_DIFFICULTY = 10;
export const POWER_BONUS = 3;
const LOWEST_CRITICAL = 6;
const OPEN_TIERS = [16, 13, 10, 7];

export const rollDie = (random: Random, size: number): number => 1 + below(random, size);

export const rollCheck = (random: Random, sizes: Pair, bonus: number): Check => ({
  sizes,
  faces: [rollDie(random, sizes[0]), rollDie(random, sizes[1])],
  bonus,
});

export const resultOf = ({ faces, bonus }: Check): number => faces[0] + faces[1] + bonus;
export const highRoll = ({ faces }: Check): number => Math.max(faces[0], faces[1]);
export const lowRoll = ({ faces }: Check): number => Math.min(faces[0], faces[1]);
export const isCritical = ({ faces }: Check): boolean => faces[0] === faces[1] && faces[0] >= LOWEST_CRITICAL;
export const isFumble = ({ faces }: Check): boolean => faces[0] === 1 && faces[1] === 1;

export const succeeds = (check: Check, needed: number): boolean =>
  isCritical(check) || (!isFumble(check) && resultOf(check) >= needed);

/** The tier that an open check reaches: 0, 7, 10, 13 or 16. */
export const openTier = (check: Check): number => OPEN_TIERS.find((tier) => succeeds(check, tier)) ?? 0;

/** No total reaches this: only a critical answers a critical. */
export const UNBEATABLE = 99;

/** The total that an opposed check counts as: a critical is the best there is, and a fumble the worst. */
export const standingOf = (check: Check): number =>
  isCritical(check) ? UNBEATABLE : isFumble(check) ? -UNBEATABLE : resultOf(check);

export const beats = (check: Check, rival: Check): boolean => standingOf(check) > standingOf(rival);

type Roller = Pick<Check, "sizes" | "bonus">;

/** Rolls for both, again and again until one is ahead. */
export function rollOpposed(random: Random, first: Roller, second: Roller): [Check, Check] {
  for (;;) {
    const one = rollCheck(random, first.sizes, first.bonus);
    const other = rollCheck(random, second.sizes, second.bonus);
    if (standingOf(one) !== standingOf(other)) return [one, other];
  }
}

/** The leader's bonus in a group check, from the Bond that each successful supporter has with them (0 for none). */
export const supportBonus = (bonds: readonly number[]): number => bonds.length + Math.max(0, ...bonds);

export function rollGroup(random: Random, leader: Roller, supporters: readonly (Roller & { bond: number })[]): Check {
  const helpful = supporters.filter(({ sizes, bonus }) =>
    succeeds(rollCheck(random, sizes, bonus), SUPPORT_DIFFICULTY),
  );
  return rollCheck(random, leader.sizes, leader.bonus + supportBonus(helpful.map(({ bond }) => bond)));
}

/** The sections that a success fills on a clock, or a failure on a threat, when it is `margin` from the Difficulty. */
export const sectionsFor = (margin: number): number => (margin >= 6 ? 3 : margin >= 3 ? 2 : 1);
