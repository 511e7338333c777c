import { CREATURES, type CreatureId } from "../../content/fabula/creatures.ts";
import type { ConflictEncounter } from "../../content/fabula/encounter.ts";
import type { HeroSheet } from "../../model/hero-sheet.ts";
import type { ConflictSetup } from "../../resolvers/fabula/types.ts";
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
export function lettered(foes: readonly Participant[]): Participant[] {
  return foes.map((foe) => {
    const alike = foes.filter(({ kind }) => kind === foe.kind);
    const letter = String.fromCharCode("A".charCodeAt(0) + alike.indexOf(foe));
    return alike.length === 1 ? foe : { ...foe, name: `${foe.name} ${letter}` };
  });
}

export const creaturesOf = (kinds: readonly CreatureId[]): Participant[] =>
  lettered(kinds.map((kind, index) => creatureParticipant(CREATURES[kind], kind, `foe${index + 1}`)));

export function oppositionIn(
  encounter: ConflictEncounter,
  state?: VillainState,
): Pick<ConflictSetup, "foes" | "scene"> {
  const { level, hinder, objectives, opportunities, ambusher, foes, villain } = encounter;
  const leader = villain ? [villainParticipant(villain.id, villain.stage, state)] : [];
  return { foes: [...leader, ...creaturesOf(foes)], scene: { level, hinder, objectives, opportunities, ambusher } };
}

export const setupFor = (challenge: Challenge): ConflictSetup => ({
  heroes: partyOf(challenge),
  ...oppositionIn(challenge.encounter, challenge.villain),
  settings: challenge.settings,
  power: [challenge.power ?? 0],
  lore: challenge.lore ?? {},
});
