import type { GoalId } from "../content/goals.ts";
import type { FieldId } from "../content/technologies.ts";
import type { WonderId } from "../content/wonders.ts";
import type { Counts } from "../kernel/counts.ts";

/** What a god cares for. */
export interface Leaning {
  /** The goals that it goes out of its way for, with the share of their work that it minds. */
  favours: Counts<GoalId>;
  /** Best first. */
  fields: readonly FieldId[];
  wonders: readonly WonderId[];
  /** The soldiers that it keeps when no goal and no danger calls for them. */
  guards: number;
  /** What a turn of truce is worth to it for its own sake. Negative for one who would rather have a free hand. */
  peace: number;
  /** Multiplies what its hero stands to gain at a peril or a lair, and how far they will go for it. */
  daring: number;
  /** Multiplies what research is worth. */
  curiosity: number;
  /** The odds and the gain below which it does not raid. */
  raids: { leastWin: number; leastGain: number };
}

/** How well a god plans. */
export interface Skill {
  /** The most turns that it will wait for a purchase to repay itself. */
  foresight: number;
  goalsAtOnce: number;
}

export type Mind = Leaning & Skill;

export const BEST_SKILL: Skill = { foresight: 30, goalsAtOnce: 3 };

/** The player's advisor plans as well as any rival, and leans no way. */
export const ADVISOR: Mind = {
  ...BEST_SKILL,
  favours: {},
  // Business leads because Taxation pays for a wonder, and Science follows for Machinery.
  fields: ["business", "science", "culture", "invention"],
  wonders: ["greatLibrary", "hangingGardens", "stoneArmy", "pyramid", "towerToHeaven", "titan", "colosseum"],
  guards: 2,
  peace: 0.05,
  daring: 1,
  curiosity: 1,
  raids: { leastWin: 0.9, leastGain: 15 },
};
