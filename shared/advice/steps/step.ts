import type { InventionId } from "../../content/inventions.ts";
import type { RiteId } from "../../content/rites.ts";
import type { TaskId } from "../../content/tasks.ts";
import type { FieldId } from "../../content/technologies.ts";
import type { Hex } from "../../kernel/hex.ts";
import type { View } from "../../model/game.ts";
import type { Site } from "../../model/land.ts";
import type { GearChange } from "../../rules/adventure/outfit.ts";
import type { Worker } from "../../rules/adventure/rites.ts";
import { type Command, check } from "../../rules/commands.ts";
import type { Yield } from "../../rules/work/yields.ts";
import type { Resource } from "../../vocabulary/goods.ts";
import type { Outlook } from "../outlook.ts";
import type { Purchase, Purpose } from "../plan/wish.ts";

/** Why a step is worth taking. */
export type Reason =
  | { kind: "purchase"; purchase: Purchase; purpose: Purpose }
  | { kind: "market"; give: Resource; get: Resource }
  | Study
  | { kind: "errand"; site: Site; stage: Stage }
  | { kind: "offer"; accept: boolean; isPact: boolean }
  | { kind: "star"; stars: number; task: TaskId; gain: Yield }
  | HeroReason
  | { kind: PlainReason };

/** `toGo` is the points that the field lacks for its next discovery. */
export interface Study {
  kind: "study";
  field: FieldId;
  aim: "first" | "mastery" | "breadth" | "nearest";
  toGo: number;
}

export type Stage = "muster" | "march" | "enter";

export type HeroCare = "tent" | "reunion" | "bond" | "grudge" | "rally" | "games";

export type QuestCare = "take" | "offer" | "aspire" | "mend";

/** `hero` is the hero's name. */
export type HeroReason =
  | { kind: "quest"; hero: string; site: Extract<Site, { kind: "peril" | "ordeal" }>; stage: Stage }
  | { kind: "hero"; hero: string; care: HeroCare }
  | { kind: "questLog"; care: QuestCare; name: string }
  | { kind: "outfit"; hero: string; change: GearChange }
  | { kind: "invent"; invention: InventionId }
  | { kind: "rite"; rite: RiteId; by: Worker };

export type PlainReason =
  | "seekSite"
  | "foundVillage"
  | "musterSettlers"
  | "packSettlers"
  | "sendSettlers"
  | "packTamer"
  | "walk"
  | "comeHome"
  | "rejoin"
  | "fund"
  | "thrift"
  | "feast"
  | "fast"
  | "summon"
  | "insight"
  | "cull";

export interface Step {
  command: Command;
  reason: Reason;
  hex: Hex | null;
}

/** Looks at one side of a people's affairs, and gives a legal step if there is one worth taking. */
export type Adviser = (outlook: Outlook) => Step | null;

export const ifLegal = (view: View, command: Command, reason: Reason, hex: Hex | null = null): Step | null =>
  check(view, command).ok ? { command, reason, hex } : null;

export function firstOf<Item, Found>(items: Iterable<Item>, find: (item: Item) => Found | null): Found | null {
  for (const item of items) {
    const found = find(item);
    if (found) return found;
  }
  return null;
}
