import type { Described } from "../../vocabulary/effects.ts";
import type { Scene } from "../../vocabulary/fabula/scene.ts";
import type { Reward } from "../encounters.ts";
import type { TerrainId } from "../terrains.ts";
import type { CreatureId } from "./creatures.ts";
import type { GearId } from "./gear.ts";
import type { VillainId, VillainStage } from "./villains.ts";

/** Coins and gear go to the hero, and the rest to the people. */
export interface ConflictReward extends Reward {
  coins?: number;
  gear?: GearId;
}

export type EncounterLevel = 1 | 2 | 3;

export interface ConflictEncounter extends Described, Scene {
  level: EncounterLevel;
  terrains: readonly TerrainId[];
  foes: readonly CreatureId[];
  villain?: { id: VillainId; stage: VillainStage };
  reward: ConflictReward;
}
