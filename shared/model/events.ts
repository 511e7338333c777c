import type { BuildingId } from "../content/buildings.ts";
import type { EncounterRef } from "../content/encounters.ts";
import type { VillainId, VillainStage } from "../content/fabula/villains.ts";
import type { GoalId } from "../content/goals.ts";
import type { InventionId } from "../content/inventions.ts";
import type { RiteId } from "../content/rites.ts";
import type { TechnologyId } from "../content/technologies.ts";
import type { Units } from "../content/units.ts";
import type { LineId } from "../content/voices.ts";
import type { WonderId } from "../content/wonders.ts";
import type { Hex } from "../kernel/hex.ts";
import type { BattleRecord } from "../resolvers/battle/types.ts";
import type { Duel } from "../resolvers/duel/types.ts";
import type { Check } from "../resolvers/fabula/checks.ts";
import type { Goods, Wares } from "../vocabulary/goods.ts";
import type { Pact } from "./dealings.ts";
import type { AdventureResult, BoutRef, Omen } from "./hero.ts";
import type { OrdealResult } from "./ordeal.ts";

/** Told to every god. */
export type PublicEvent =
  | { kind: "age"; seat: number; age: number }
  | { kind: "wonder"; seat: number; wonder: WonderId }
  | { kind: "nearVictory"; seat: number }
  | { kind: "finalTurns"; seat: number; lastTurn: number }
  | { kind: "pact"; pact: Pact }
  | { kind: "betrayal"; seat: number; victim: number }
  | { kind: "out"; seat: number };

export type HeroEvent =
  | { kind: "conflict"; hex: Hex; encounter: BoutRef; result: AdventureResult; allies?: number[] }
  | { kind: "ordeal"; hex: Hex; name: string; result: OrdealResult }
  | { kind: "quest"; name: string; result: OrdealResult }
  | { kind: "questOffered"; name: string }
  | { kind: "rallied"; hex: Hex; encounter: BoutRef; allies: number[] }
  | { kind: "rallyLapsed"; hex: Hex }
  | { kind: "uncovered"; hex: Hex; name: string }
  | { kind: "ambushed"; hex: Hex }
  | ({ kind: "omen" } & Omen)
  | { kind: "ritual"; hex: Hex; rite: RiteId; check: Check; needed: number; success: boolean }
  | { kind: "miracle"; hex: Hex; rite: RiteId }
  | { kind: "landChanged"; hex: Hex; rite: RiteId; success: boolean }
  | { kind: "invented"; invention: InventionId }
  | { kind: "villainAppeared"; hex: Hex; villain: VillainId; stage: VillainStage; isBack: boolean }
  | { kind: "scheme"; hex: Hex; villain: VillainId; stage: VillainStage; lost: Goods; power: number; spoiled: boolean };

/** Told only to the god in whose journal it is written. */
export type GameEvent =
  | PublicEvent
  | HeroEvent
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
  | { kind: "encounter"; hex: Hex; encounter: EncounterRef; won: boolean; lost: Units; battle: BattleRecord | null }
  | { kind: "raid"; hex: Hex; attacker: number; defender: number; loot: Goods; battle: BattleRecord }
  | { kind: "championRaid"; hex: Hex; attacker: number; defender: number; loot: Goods; duel: Duel; notes: string[] }
  | { kind: "assault"; hex: Hex; encounter: EncounterRef; won: boolean; lost: Units; loot: Goods; battle: BattleRecord }
  | { kind: "raidMissed"; hex: Hex; seat: number }
  | { kind: "traded"; seat: number; gave: Wares; got: Wares }
  | { kind: "offerEnded"; seat: number; how: "declined" | "countered" | "lapsed" }
  | { kind: "pactEnded"; pact: Pact }
  | { kind: "spoke"; seat: number; line: LineId }
  | { kind: "discovered"; technology: TechnologyId }
  | { kind: "goal"; goal: GoalId; xp: number }
  | { kind: "powerReturned"; power: number }
  | { kind: "restarted"; hex: Hex };
