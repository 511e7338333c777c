import type { Described } from "../effects.ts";
import type { AttributePair, Side } from "./basics.ts";
import type { MoveEffect } from "./moves.ts";

export const OPPORTUNITIES = ["advantage", "affliction", "bonding", "lostItem", "progress", "scan"] as const;
export type Opportunity = (typeof OPPORTUNITIES)[number];

export interface Approach {
  name: string;
  attributes: AttributePair;
}

/** A clock that its owner fills, and the other side empties, with the Objective action. */
export interface Objective extends Described {
  owner: Side;
  size: number;
  difficulty: number | "opposed";
  approaches: readonly Approach[];
  /** Sections that fill by themselves as each round ends. */
  tick: number;
  /** A full clock wins the conflict, or does this to each of the owner's rivals. */
  payoff: "victory" | readonly Extract<MoveEffect, { kind: "damage" | "status" | "boon" }>[];
  /** A GM has taken it away. It keeps its place, by which the log names it. */
  isGone?: boolean;
}

/** An encounter's answers to what a table would ask its GM. All of it is public. */
export interface Scene {
  /** From 1 to 3: the ground for guesses at what is not known of a foe. */
  level: number;
  hinder: AttributePair;
  objectives: readonly Objective[];
  /** Advantage is always on offer as well. */
  opportunities: readonly Opportunity[];
  /** Who has a surprise round, where that rule is on. */
  ambusher: Side | null;
}

export interface ConflictSettings {
  tactical: boolean;
  surprise: boolean;
  superiority: boolean;
  successAtCost: boolean;
}

export const STANDARD_SETTINGS: ConflictSettings = {
  tactical: false,
  surprise: false,
  superiority: false,
  successAtCost: false,
};
