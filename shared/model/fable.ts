import type { BuildingId, WallKind } from "../content/buildings.ts";
import type { VillainId } from "../content/fabula/villains.ts";
import type { UnitId } from "../content/units.ts";
import type { WonderId } from "../content/wonders.ts";
import type { Hex } from "../kernel/hex.ts";
import type { Outcome, Standing } from "./game.ts";

/** A game's history. It holds what happened, under the names of the time, and nothing is worked out again from rules. */

/** Every god and spectator hears of these. */
export const PUBLIC_EPISODES = [
  "age",
  "wonder",
  "nearVictory",
  "finalTurns",
  "truce",
  "leave",
  "betrayal",
  "out",
] as const;
/** Both `seat` and `other` know of these. */
export const MUTUAL_EPISODES = ["raidWon", "raidLost", "trade", "gift"] as const;

export type EpisodeKind =
  | (typeof PUBLIC_EPISODES)[number]
  | (typeof MUTUAL_EPISODES)[number]
  | ("founded" | "town" | "city" | "built" | "discovered" | "invented" | "tamed" | "met" | "miracle" | "ritual")
  | ("starved" | "froze" | "drowned" | "restarted" | "mammoth" | "find" | "lairWon" | "lairLost")
  | ("siegeHeld" | "siegeLost" | "perilWon" | "perilLost" | "ordealWon" | "ordealLost" | "sacrifice" | "heir")
  | ("villain" | "villainBack" | "scheme" | "villainFled" | "villainSlain");

/** One thing worth telling, which befell the people of `seat`. */
export interface Episode {
  kind: EpisodeKind;
  seat: number;
  other?: number;
  /** Of the age, place, foe or thing that it is about. */
  name?: string;
  hero?: string;
  /** How many died; for `finalTurns`, the last turn. */
  count?: number;
  hex?: Hex;
}

export const MEASURES = ["xp", "people", "soldiers", "buildings", "technologies", "goods", "explored"] as const;
export type Measure = (typeof MEASURES)[number];

export interface Town {
  name: string;
  rank: "village" | "town" | "city";
  hexes: readonly Hex[];
  walls: WallKind | null;
  buildings: readonly { kind: BuildingId; hex: Hex }[];
  wonders: readonly WonderId[];
}

/** A god's figures and people. */
export interface Realm extends Record<Measure, number> {
  age: number;
  bands: readonly { id: number; hex: Hex; unit: UnitId; people: number }[];
  towns: readonly Town[];
}

export interface Ground {
  terrain: readonly string[];
  roads: readonly Hex[];
  bridges: readonly Hex[];
  villains: readonly { hex: Hex; villain: VillainId; name: string }[];
}

/** The whole world at the close of a turn. */
export interface Scene {
  ground: Ground;
  /** By seat. */
  realms: readonly Realm[];
}

/** A scene without the towns and the parts of the ground that are as they were. */
export interface SceneChange {
  ground: Partial<Ground>;
  realms: readonly (Omit<Realm, "towns"> & Partial<Pick<Realm, "towns">>)[];
}

/** The record of one closed turn. Turn 0 is the beginning. */
export interface Leaf {
  turn: number;
  episodes: readonly Episode[];
  /** Null for a turn from before the game kept a history, of which only the annals tell. */
  scene: SceneChange | null;
}

/** What one reader may know of a closed turn. */
export interface ChronicleTurn {
  turn: number;
  episodes: readonly Episode[];
  /** By seat. Empty where the turn has no scene. */
  xp: readonly number[];
}

/** The whole of a finished game. */
export interface Replay {
  seed: string;
  standings: readonly Standing[];
  outcome: Outcome;
  /** The god of whoever asked, if they played one. */
  seat: number | null;
  leaves: readonly Leaf[];
}
