import type { AttributePair, Discipline } from "../../vocabulary/fabula/basics.ts";
import { STUBBORN, WILFUL } from "./phrases.ts";

/** How strong a ritual or a project is: the MP and Difficulty of the one, and the coins of the other. */
export const POTENCIES = {
  minor: { mp: 20, difficulty: 7, coins: 100 },
  medium: { mp: 30, difficulty: 10, coins: 200 },
  major: { mp: 40, difficulty: 13, coins: 400 },
  extreme: { mp: 50, difficulty: 16, coins: 800 },
} as const;
export type Potency = keyof typeof POTENCIES;

/** What each area multiplies a price by. */
export const AREAS = { individual: 1, small: 2, large: 3, huge: 4 } as const;
export type Area = keyof typeof AREAS;

export const USES = { consumable: 1, permanent: 5 } as const;
export type Uses = keyof typeof USES;

/** The caster rolls whichever pair is best. */
export const RITUAL_ATTRIBUTES: Record<Discipline, readonly [AttributePair, ...AttributePair[]]> = {
  arcanism: [["willpower", "willpower"]],
  chimerism: [WILFUL, STUBBORN],
  elementalism: [WILFUL],
  entropism: [WILFUL],
  ritualism: [WILFUL],
  spiritism: [WILFUL],
};
