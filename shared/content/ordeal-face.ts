import type { Described } from "../vocabulary/effects.ts";
import type { ConflictReward, EncounterLevel } from "./fabula/encounter.ts";
import type { TerrainId } from "./terrains.ts";

/** What the map knows of an ordeal of any kind. */
export interface OrdealFace extends Described {
  level: EncounterLevel;
  /** Where it is at home. */
  terrains: readonly TerrainId[];
  icon: string;
  reward: ConflictReward;
}
