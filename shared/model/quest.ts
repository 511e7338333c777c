import { type Ambition, ambitionScript } from "../content/quests/ambitions.ts";
import type { QuestScript } from "../content/quests/script.ts";
import { STORIES, type StoryId } from "../content/quests/stories.ts";

export type QuestSource = { kind: "story"; story: StoryId } | { kind: "written"; script: QuestScript } | Ambition;

export interface Quest {
  id: number;
  of: QuestSource;
  state: "offered" | "open" | "done" | "failed" | "passed";
  /** The last turn on which it can be taken, or be done. Once it has ended, the turn on which it did. */
  due: number | null;
  /** Turns of a stay so far, or the measure as it was when the quest was taken. */
  mark: number;
  /** The GM's, to be carried out as the turn closes. */
  verdict: "done" | "failed" | null;
}

export const questScript = (of: QuestSource): QuestScript =>
  of.kind === "story" ? STORIES[of.story] : of.kind === "written" ? of.script : ambitionScript(of);

export const isAmbition = (of: QuestSource): of is Ambition => of.kind !== "story" && of.kind !== "written";

/** A hero's own choice, of which they have one at a time. To fail it costs a Fabula Point. */
export const isChosen = (of: QuestSource): boolean => isAmbition(of) && of.kind !== "cure";

export const isLive = ({ state }: Quest): boolean => state === "offered" || state === "open";
