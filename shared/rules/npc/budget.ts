import { SPECIES_SKILLS, SPECIES_TRAITS } from "../../content/fabula/creature.ts";
import { type Counts, combined, sum, totalOf } from "../../kernel/counts.ts";
import type { Npc, NpcAttack } from "../../model/npc.ts";
import { type Affinity, DAMAGE_TYPES } from "../../vocabulary/fabula/basics.ts";
import { NATURAL_DAMAGE, speciesOf } from "./blanks.ts";
import { rankBonus } from "./stats.ts";

export type SkillSource = "species" | "level" | "rank" | "vulnerabilities";
export type SkillUse = "pools" | "defences" | "talents" | "affinities" | "attacks" | "spells" | "gear" | "notes";

/** The book's measure of a fair NPC. It advises, and forbids nothing. */
export interface SkillBudget {
  earned: Counts<SkillSource>;
  spent: Counts<SkillUse>;
  available: number;
  used: number;
}

/** How many types have this affinity, beyond those that the species gives or lets the designer choose. */
function beyondSpecies(npc: Npc, affinity: Affinity): number {
  const species = speciesOf(npc);
  const innate = SPECIES_TRAITS[species]?.affinities;
  const chosen = DAMAGE_TYPES.filter((type) => npc.affinities[type] === affinity && innate?.[type] !== affinity);
  const { free } = SPECIES_SKILLS[species];
  if (free?.affinity !== affinity) return chosen.length;
  return chosen.length - Math.min(free.count, chosen.filter((type) => free.among.includes(type)).length);
}

function attackCost({ damage, mighty, weapon, status, targets, note }: NpcAttack): number {
  const force = damage && !weapon ? Math.max(0, damage.amount - NATURAL_DAMAGE) / 5 : 0;
  const specials = Number(status !== null) + Number(targets > 1);
  return force + Number(mighty) + Math.max(specials, Number(note !== ""));
}

export function skillBudget(npc: Npc): SkillBudget {
  const { bonuses, fixed } = npc;
  const species = speciesOf(npc);
  const earned = combined<SkillSource>([
    {
      species: SPECIES_SKILLS[species].skills + Number(npc.species === "variantHumanoid"),
      level: Math.floor(npc.level / 10),
      rank: npc.rank === "vehicle" ? 3 : rankBonus(npc),
      vulnerabilities: beyondSpecies(npc, "vulnerable") + Number(npc.affinities.physical === "vulnerable"),
    },
  ]);
  const learnt = npc.immunities.filter((status) => !SPECIES_TRAITS[species]?.immunities.includes(status));
  const isEquipped = npc.armour !== null || npc.shield !== null || npc.attacks.some(({ weapon }) => weapon);
  const spent = combined<SkillUse>([
    {
      pools: bonuses.hp / 10 + bonuses.mp / 20,
      defences:
        ((fixed.defense === null ? bonuses.defense : 0) + (fixed.magicDefense === null ? bonuses.magicDefense : 0)) / 3,
      talents: sum(Object.values(npc.skills), Number),
      affinities:
        (beyondSpecies(npc, "resistant") + learnt.length) / 2 +
        beyondSpecies(npc, "immune") +
        2 * beyondSpecies(npc, "absorbs"),
      attacks: sum(npc.attacks, attackCost),
      spells: (npc.knownSpells.length + npc.spells.length) / 2,
      gear: Number(isEquipped && species !== "humanoid"),
      notes: sum(npc.notes, ({ skills }) => skills),
    },
  ]);
  return { earned, spent, available: totalOf(earned), used: Math.round(totalOf(spent) * 10) / 10 };
}
