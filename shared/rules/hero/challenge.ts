import { CREATURES, type CreatureId } from "../../content/fabula/creatures.ts";
import type { ConflictEncounter } from "../../content/fabula/encounter.ts";
import type { HeroSheet } from "../../model/hero-sheet.ts";
import { playAutomatically } from "../../resolvers/fabula/automatic.ts";
import { startConflict } from "../../resolvers/fabula/conflict.ts";
import type { Conflict, ConflictDice, ConflictSetup } from "../../resolvers/fabula/types.ts";
import type { Lore, Participant } from "../../vocabulary/fabula/participants.ts";
import type { ConflictSettings } from "../../vocabulary/fabula/scene.ts";
import { creatureParticipant, type VillainState, villainParticipant } from "./foes.ts";
import { heroParticipant } from "./participant.ts";
import { type Warband, warbandParticipant } from "./warband.ts";

export interface Challengers {
  hero: HeroSheet | null;
  warband: Warband | null;
  settings: ConflictSettings;
}

export interface Challenge extends Challengers {
  encounter: ConflictEncounter;
  /** The most Power that the god may spend. */
  power?: number;
  lore?: Lore;
  /** Without it, a Villain has full Ultima Points and does not ascend. */
  villain?: VillainState;
}

export const partyOf = ({ hero, warband }: Challengers): Participant[] => [
  ...(hero ? [heroParticipant(hero)] : []),
  ...(warband ? [warbandParticipant(warband)] : []),
];

/** Several of one kind are told apart by a letter. */
export function creaturesOf(kinds: readonly CreatureId[]): Participant[] {
  return kinds.map((kind, index) => {
    const foe = creatureParticipant(CREATURES[kind], kind, `foe${index + 1}`);
    if (kinds.indexOf(kind) === kinds.lastIndexOf(kind)) return foe;
    const earlier = kinds.slice(0, index).filter((other) => other === kind).length;
    return { ...foe, name: `${foe.name} ${String.fromCharCode("A".charCodeAt(0) + earlier)}` };
  });
}

export function setupFor(challenge: Challenge): ConflictSetup {
  const { level, hinder, objectives, opportunities, ambusher, foes, villain } = challenge.encounter;
  const leader = villain ? [villainParticipant(villain.id, villain.stage, challenge.villain)] : [];
  return {
    heroes: partyOf(challenge),
    foes: [...leader, ...creaturesOf(foes)],
    scene: { level, hinder, objectives, opportunities, ambusher },
    settings: challenge.settings,
    power: [challenge.power ?? 0],
    lore: challenge.lore ?? {},
  };
}

/** Starts a conflict with the game running the foes, and plays up to the heroes' first prompt. */
export function openConflict(challenge: Challenge, dice: ConflictDice): Conflict {
  const conflict = startConflict(setupFor(challenge), dice);
  playAutomatically(conflict, ["foes"], dice);
  return conflict;
}
