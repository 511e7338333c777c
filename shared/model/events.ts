import type { BuildingId } from "../content/buildings.ts";
import type { EncounterId } from "../content/encounters.ts";
import type { GoalId } from "../content/goals.ts";
import type { TechnologyId } from "../content/technologies.ts";
import type { Units } from "../content/units.ts";
import type { WonderId } from "../content/wonders.ts";
import type { Hex } from "../kernel/hex.ts";
import type { BattleRecord } from "../resolvers/battle/types.ts";
import type { Goods, Wares } from "../vocabulary/goods.ts";

/** Told to every god. */
export type PublicEvent =
  | { kind: "age"; seat: number; age: number }
  | { kind: "wonder"; seat: number; wonder: WonderId }
  | { kind: "nearVictory"; seat: number }
  | { kind: "finalTurns"; seat: number; lastTurn: number }
  | { kind: "out"; seat: number };

/** Told only to the god in whose journal it is written. */
export type GameEvent =
  | PublicEvent
  | { kind: "worked"; hex: Hex; gained: Goods }
  | { kind: "boats"; hex: Hex; built: number; sunk: number }
  | { kind: "built"; hex: Hex; building: BuildingId }
  | { kind: "building"; hex: Hex; building: BuildingId; progress: number }
  | { kind: "founded"; hex: Hex; name: string }
  | { kind: "expanded"; hex: Hex }
  | { kind: "claimLost"; hex: Hex; refund: Goods }
  | { kind: "wonderLost"; hex: Hex; wonder: WonderId }
  | { kind: "tamed"; hex: Hex; gained: Goods }
  | { kind: "herdLost"; hex: Hex }
  | { kind: "arrived"; hex: Hex }
  | { kind: "blocked"; hex: Hex }
  | { kind: "forded"; hex: Hex; lost: Units }
  | { kind: "starved" | "froze"; hex: Hex; lost: Units }
  | { kind: "animalsStarved"; hex: Hex; lost: Goods }
  | { kind: "feast" }
  | { kind: "hunt"; hex: Hex; quarry: "boar" | "mammoth"; food: number; lost: Units; battle: BattleRecord | null }
  | { kind: "encounter"; hex: Hex; encounter: EncounterId; won: boolean; lost: Units; battle: BattleRecord | null }
  | { kind: "raid"; hex: Hex; attacker: number; defender: number; loot: Goods; battle: BattleRecord }
  | { kind: "raidMissed"; hex: Hex; seat: number }
  | { kind: "traded"; seat: number; gave: Wares; got: Wares }
  | { kind: "offerEnded"; seat: number; how: "declined" | "lapsed" | "withdrawn" }
  | { kind: "discovered"; technology: TechnologyId }
  | { kind: "goal"; goal: GoalId; xp: number }
  | { kind: "powerReturned"; power: number }
  | { kind: "restarted"; hex: Hex };
