import type { Described } from "../../vocabulary/effects.ts";
import type { Goods } from "../../vocabulary/goods.ts";
import type { Fortune } from "../../vocabulary/trials.ts";
import type { ConflictReward } from "../fabula/encounter.ts";
import type { Measure } from "../goals.ts";
import type { TerrainId } from "../terrains.ts";
import type { Prize } from "../trials/script.ts";

export const QUEST_MEASURES = [
  "encounters",
  "hardEncounters",
  "buildings",
  "technologies",
  "population",
  "herds",
  "mammoths",
  "roads",
  "raids",
] as const satisfies readonly Measure[];

export type QuestMeasure = (typeof QUEST_MEASURES)[number];

/** The way to what a quest seeks. Only what is done after it is taken counts. */
export type QuestTask =
  | { kind: "more"; measure: QuestMeasure; count: number }
  /** Turns that the hero ends there. A terrain counts from on or beside it, away from home. */
  | { kind: "stay"; where: "home" | "away" | TerrainId; count: number }
  | { kind: "offering"; goods: Goods }
  /** Whatever its text says: the GM judges. */
  | { kind: "word" };

export interface QuestScript extends Described {
  task: QuestTask;
  /** From the turn on which it is taken. Null has no end. */
  turns: number | null;
  prize: Prize;
  reward: ConflictReward;
  loss: Omit<Fortune, "people">;
}

export const QUEST_LIMITS = { open: 6, remembered: 12, turns: 30, count: 20 };
/** The first turn with a story on offer, the turns that an offer stands, and those from one's end to the next. */
export const STORY_PACE = { first: 5, offered: 3, pause: 3 };

export const more = (measure: QuestMeasure, count = 1): QuestTask => ({ kind: "more", measure, count });
export const stay = (where: Extract<QuestTask, { kind: "stay" }>["where"], count = 1): QuestTask => ({
  kind: "stay",
  where,
  count,
});
export const offering = (goods: Goods): QuestTask => ({ kind: "offering", goods });
