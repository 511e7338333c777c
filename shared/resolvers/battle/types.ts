import type { Random } from "../../kernel/random.ts";
import type { Stance } from "../../vocabulary/stances.ts";

export interface Fighter {
  /** A unit or beast id; the resolver only passes it on. */
  kind: string;
  life: number;
  /** Dice in close combat. */
  melee: number;
  /** Dice shot every round, over walls too. */
  ranged: number;
  /** Dice thrown once, before the first round. */
  thrown: number;
  /** One more melee die in the first round. */
  charges: boolean;
  /** Stars taken from each of its rolls. */
  penalty: number;
}

export interface Army {
  /** Cheapest first, which is the order in which they take wounds. */
  fighters: Fighter[];
  initiative: number;
  endurance: number;
  /** Dice to save one of the fallen; 0 without Medicine. */
  medicine: number;
  wall: number;
  stance: Stance;
  /** The most Power that this side may spend. */
  power: number;
}

/** 0 attacks, 1 defends. */
export type Side = 0 | 1;

export type BattleRollKind = "initiative" | "volley" | "attack" | "retreat" | "medicine";

export interface BattleRoll {
  side: Side;
  kind: BattleRollKind;
  faces: string;
  /** Stars so far, Power included. */
  stars: number;
  /** How many of those stars a wall would stop. */
  blockable: number;
  power: number;
  /** The stars it takes to succeed; 0 for a blow. */
  needed: number;
}

export interface BattleStep extends BattleRoll {
  /** Each side's remaining life, fighter by fighter, and the defender's wall, after this step. */
  life: [number[], number[]];
  wall: number;
}

export interface Battle {
  armies: [Army, Army];
  life: [number[], number[]];
  wall: number;
  first: Side;
  /** Turns taken by both sides; the first two are the spear volleys. */
  turns: number;
  /** A side whose retreat failed: it leaves after one more blow. */
  escaping: Side | null;
  healed: [boolean, boolean];
  powerSpent: [number, number];
  /** Rolled and seen, and not yet applied. Null once the battle is over. */
  pending: BattleRoll | null;
  steps: BattleStep[];
  winner: Side | null;
}

export type BattleChoice = "accept" | "intervene" | "retreat";

/** The dice for the nth roll of one battle, so that a saved battle resumes with the same luck. */
export type BattleDice = (step: number) => Random;

/** What both sides may know afterwards: no stances and no budgets. */
export interface BattleRecord {
  fighters: [{ kind: string; life: number }[], { kind: string; life: number }[]];
  wall: number;
  steps: BattleStep[];
  winner: Side | null;
}
