import type { Random } from "../../kernel/random.ts";
import type { DamageType, Side } from "../../vocabulary/fabula/basics.ts";
import type { Move } from "../../vocabulary/fabula/moves.ts";
import type { Lore, Participant } from "../../vocabulary/fabula/participants.ts";
import type { Perks } from "../../vocabulary/fabula/perks.ts";
import type { ConflictSettings, Scene } from "../../vocabulary/fabula/scene.ts";
import type { Check } from "./checks.ts";
import type { LogEntry } from "./log.ts";
import type { Act } from "./schema.ts";

/** The dice for the nth roll of one conflict, so that a saved conflict resumes with the same luck. */
export type ConflictDice = (step: number) => Random;

/** How someone came to leave the conflict. */
export type Fate = "defeated" | "surrendered" | "sacrificed" | "escaped" | "fled" | "swayed";

export interface HeldBoon {
  name: string;
  source: string;
  /** The whole conflict, one check, or the last round in which it holds. */
  until: "scene" | "check" | number;
  perks: Perks;
  resists: DamageType[];
  imbues: DamageType | null;
}

export interface Combatant extends Participant {
  side: Side;
  patron: number;
  loadout: number;
  boons: HeldBoon[];
  turnsLeft: number;
  acted: boolean;
  guarding: boolean;
  covering: string | null;
  /** Rivals within Close range this round. */
  engaged: string[];
  /** Limited moves and perks used up, for the conflict and for this round. */
  used: string[];
  usedThisRound: string[];
  /** HP lost since the start, less HP regained: what anyone watching could count. */
  wounds: number;
  ascended: boolean;
  out: Fate | null;
  /** Tactical play: the initiative in force, the one for the next round, and the action that waits its turn. */
  place: number;
  nextPlace: number;
  posted: Act | null;
}

/** A move on its way: paid for, and not yet rolled. */
export interface Deed {
  actor: string;
  move: Move;
  targets: string[];
  option: string | null;
  /** From teamwork. */
  bonus: number;
  insist: Act["insist"] | null;
}

/** Rolled and seen, and not yet applied. */
export interface Roll {
  deed: Deed;
  check: Check;
  /** The total that it takes to reach each target. */
  needed: number[];
  bonded: boolean;
}

export type Prompt =
  | { kind: "turn"; side: Side; ready: string[] }
  | { kind: "roll"; side: Side; actor: string; roll: Roll }
  | { kind: "opportunity"; side: Side; actor: string }
  | { kind: "fall"; side: Side; actor: string };

export interface Ending {
  winner: Side;
  how: "defeat" | "clock" | "flight" | "sacrifice" | "stalemate" | "ruling" | "draw";
}

export interface ConflictSetup {
  heroes: readonly Participant[];
  foes: readonly Participant[];
  scene: Scene;
  settings: ConflictSettings;
  /** The most Power that each patron may spend. */
  power: readonly number[];
  /** What the heroes know already. */
  lore: Lore;
}

export interface Conflict {
  scene: Scene;
  settings: ConflictSettings;
  combatants: Combatant[];
  /** Filled sections of each of the scene's objectives. */
  clocks: number[];
  /** 0 is a surprise round. */
  round: number;
  first: Side;
  next: Side;
  /** Whoever has taken a free action and must now finish their turn. */
  acting: string | null;
  /** Superiority Points: the heroes' if positive, the foes' if negative. */
  superiority: number;
  /** What each patron may still spend. */
  power: number[];
  lore: Lore;
  /** By kind of foe, the highest tier of Study that a GM allows. */
  studyCaps?: Record<string, number>;
  agenda: Deed[];
  /** Those with an opportunity to spend. */
  owed: string[];
  rolls: number;
  /** Null once the conflict is over. */
  prompt: Prompt | null;
  ending: Ending | null;
  log: LogEntry[];
}
