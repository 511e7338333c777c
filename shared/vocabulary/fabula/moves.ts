import type { Described } from "../effects.ts";
import type { AttributePair, DamageType, Status } from "./basics.ts";
import type { Boon } from "./perks.ts";

/** In the order of the menu. */
export const ACTION_KINDS = [
  "attack",
  "spell",
  "skill",
  "guard",
  "hinder",
  "study",
  "inventory",
  "objective",
  "equipment",
  "move",
  "flee",
  "opportunity",
] as const;
export type ActionKind = (typeof ACTION_KINDS)[number];

export interface DamageEffect {
  kind: "damage";
  amount: number;
  type: DamageType | "chosen";
  /** Adds the High Roll, or trades it for something else: then it adds nothing, or the Low Roll in tactical play. */
  roll?: "high" | "traded";
  /** The user regains half of the damage as HP. */
  drains?: true;
}

/** All that a move can do. "chosen" stands for the option picked with the move. */
export type MoveEffect =
  | DamageEffect
  | { kind: "recover"; pool: "hp" | "mp" | "ip"; amount: number }
  | { kind: "sap"; amount: number }
  | { kind: "status"; status: Status | "chosen" }
  | { kind: "cure"; status: "chosen" | "all" }
  | { kind: "boon"; boon: Boon }
  | { kind: "dispel" }
  | { kind: "dismiss" }
  /** One of these, by a roll. */
  | { kind: "gamble"; outcomes: readonly MoveEffect[] }
  /** Learns as much as a Study of this total; without one, as much as the check allows. */
  | { kind: "study"; total?: number }
  | { kind: "scan" }
  /** Fills the side's own clock or empties the other's, by `sections` or else by the margin of the check. */
  | { kind: "clock"; clock: number; sections?: number }
  /** Sends away a foe in Crisis who is no Villain. */
  | { kind: "sway" }
  | { kind: "bond" }
  | { kind: "guard" }
  | { kind: "equip" }
  | { kind: "flee" }
  | { kind: "advance" }
  | { kind: "withdraw" }
  | { kind: "reorder" };

export interface Cost {
  hp?: number;
  mp?: number;
  ip?: number;
  /** Fabula Points, or a Villain's Ultima Points. */
  points?: number;
}

export interface MoveCheck {
  attributes: AttributePair;
  bonus: number;
  /** A defence, a fixed Difficulty, the ablest rival's roll, or the next tier of Study. */
  against: "defense" | "magicDefense" | "opposed" | "open" | number;
}

/** Anything that a combatant can do: an attack, a spell, a skill, an item or a common action. */
export interface Move extends Described {
  id: string;
  kind: ActionKind;
  /** "ally" includes the user and "other" does not. "allies" and "rivals" take the whole side without a choice. */
  target: "self" | "ally" | "other" | "rival" | "allies" | "rivals";
  /** What happens to each target that it reaches. */
  effects: readonly MoveEffect[];
  /** What happens to the user if it reaches anyone. */
  after?: readonly MoveEffect[];
  /** How many targets it may take, if more than one. MP are paid for each when `perTarget` is set. */
  most?: number;
  cost?: Cost;
  perTarget?: true;
  check?: MoveCheck;
  /** "long" is ranged, and also carries to Long range in tactical play. */
  reach?: "melee" | "ranged" | "long";
  /** Damage types, statuses or loadouts, of which the user picks one. */
  options?: readonly string[];
  /** It does not use up the turn. */
  free?: true;
  limit?: "round" | "conflict";
  /** The name of a boon that the user must have. */
  requires?: string;
  summons?: true;
  /** The other hand's attack, made straight after. */
  second?: Move;
}
