import { type Creature, type CreatureAttack, SPECIES_TRAITS } from "../../content/fabula/creature.ts";
import { VILLAINS, type VillainId, type VillainStage } from "../../content/fabula/villains.ts";
import type { Npc, NpcAttack } from "../../model/npc.ts";
import { blankAttack, blankNpc, NATURAL_DAMAGE } from "./blanks.ts";

function attackOf(force: number, attack: CreatureAttack): NpcAttack {
  const { name, attributes, type = "physical", reach = "melee", status = null, most = 1 } = attack;
  // A blow that falls on several has half the force.
  const damage = { amount: NATURAL_DAMAGE + Math.floor(force / most), type, highRoll: true };
  return { ...blankAttack(name), attributes, reach, status, targets: most, damage };
}

export function npcFromCreature(creature: Creature): Npc {
  const { name, icon, level, species, rank, hp, mp = 0, perks } = creature;
  const [dexterity, insight, might, willpower] = creature.dice;
  const blank = blankNpc(name);
  const innate = SPECIES_TRAITS[species];
  return {
    ...blank,
    icon,
    description: creature.text,
    level,
    species,
    rank,
    turns: creature.turns ?? blank.turns,
    attributes: { dexterity, insight, might, willpower },
    affinities: { ...innate?.affinities, ...creature.affinities },
    immunities: [...(innate?.immunities ?? [])],
    bonuses: { ...blank.bonuses, hp, mp, ...perks },
    skills: { ...blank.skills, precise: creature.precise ?? false, flying: creature.flies ?? false },
    attacks: creature.attacks.map((attack) => attackOf(creature.force, attack)),
    knownSpells: [...(creature.spells ?? [])],
    temper: creature.temper ?? blank.temper,
    far: creature.far ?? false,
  };
}

export function npcFromVillain(villain: VillainId, stage: VillainStage): Npc {
  const { forms, ...common } = VILLAINS[villain];
  const npc = npcFromCreature({ ...common, ...forms[stage], rank: "champion" });
  return { ...npc, villain: stage, traits: common.scheme.name };
}
