import type { Described } from "../vocabulary/effects.ts";

export interface Age extends Described {
  id: string;
  /** The xp that ends it. */
  ceiling: number;
  /** Whether a people needs a village to enter it. */
  settled: boolean;
}

export const AGES = [
  { id: "stone", name: "Stone Age", ceiling: 10, settled: false, text: "A fire, three spears and a whole world." },
  {
    id: "bronze",
    name: "Bronze Age",
    ceiling: 20,
    settled: true,
    text: "Trades and crafts are born. Raise farms, mines and docks, tame the herds, and widen your village.",
  },
  {
    id: "classical",
    name: "Classical Age",
    ceiling: 30,
    settled: true,
    text: "Markets, temples, walls and wonders. Found new villages, and be the god the world remembers.",
  },
] as const satisfies readonly Age[];

export const BRONZE_AGE = 1;
export const CLASSICAL_AGE = 2;

export const ageAt = (index: number): Age => AGES[index] ?? AGES[0];

export const VICTORY_XP = ageAt(AGES.length - 1).ceiling;
