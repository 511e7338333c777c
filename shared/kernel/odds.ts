import { STAR_CHANCE } from "./dice.ts";

/** Dice to roll, and stars that are added whatever they show. */
export interface DicePool {
  dice: number;
  free: number;
}

const tables: number[][] = [[1]];

/** The chance of exactly 0, 1, 2… stars. */
export function starChances(dice: number): readonly number[] {
  const known = tables[dice];
  if (known) return known;
  const fewer = starChances(dice - 1);
  const table = [...fewer, 0].map(
    (chance, stars) => chance * (1 - STAR_CHANCE) + (fewer[stars - 1] ?? 0) * STAR_CHANCE,
  );
  tables[dice] = table;
  return table;
}

export const expectation = (pool: DicePool, worthOf: (stars: number) => number): number =>
  starChances(pool.dice).reduce((mean, chance, stars) => mean + chance * worthOf(stars + pool.free), 0);

export const chanceOf = (pool: DicePool, needed: number): number =>
  needed <= pool.free ? 1 : expectation(pool, (stars) => (stars >= needed ? 1 : 0));
