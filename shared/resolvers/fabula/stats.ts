import {
  type Affinities,
  type Affinity,
  type Attribute,
  type AttributePair,
  type DamageType,
  LARGEST_DIE,
  type Side,
  SMALLEST_DIE,
  STATUS_ATTRIBUTES,
} from "../../vocabulary/fabula/basics.ts";
import type { Participant } from "../../vocabulary/fabula/participants.ts";
import type { Perk } from "../../vocabulary/fabula/perks.ts";
import type { Pair } from "./checks.ts";
import type { Combatant, Conflict, HeldBoon } from "./types.ts";

export function combatantIn(conflict: Conflict, id: string): Combatant {
  const combatant = conflict.combatants.find((other) => other.id === id);
  if (!combatant) throw new Error(`There is no combatant "${id}"`);
  return combatant;
}

export const standing = (conflict: Conflict, side: Side): Combatant[] =>
  conflict.combatants.filter((combatant) => combatant.side === side && combatant.out === null);

export const crisisOf = (maxHp: number): number => Math.floor(maxHp / 2);

export const inCrisis = ({ hp, maxHp }: Participant): boolean => hp <= crisisOf(maxHp);

export function boonPerk(boons: readonly HeldBoon[], perk: Perk): number {
  let total = 0;
  for (const boon of boons) total += boon.perks[perk] ?? 0;
  return total;
}

export const perkOf = (combatant: Combatant, perk: Perk): number =>
  (combatant.perks[perk] ?? 0) + boonPerk(combatant.boons, perk);

/** An attribute's die as it is now, after statuses and boons. */
type Roller = Pick<Combatant, "attributes" | "statuses" | "boons">;

export function dieOf(combatant: Roller, attribute: Attribute): number {
  let steps = boonPerk(combatant.boons, attribute);
  for (const status of combatant.statuses) if (STATUS_ATTRIBUTES[status].includes(attribute)) steps--;
  return Math.max(SMALLEST_DIE, Math.min(LARGEST_DIE, combatant.attributes[attribute] + 2 * steps));
}

export const diceOf = (combatant: Roller, attributes: AttributePair): Pair => [
  dieOf(combatant, attributes[0]),
  dieOf(combatant, attributes[1]),
];

export function defenceOf(combatant: Combatant, defence: "defense" | "magicDefense"): number {
  const isMagic = defence === "magicDefense";
  const base = isMagic ? dieOf(combatant, "insight") : (combatant.armour ?? dieOf(combatant, "dexterity"));
  const shield = combatant.loadouts[combatant.loadout]?.perks[defence] ?? 0;
  const floor = boonPerk(combatant.boons, isMagic ? "magicDefenseFloor" : "defenseFloor");
  return Math.max(floor, base + shield + perkOf(combatant, defence));
}

export const isHindered = (combatant: Combatant): boolean => boonPerk(combatant.boons, "hindered") > 0;

/** A flyer comes down when slowed, hindered or in Crisis, so that a side with no bows is never helpless. */
export const isFlying = (combatant: Combatant): boolean =>
  perkOf(combatant, "flying") > 0 &&
  !isHindered(combatant) &&
  !inCrisis(combatant) &&
  !combatant.statuses.includes("slow");

/** A Bond with the people is with one's own, and not with an ally's. */
export const isStrangeWarband = (holder: Participant, other: Participant): boolean =>
  other.role === "warband" && other.patron !== holder.patron;

export const bondWith = (holder: Participant, other: Participant): number =>
  isStrangeWarband(holder, other) ? 0 : (holder.bonds.find((bond) => bond.with === other.kind)?.feelings.length ?? 0);

interface Shielded {
  affinities: Affinities;
  boons: readonly HeldBoon[];
  guarding: boolean;
}

/** Absorption beats immunity, which beats the rest; resistance and vulnerability cancel out. */
export function affinityOf(target: Shielded, type: DamageType): Affinity {
  const innate = target.affinities[type] ?? "normal";
  if (innate === "absorbs" || innate === "immune") return innate;
  if (!target.guarding && !target.boons.some(({ resists }) => resists.includes(type))) return innate;
  return innate === "vulnerable" ? "normal" : "resistant";
}

const FACTORS: Record<Affinity, number> = { vulnerable: 2, normal: 1, resistant: 0.5, immune: 0, absorbs: -1 };

/** The HP that damage takes away: negative when it is absorbed. */
export const afterAffinity = (amount: number, affinity: Affinity): number =>
  Math.floor(Math.max(0, amount) * FACTORS[affinity]);
