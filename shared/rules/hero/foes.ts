import type { Creature } from "../../content/fabula/creature.ts";
import { VILLAIN_STAGES, type VillainId, type VillainStage } from "../../content/fabula/villains.ts";
import type { Participant } from "../../vocabulary/fabula/participants.ts";
import { npcFromCreature, npcFromVillain } from "../npc/bestiary.ts";
import { npcParticipant } from "../npc/participant.ts";

export const creatureParticipant = (creature: Creature, kind: string, id: string): Participant =>
  npcParticipant(npcFromCreature(creature), kind, id);

export const nextStage = (stage: VillainStage): VillainStage | null =>
  VILLAIN_STAGES[VILLAIN_STAGES.indexOf(stage) + 1] ?? null;

/** What a Villain carries from one meeting to the next. */
export interface VillainState {
  ultima: number;
  /** Whether, beaten with no Ultima Points, it rises at once as its next form. */
  mayAscend: boolean;
}

export const VILLAIN_ID = "villain";

/** Its `kind` is the Villain's id at every stage, so that Bonds and knowledge follow it. */
export function villainParticipant(villain: VillainId, stage: VillainStage, state?: VillainState): Participant {
  const foe = npcParticipant(npcFromVillain(villain, stage), villain, VILLAIN_ID);
  const next = state?.mayAscend ? nextStage(stage) : null;
  return { ...foe, points: state?.ultima ?? foe.points, ascension: next ? villainParticipant(villain, next) : null };
}
