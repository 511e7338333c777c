import { CLASSES } from "../../content/fabula/classes.ts";
import { SKILLS, type SkillId } from "../../content/fabula/skills.ts";
import { addTo, type Counts, entriesOf, keysOf, sum } from "../../kernel/counts.ts";
import { DISCIPLINES, type Discipline } from "../../vocabulary/fabula/basics.ts";
import type { ClassId, Training } from "../../vocabulary/fabula/heroes.ts";
import type { WorldPerk } from "../../vocabulary/fabula/perks.ts";

/** A sheet, or a design still in the builder. */
export interface Skilled {
  skills: readonly SkillId[];
}

export const levelOf = ({ skills }: Skilled): number => skills.length;

export function ranksOf({ skills }: Skilled): Counts<SkillId> {
  const ranks: Counts<SkillId> = {};
  for (const skill of skills) addTo(ranks, skill, 1);
  return ranks;
}

export function classLevels({ skills }: Skilled): Counts<ClassId> {
  const levels: Counts<ClassId> = {};
  for (const skill of skills) addTo(levels, SKILLS[skill].heroClass, 1);
  return levels;
}

export const classesOf = (hero: Skilled) => keysOf(classLevels(hero)).map((id) => CLASSES[id]);

export const isTrainedIn = (hero: Skilled, kind: Training): boolean =>
  classesOf(hero).some(({ training }) => training.includes(kind));

export const worldPerk = (hero: Skilled, perk: WorldPerk): number =>
  sum(entriesOf(ranksOf(hero)), ([skill, rank]) => rank * (SKILLS[skill].world?.[perk] ?? 0));

export const disciplinesOf = (hero: Skilled): Discipline[] =>
  DISCIPLINES.filter((discipline) =>
    discipline === "ritualism"
      ? classesOf(hero).some(({ ritualism }) => ritualism)
      : hero.skills.some((skill) => SKILLS[skill].discipline === discipline),
  );

export const canInvent = (hero: Skilled): boolean => classesOf(hero).some(({ projects }) => projects);
