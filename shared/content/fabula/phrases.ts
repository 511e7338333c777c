import type { AttributePair, DamageType, Status } from "../../vocabulary/fabula/basics.ts";
import type { MoveCheck, MoveEffect } from "../../vocabulary/fabula/moves.ts";
import type { Boon, Perks } from "../../vocabulary/fabula/perks.ts";

// Short ways to write the effects and checks that the tables use most.

export const NIMBLE = ["dexterity", "dexterity"] as const;
export const KEEN = ["dexterity", "insight"] as const;
export const BALANCED = ["dexterity", "might"] as const;
export const STRONG = ["might", "might"] as const;
export const STUBBORN = ["might", "willpower"] as const;
export const WILFUL = ["insight", "willpower"] as const;
export const LEARNED = ["insight", "insight"] as const;

/** The High Roll plus `amount`. */
export const blow = (amount: number, type: DamageType | "chosen") =>
  ({ kind: "damage", amount, type, roll: "high" }) as const;

export const damage = (amount: number, type: DamageType | "chosen") => ({ kind: "damage", amount, type }) as const;

export const heal = (amount: number): MoveEffect => ({ kind: "recover", pool: "hp", amount });

export const refresh = (amount: number): MoveEffect => ({ kind: "recover", pool: "mp", amount });

export const afflict = (status: Status | "chosen") => ({ kind: "status", status }) as const;

export const boon = (name: string, perks: Perks, more: Partial<Boon> = {}) =>
  ({ kind: "boon", boon: { name, lasts: "scene", perks, ...more } }) as const;

export const against = (target: MoveCheck["against"], attributes: AttributePair, bonus = 0): MoveCheck => ({
  attributes,
  bonus,
  against: target,
});
