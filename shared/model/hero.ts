import type { DungeonId } from "../content/fabula/dungeons.ts";
import type { ConflictEncounter, ConflictReward } from "../content/fabula/encounter.ts";
import type { ConflictEncounterId } from "../content/fabula/encounters.ts";
import type { VillainId, VillainStage } from "../content/fabula/villains.ts";
import type { InventionId } from "../content/inventions.ts";
import type { Units } from "../content/units.ts";
import type { Hex } from "../kernel/hex.ts";
import type { Ending, Fate } from "../resolvers/fabula/types.ts";
import type { Character } from "./character.ts";
import type { Party } from "./god.ts";
import type { HeroSheet } from "./hero-sheet.ts";
import type { Prowess } from "./prowess.ts";

/** A god's one hero, who eats nothing and does no work. */
export interface Hero {
  sheet: HeroSheet;
  character: Character;
  prowess: Prowess;
  /** The party that they travel with, or null when alone. */
  party: number | null;
  /** When alone, they march as this party of nobody. */
  alone: Party | null;
  levelsOwed: number;
  /** A conflict gives them something to feel, and the next rest lets it become a Bond. */
  bonding: "none" | "stirred" | "ready";
  project: { invention: InventionId; progress: number } | null;
}

/** All that the gods know of one conflict before it begins. */
export interface Bout extends Pick<ConflictEncounter, "name" | "text" | "level" | "terrains" | "reward"> {
  /** Of its leader, where it does not go by the icon of its kind. */
  icon: string | null;
  hasVillain: boolean;
}

/** One of the tables', or the face of one that a GM has composed. */
export type BoutRef = ConflictEncounterId | Bout;

/** All that the gods know of a dungeon. */
export interface DungeonFace extends Pick<Bout, "name" | "text" | "level" | "reward"> {
  rooms: number;
  danger: { name: string; size: number };
}

/** A site that is settled by a conflict. */
export type Peril =
  | { kind: "conflict"; encounter: BoutRef }
  | { kind: "dungeon"; dungeon: DungeonId | DungeonFace }
  | { kind: "villain"; villain: VillainId; stage: VillainStage; haunts: number; clock: number };

/** How far a god's people have come through a dungeon. It keeps if they leave. */
export interface Delve {
  site: number;
  room: number;
  danger: number;
}

/** Where a conflict is fought, and against what. */
export interface Venue {
  site: number;
  hex: Hex;
  peril: Peril;
  encounter: BoutRef;
  /** The dungeon's danger has found them: this fight clears no room. */
  isAmbush: boolean;
}

/** What a god may know of the conflict under way, beside its view. */
export interface Adventure extends Venue {
  /** The party, or the hero's own party of nobody. */
  party: number;
  /** Conflicts begun in this visit, which keys their dice. */
  bout: number;
  result: AdventureResult | null;
}

export interface AdventureResult extends Ending {
  lost: Units;
  rewards: ConflictReward[];
  levels: number;
  /** The hero's name and fate, if they fell. */
  fallen: { name: string; fate: Fate; coinsLost: number } | null;
  villain: "escaped" | "destroyed" | null;
  isCleared: boolean;
}

/** What a travel roll has turned up. */
export interface Omen {
  omen: "danger" | "discovery";
  hex: Hex;
  die: number;
  face: number;
}

/** A Villain between meetings. It never leaves the server. */
export interface Nemesis {
  villain: VillainId;
  haunts: number;
  stage: VillainStage;
  ultima: number;
  /** How often it has been driven off. */
  meetings: number;
  /** The turn on which it next appears; null while on the map, and once destroyed. */
  returns: number | null;
}

export interface VillainMeeting {
  villain: VillainId;
  ultima: number;
  hasAscended: boolean;
  fate: AdventureResult["villain"];
}
