import { SKILLS, type SkillId } from "../../content/fabula/skills.ts";
import type { View } from "../../model/game.ts";
import type { HeroSheet } from "../../model/hero-sheet.ts";
import { levelChoices } from "../../rules/adventure/growing.ts";
import { canInvent, classLevels, disciplinesOf, levelOf, ranksOf } from "../../rules/hero/abilities.ts";
import { automaticLevel } from "../../rules/hero/levels.ts";
import type { Discipline } from "../../vocabulary/fabula/basics.ts";
import { turnsLeft } from "../household.ts";

const CHOICES_SHOWN = 3;
const MERIT = { forThePeople: 20, forTheFight: 10, ownClass: 4, fights: 3, known: 1 };
/** Their rituals help with the day's work. */
const WORKADAY: readonly Discipline[] = ["chimerism", "arcanism", "spiritism"];
/** A hero learns one more thing about fighting before anything else. */
const SEASONED_LEVEL = 6;
const PAYBACK_TURNS = 12;
/** With this die in Insight a hero takes to inventing, or to the rites of a new class. */
const CLEVER = 10;
const INVENTORS_COINS = 250;

/** Whether a skill would open rituals or projects that the people have time to gain from. */
function servesThePeople(view: View, sheet: HeroSheet, id: SkillId): boolean {
  if (levelOf(sheet) < SEASONED_LEVEL || turnsLeft(view) < PAYBACK_TURNS) return false;
  const { discipline, heroClass, world } = SKILLS[id];
  const isClever = sheet.attributes.insight >= CLEVER;
  if (world?.projectSavings) return !ranksOf(sheet)[id] && (canInvent(sheet) || sheet.coins >= INVENTORS_COINS);
  if (!discipline || !WORKADAY.includes(discipline)) return false;
  const hasRites = disciplinesOf(sheet).some((known) => WORKADAY.includes(known));
  return !hasRites && (isClever || classLevels(sheet)[heroClass] !== undefined);
}

/** The best few answers to the level question, best first. */
export function adviseLevel(view: View): string[] {
  const sheet = view.me.hero?.sheet;
  if (!sheet) return [];
  const [classes, ranks, usual] = [classLevels(sheet), ranksOf(sheet), automaticLevel(sheet)];
  const meritOf = (id: SkillId): number => {
    const { heroClass, perks, moves } = SKILLS[id];
    return (
      (servesThePeople(view, sheet, id) ? MERIT.forThePeople : 0) +
      (id === usual ? MERIT.forTheFight : 0) +
      (classes[heroClass] ? MERIT.ownClass : 0) +
      (perks || moves ? MERIT.fights : 0) +
      (ranks[id] ? MERIT.known : 0)
    );
  };
  return levelChoices(sheet)
    .filter(({ skill }, index, all) => all[index - 1]?.skill !== skill)
    .map(({ id, skill }) => ({ id, merit: meritOf(skill) }))
    .sort((a, b) => b.merit - a.merit)
    .slice(0, CHOICES_SHOWN)
    .map(({ id }) => id);
}
