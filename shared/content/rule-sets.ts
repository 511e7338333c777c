import { type Counts, entriesOf } from "../kernel/counts.ts";
import type { Described, Effect, RollId } from "../vocabulary/effects.ts";
import type { Goods } from "../vocabulary/goods.ts";
import { BRONZE_AGE, CLASSICAL_AGE } from "./ages.ts";
import { BUILDINGS, type BuildingId } from "./buildings.ts";
import { GOALS, type GoalId } from "./goals.ts";
import { RACE_GIFTS, type RaceGift } from "./race-gifts.ts";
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
  /** Whether each race has its gift. */
  gifts: boolean;
  /** Where a goal pays other than its own xp. One that pays nothing is not in play. */
  goalXp: Counts<GoalId>;
  /** Raising life costs this for each point of it. */
  foodPerLife: number;
  wonderCost: Goods;
  /** The share of the rulebook's pace at which a wonder rises. */
  wonderPace: number;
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

const FREE_STARS: Counts<RollId> = {
  gatherFood: 1,
  gatherResources: 1,
  lumber: 1,
  mine: 1,
  tend: 1,
  fish: 2,
  build: 1,
  research: 1,
};

const TABLE = {
  standard: {
    name: "Standard",
    text: "A brisker and better-fed game, with earlier research, miracles, racial gifts and more goals.",
    effects: entriesOf(FREE_STARS).map(([roll, add]) => ({ kind: "stars", roll, add })),
    maxGatheringDice: 4,
    foodPerDeerHunter: 4,
    gatherByStrength: true,
    buildByBestStats: true,
    racesWithTwoTraits: ["human", "dwarf", "halfling"],
    gifts: true,
    goalXp: {
      threeBuildings: 2,
      sixBuildings: 4,
      storedTimber: 2,
      fiveTrades: 2,
      wonder: 4,
      wholeField: 2,
      everyField: 1,
      fiveSoldiers: 1,
      storedGold: 1,
      twoVillages: 1,
      tenPeople: 2,
      bronzeRaid: 3,
    },
    foodPerLife: 2,
    wonderCost: { wood: 30, stone: 30, gold: 10 },
    wonderPace: 0.5,
    lumberInReach: true,
    retraining: { food: 2 },
    researchAge: BRONZE_AGE,
    researchThresholds: [30, 90, 180],
    goldPerResearchDie: 1,
    foodPerFarmTended: [2, 4],
    cattlePerMilk: [1, 1],
    grazersPerFarm: 3,
    marketBonus: 3,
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
    gifts: false,
    goalXp: { greatPeople: 0, highway: 0, merchant: 0, learning: 0, warlord: 0, legend: 0 },
    foodPerLife: 5,
    wonderCost: {},
    wonderPace: 1,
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

export const goalXp = (rules: RuleSet, goal: GoalId): number => rules.goalXp[goal] ?? GOALS[goal].xp;

/** The percent that each builder adds for each star. */
export const buildRate = (rules: RuleSet, kind: BuildingId): number =>
  BUILDINGS[kind].rate * (kind === "wonder" ? rules.wonderPace : 1);

export const giftOf = (rules: RuleSet, race: RaceId): RaceGift | null => (rules.gifts ? RACE_GIFTS[race] : null);
