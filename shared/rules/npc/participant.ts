import { combined } from "../../kernel/counts.ts";
import type { Npc } from "../../model/npc.ts";
import type { Participant } from "../../vocabulary/fabula/participants.ts";
import type { Perk } from "../../vocabulary/fabula/perks.ts";
import { PLAIN } from "../hero/participant.ts";
import { speciesOf } from "./blanks.ts";
import { npcMoves } from "./moves.ts";
import { naturalInitiative, npcStats } from "./stats.ts";

/**
 * An NPC as a foe, with none of its notes. `kind` is what Bonds and knowledge attach to, and `id` is unique in the
 * conflict. Heroes see both.
 */
export function npcParticipant(npc: Npc, kind: string, id: string): Participant {
  const { attributes, rank, villain } = npc;
  const stats = npcStats(npc);
  const armour = npc.fixed.defense ?? npc.armour?.base ?? null;
  // The conflict adds the dice itself, as statuses shrink them.
  const beyondDice = {
    initiative: stats.initiative - naturalInitiative(npc),
    magic: stats.magic,
    flying: npc.skills.flying ? 1 : 0,
    defense: stats.defense - (armour ?? attributes.dexterity),
    magicDefense: stats.magicDefense - attributes.insight,
  };
  return {
    ...PLAIN,
    id,
    kind,
    name: npc.name,
    icon: npc.icon,
    role: villain ? "villain" : "creature",
    level: npc.level,
    species: speciesOf(npc),
    rank: rank === "companion" || rank === "vehicle" ? "soldier" : rank,
    turns: stats.turns,
    attributes,
    hp: stats.hp,
    maxHp: stats.hp,
    mp: stats.mp,
    maxMp: stats.mp,
    points: stats.ultima,
    armour,
    perks: combined<Perk>([beyondDice]),
    affinities: npc.affinities,
    immunities: npc.immunities,
    statuses: [],
    moves: npcMoves(npc),
    // A Villain needs a trait to invoke.
    traits: villain ? [npc.traits || npc.name] : [],
    bonds: [],
    temper: npc.temper,
    far: npc.far,
  };
}
