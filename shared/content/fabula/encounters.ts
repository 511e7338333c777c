import { keysOf } from "../../kernel/counts.ts";
import type { ConflictEncounter } from "./encounter.ts";
import { SITE_ENCOUNTERS, type SiteEncounterId } from "./site-encounters.ts";
import { VILLAIN_STAGES, VILLAINS, type VillainId, type VillainStage } from "./villains.ts";

export type VillainEncounterId = `${VillainId}-${VillainStage}`;
export type ConflictEncounterId = SiteEncounterId | VillainEncounterId;

const STAGE_LEVELS = { minor: 1, major: 2, supreme: 3 } as const;

export const villainEncounterId = (id: VillainId, stage: VillainStage): VillainEncounterId => `${id}-${stage}`;

function villainEncounter(id: VillainId, stage: VillainStage): ConflictEncounter {
  const { forms, terrains, hinder } = VILLAINS[id];
  return {
    ...forms[stage].encounter,
    level: STAGE_LEVELS[stage],
    terrains,
    hinder,
    opportunities: ["affliction", "bonding", "progress", "scan"],
    ambusher: null,
    foes: [],
    villain: { id, stage },
  };
}

const VILLAIN_ENCOUNTERS = Object.fromEntries(
  keysOf(VILLAINS).flatMap((id) =>
    VILLAIN_STAGES.map((stage) => [villainEncounterId(id, stage), villainEncounter(id, stage)]),
  ),
) as Record<VillainEncounterId, ConflictEncounter>;

export const CONFLICT_ENCOUNTERS: Record<ConflictEncounterId, ConflictEncounter> = {
  ...SITE_ENCOUNTERS,
  ...VILLAIN_ENCOUNTERS,
};
