import { GEAR } from "../../content/fabula/gear.ts";
import { SKILLS } from "../../content/fabula/skills.ts";
import { addAll, best, combined, entriesOf } from "../../kernel/counts.ts";
import type { HeroSheet } from "../../model/hero-sheet.ts";
import { ATTRIBUTES, type Attributes, LARGEST_DIE } from "../../vocabulary/fabula/basics.ts";
import type { Worn } from "../../vocabulary/fabula/heroes.ts";
import type { Perks } from "../../vocabulary/fabula/perks.ts";
import { classesOf, levelOf, ranksOf } from "./abilities.ts";

const BASE_IP = 6;
const GROWTH_LEVELS = [20, 40];

export interface HeroStats {
  level: number;
  attributes: Attributes;
  maxHp: number;
  crisis: number;
  maxMp: number;
  maxIp: number;
  /** With no statuses. */
  defense: number;
  magicDefense: number;
  initiative: number;
}

export const wornBy = ({ equipped }: HeroSheet): Worn[] =>
  Object.values(equipped)
    .filter((id) => id !== null)
    .map((id) => GEAR[id])
    .filter((gear) => gear.slot !== "weapon");

export const armourOf = (sheet: HeroSheet): number | null =>
  wornBy(sheet).find(({ slot }) => slot === "armour")?.defense ?? null;

/** From classes, skills, armour and accessory. A shield's belong to the hand that holds it. */
export function perksOf(sheet: HeroSheet): Perks {
  const sources = [...classesOf(sheet), ...wornBy(sheet).filter(({ slot }) => slot !== "shield")];
  const perks = combined(sources.map((source) => source.perks));
  for (const [skill, rank] of entriesOf(ranksOf(sheet))) addAll(perks, SKILLS[skill].perks ?? {}, rank);
  return perks;
}

/** At levels 20 and 40 the best die that can still grow does. */
function attributesOf(sheet: HeroSheet): Attributes {
  const attributes = { ...sheet.attributes };
  for (const level of GROWTH_LEVELS) {
    const growing = ATTRIBUTES.filter((attribute) => attributes[attribute] < LARGEST_DIE);
    const chosen = best(growing, (attribute) => attributes[attribute]);
    if (chosen && levelOf(sheet) >= level) attributes[chosen] += 2;
  }
  return attributes;
}

export function heroStats(sheet: HeroSheet): HeroStats {
  const level = levelOf(sheet);
  const attributes = attributesOf(sheet);
  const shield = wornBy(sheet).find(({ slot }) => slot === "shield");
  const perks = addAll(perksOf(sheet), shield?.perks ?? {});
  const maxHp = level + 5 * attributes.might + (perks.maxHp ?? 0);
  return {
    level,
    attributes,
    maxHp,
    crisis: Math.floor(maxHp / 2),
    maxMp: level + 5 * attributes.willpower + (perks.maxMp ?? 0),
    maxIp: BASE_IP + (perks.maxIp ?? 0),
    defense: (armourOf(sheet) ?? attributes.dexterity) + (perks.defense ?? 0),
    magicDefense: attributes.insight + (perks.magicDefense ?? 0),
    initiative: perks.initiative ?? 0,
  };
}
