import { CREATURES } from "../../../shared/content/fabula/creatures.ts";
import { VILLAIN_STAGES, VILLAINS } from "../../../shared/content/fabula/villains.ts";
import { keysOf } from "../../../shared/kernel/counts.ts";
import { npcFromCreature, npcFromVillain } from "../../../shared/rules/npc/bestiary.ts";
import { SPECIES_ICONS } from "../../../shared/rules/npc/blanks.ts";

export const BESTIARY = [
  ...Object.values(CREATURES).map(npcFromCreature),
  ...keysOf(VILLAINS).flatMap((id) => VILLAIN_STAGES.map((stage) => npcFromVillain(id, stage))),
];

export const PORTRAITS = [...new Set([...Object.values(SPECIES_ICONS), ...BESTIARY.map(({ icon }) => icon)])];
