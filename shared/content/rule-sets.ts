import type { Described, Effect, RollId } from "../vocabulary/effects.ts";
import type { Goods } from "../vocabulary/goods.ts";
import { BRONZE_AGE, CLASSICAL_AGE } from "./ages.ts";
import type { RaceId } from "./races.ts";

export interface RuleSet extends Described {
  effects: readonly Effect[];
  maxGatheringDice: number | null;
  foodPerDeerHunter: number;
  /** Whether Gather Resources may roll Strength where that is better than Perception. */
  gatherByStrength: boolean;
  /** Whether builders roll their two highest stats in place of might and wisdom. */
  buildByBestStats: boolean;
  racesWithTwoTraits: readonly RaceId[];
  wonderCost: Goods;
  /** Whether lumberjacks may work a forest beside them, or must stand in it. */
  lumberInReach: boolean;
  retraining: Goods | null;
  researchAge: number;
  researchThresholds: readonly [number, number, number];
  goldPerResearchDie: number;
  /** For 1 star and for 3. */
  foodPerFarmTended: readonly [number, number];
  cattlePerMilk: readonly [number, number];
  grazersPerFarm: number;
  marketBonus: number;
  extraMovement: number;
  /** Whether half a point of refreshed Power waits for the next refresh, or rounds up. */
  carriesHalfPower: boolean;
  /** Turns still played once a god has the xp for victory. */
  finalTurns: number;
  turnLimit: number;
  /** Whether a god may work rites for Power. */
  miracles: boolean;
}

const FREE_STAR_ROLLS: RollId[] = ["gatherFood", "gatherResources", "lumber", "mine", "fish", "build", "research"];

const TABLE = {
  standard: {
    name: "Standard",
    text: "A brisker and better-fed game, with earlier research and miracles.",
    effects: FREE_STAR_ROLLS.map((roll) => ({ kind: "stars", roll, add: 1 })),
    maxGatheringDice: 4,
    foodPerDeerHunter: 4,
    gatherByStrength: true,
    buildByBestStats: true,
    racesWithTwoTraits: ["human", "dwarf", "halfling"],
    wonderCost: { wood: 20, stone: 20, gold: 5 },
    lumberInReach: true,
    retraining: { food: 2 },
    researchAge: BRONZE_AGE,
    researchThresholds: [30, 90, 180],
    goldPerResearchDie: 3,
    foodPerFarmTended: [2, 4],
    cattlePerMilk: [1, 1],
    grazersPerFarm: 3,
    marketBonus: 2,
    extraMovement: 1,
    carriesHalfPower: true,
    finalTurns: 3,
    turnLimit: 45,
    miracles: true,
  },
  original: {
    name: "Original",
    text: "The rulebook's own numbers: longer, hungrier and less fair.",
    effects: [],
    maxGatheringDice: null,
    foodPerDeerHunter: 3,
    gatherByStrength: false,
    buildByBestStats: false,
    racesWithTwoTraits: [],
    wonderCost: {},
    lumberInReach: false,
    retraining: null,
    researchAge: CLASSICAL_AGE,
    researchThresholds: [50, 150, 300],
    goldPerResearchDie: 10,
    foodPerFarmTended: [1, 2],
    cattlePerMilk: [3, 2],
    grazersPerFarm: 0,
    marketBonus: 0,
    extraMovement: 0,
    carriesHalfPower: false,
    finalTurns: 0,
    turnLimit: 80,
    miracles: false,
  },
} as const satisfies Record<string, RuleSet>;

export type RuleSetId = keyof typeof TABLE;
export const RULE_SETS: Record<RuleSetId, RuleSet> = TABLE;
