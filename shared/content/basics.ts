import type { Goods } from "../vocabulary/goods.ts";
import type { Units } from "./units.ts";

/** The numbers that both rule sets share and that belong to no table. */

export const GOD_COUNT = { min: 2, max: 8 } as const;
export const STARTING_LIFE = { min: 3, max: 7, usual: 5 } as const;
export const LIFE_PLUS_POWER = 8;
export const STARTING_STOCK: Goods = { food: 10, wood: 3 };
export const STARTING_UNITS: Units = { tribesman: 3 };
export const POWER_REFRESH_TURNS = 5;

export const FORD_STARS = 2;
export const SIGHT = { party: 2, heights: 3, settlement: 3, atStart: 4 } as const;
/** Turns of food that a party takes along when it leaves home. */
export const RATION_TURNS = 3;
/** What one person carries when the party is not a caravan. */
export const LOAD_PER_PERSON = 12;

export const RAID_RANGE = 2;
export const SAFE_TURNS_AFTER_RAID = 3;
export const MAX_OPEN_OFFERS = 8;
export const LONGEST_TRUCE = 10;
export const LEAVE_TURNS = 10;
/** A raid this soon after a trade is remembered as a betrayal. */
export const TRUST_TURNS = 2;

/** The xp at which every god is warned that one of them is near victory. */
export const WARNING_XP = 25;

export const AI_LEVELS = ["easy", "normal", "hard"] as const;
export type AiLevel = (typeof AI_LEVELS)[number];
