import { CREATURES } from "../../content/fabula/creatures.ts";
import { KEEN } from "../../content/fabula/phrases.ts";
import type { FoeDesign, RoomDesign } from "../../model/design.ts";
import type { Npc } from "../../model/npc.ts";
import type { Participant } from "../../vocabulary/fabula/participants.ts";
import type { Scene } from "../../vocabulary/fabula/scene.ts";
import { lettered } from "../hero/challenge.ts";
import { npcFromCreature, npcFromVillain } from "../npc/bestiary.ts";
import { npcParticipant } from "../npc/participant.ts";

/** A design's foes, made ready for a conflict. */

function ownNpc(foe: FoeDesign): Npc {
  if (foe.kind === "npc") return foe.npc;
  return foe.kind === "creature" ? npcFromCreature(CREATURES[foe.id]) : npcFromVillain(foe.id, foe.stage ?? "minor");
}

export function npcOf(foe: FoeDesign): Npc {
  const npc = ownNpc(foe);
  return { ...npc, rank: foe.rank ?? npc.rank, villain: foe.stage ?? npc.villain };
}

/** Their ids are `foe1` and onward, unless `first` says where to begin. */
export function participantsOf(foes: readonly FoeDesign[], first = 1): Participant[] {
  const each = foes.flatMap((foe) => Array.from({ length: foe.count }, () => foe));
  const kindOf = (foe: FoeDesign) => (foe.kind === "npc" ? `npc:${foe.npc.name}` : foe.id);
  return lettered(each.map((foe, index) => npcParticipant(npcOf(foe), kindOf(foe), `foe${first + index}`)));
}

export const sceneOf = ({ clocks, ambusher }: RoomDesign, level: number): Scene => ({
  level,
  hinder: KEEN,
  objectives: clocks,
  opportunities: clocks.length > 0 ? ["affliction", "bonding", "progress", "scan"] : ["affliction", "bonding", "scan"],
  ambusher,
});
