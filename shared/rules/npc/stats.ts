import { ULTIMA_POINTS } from "../../content/fabula/villains.ts";
import type { Npc, NpcAttack } from "../../model/npc.ts";
import { crisisOf } from "../../resolvers/fabula/stats.ts";

export interface NpcStats {
  hp: number;
  crisis: number;
  mp: number;
  initiative: number;
  defense: number;
  magicDefense: number;
  /** Turns in each round. */
  turns: number;
  /** Added to the check of every spell. */
  magic: number;
  ultima: number;
}

const turnsOf = ({ rank, turns }: Npc): number => (rank === "champion" ? turns : rank === "elite" ? 2 : 1);

/** What rank adds to initiative, and to the skill budget. */
export const rankBonus = (npc: Npc): number => (npc.rank === "champion" || npc.rank === "elite" ? turnsOf(npc) : 0);

/** The part of initiative that the dice give. */
export const naturalInitiative = ({ attributes }: Npc): number => (attributes.dexterity + attributes.insight) / 2;

const checkBonus = (npc: Npc, isSkilled: boolean): number =>
  Math.floor(npc.level / 10) + (isSkilled ? 3 : 0) + (npc.rank === "companion" ? npc.owner.skillLevel : 0);

function hpOf(npc: Npc): number {
  const { level, attributes, bonuses, owner } = npc;
  if (npc.rank === "companion") return owner.skillLevel * attributes.might + Math.floor(owner.level / 2) + bonuses.hp;
  return (2 * level + 5 * attributes.might + bonuses.hp) * turnsOf(npc);
}

function initiativeOf(npc: Npc): number {
  const burden = npc.armour?.initiative ?? 0;
  if (npc.rank === "vehicle") return burden;
  return naturalInitiative(npc) + npc.bonuses.initiative + (npc.skills.swift ? 4 : 0) + rankBonus(npc) + burden;
}

const defenceOf = (npc: Npc, defence: "defense" | "magicDefense", base: number): number =>
  npc.fixed[defence] ?? base + (npc.armour?.[defence] ?? 0) + (npc.shield?.[defence] ?? 0) + npc.bonuses[defence];

export function npcStats(npc: Npc): NpcStats {
  const { level, rank, attributes, bonuses, villain } = npc;
  const hp = Math.max(1, hpOf(npc));
  return {
    hp,
    crisis: crisisOf(hp),
    mp: Math.max(0, (level + 5 * attributes.willpower + bonuses.mp) * (rank === "champion" ? 2 : 1)),
    initiative: initiativeOf(npc),
    defense: defenceOf(npc, "defense", npc.armour?.base ?? attributes.dexterity),
    magicDefense: defenceOf(npc, "magicDefense", attributes.insight),
    turns: turnsOf(npc),
    magic: checkBonus(npc, npc.skills.potent),
    ultima: villain ? ULTIMA_POINTS[villain] : 0,
  };
}

export const attackAccuracy = (npc: Npc, attack: NpcAttack): number =>
  checkBonus(npc, npc.skills.precise) + attack.accuracy;

/** What level, rank and skill add to an attack's own damage. */
export const attackDamageBonus = ({ level, rank }: Npc, attack: NpcAttack): number =>
  5 * Math.floor(level / 20) + (attack.mighty ? 5 : 0) + (rank === "vehicle" ? 5 : 0);
