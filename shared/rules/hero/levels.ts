import { ARCANA, type ArcanumId } from "../../content/fabula/arcana.ts";
import { CLASSES } from "../../content/fabula/classes.ts";
import { SKILLS, type SkillId } from "../../content/fabula/skills.ts";
import { best, entriesOf, keysOf } from "../../kernel/counts.ts";
import type { HeroSheet } from "../../model/hero-sheet.ts";
import { denied, granted, type Ruling } from "../../vocabulary/fabula/ruling.ts";
import { classLevels, levelOf, ranksOf } from "./abilities.ts";
import { loadoutsOf } from "./arms.ts";
import { heroStats } from "./stats.ts";

const MAX_LEVEL = 50;
const MASTERY = 10;
const MOST_UNMASTERED = 3;

/** Says why a hero cannot take each skill, if so. */
function levelFaults(sheet: HeroSheet): (id: SkillId) => string | null {
  const [levels, held] = [classLevels(sheet), ranksOf(sheet)];
  const hasRanksLeft = (id: SkillId) => (held[id] ?? 0) < SKILLS[id].ranks;
  // A class with fewer than ten ranks to offer is mastered when it has none left.
  const unmastered = entriesOf(levels).filter(
    ([begun, level]) =>
      level < MASTERY && keysOf(SKILLS).some((id) => SKILLS[id].heroClass === begun && hasRanksLeft(id)),
  );
  return (id) => {
    const { name, heroClass } = SKILLS[id];
    if (levelOf(sheet) >= MAX_LEVEL) return `${sheet.name} has reached the highest level.`;
    if (!hasRanksLeft(id)) return `${name} has no more ranks.`;
    if ((levels[heroClass] ?? 0) >= MASTERY) return `The ${CLASSES[heroClass].name} class is already mastered.`;
    return !levels[heroClass] && unmastered.length >= MOST_UNMASTERED
      ? "Master one of three classes before beginning another."
      : null;
  };
}

export function levelOptions(sheet: HeroSheet): SkillId[] {
  const faultOf = levelFaults(sheet);
  return keysOf(SKILLS).filter((id) => faultOf(id) === null);
}

/** A rank of Binding binds `arcanum`, or else the first that is not yet bound. New maximum HP and MP come filled. */
export function levelUp(sheet: HeroSheet, skill: SkillId, arcanum?: ArcanumId): Ruling<HeroSheet> {
  const fault = levelFaults(sheet)(skill);
  if (fault) return denied(fault);
  const bound = skill === "binding" ? (arcanum ?? keysOf(ARCANA).find((id) => !sheet.arcana.includes(id))) : undefined;
  if (bound && sheet.arcana.includes(bound)) return denied(`${ARCANA[bound].name} is already bound.`);
  const next = { ...sheet, skills: [...sheet.skills, skill], arcana: bound ? [...sheet.arcana, bound] : sheet.arcana };
  const [before, after] = [heroStats(sheet), heroStats(next)];
  return granted({
    ...next,
    hp: sheet.hp + after.maxHp - before.maxHp,
    mp: sheet.mp + after.maxMp - before.maxMp,
    ip: sheet.ip + after.maxIp - before.maxIp,
  });
}

/** Deepens what the hero already does in a fight, evenly, before anything new. Null at the highest level. */
export function automaticLevel(sheet: HeroSheet): SkillId | null {
  const ranks = ranksOf(sheet);
  const levels = classLevels(sheet);
  const scoreOf = (id: SkillId): number => {
    const { heroClass, perks, moves, techniques } = SKILLS[id];
    const inHand = techniques ? loadoutsOf({ ...sheet, skills: [id] })[0]?.moves : undefined;
    const fights = perks || moves || inHand?.some(({ kind }) => kind === "skill");
    const rank = ranks[id] ?? 0;
    return (fights ? 8 : 0) + (levels[heroClass] ? 4 : 0) + (rank > 0 ? 3 - rank : 0.5);
  };
  return best(levelOptions(sheet), scoreOf) ?? null;
}
