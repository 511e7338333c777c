import { PRESETS } from "../../content/fabula/presets.ts";
import { SKILLS } from "../../content/fabula/skills.ts";
import { type ArtId, SPECIAL_ARTS } from "../../content/trials/arts.ts";
import { STARTING_POINTS } from "../../content/trials/aspects.ts";
import { CLASS_LEANINGS, type Makings, PRESET_MAKINGS } from "../../content/trials/characters.ts";
import { KEEPSAKES } from "../../content/trials/keepsakes.ts";
import { addTo, keysOf, sum, totalOf } from "../../kernel/counts.ts";
import type { Character, HeldKeepsake } from "../../model/character.ts";
import type { Hero } from "../../model/hero.ts";
import type { HeroSheet } from "../../model/hero-sheet.ts";
import { HIGHEST_TIER, NATURE_DICE, RESPONSES, type Source } from "../../vocabulary/trials.ts";

/** A hero as trials know them. */

export type Person = Pick<Hero, "sheet" | "character">;

/** Each class gives its points in turn, and the People take what is left. */
function makingsFromClasses({ skills }: HeroSheet): Makings {
  const leanings = [...new Set(skills.map((skill) => SKILLS[skill].heroClass))].map((id) => CLASS_LEANINGS[id]);
  const aspects: Makings["aspects"] = { thePeople: 1, ...(leanings[0] && { [leanings[0][3]]: 2 }) };
  const taught = [...leanings.map(([, first]) => first), ...leanings.map(([, , second]) => second)];
  const spare = ["thePeople", "homeFire", "woodcraft"] as const;
  for (const id of [...taught, ...taught, ...taught, ...spare, ...spare, ...spare])
    if (totalOf(aspects) < STARTING_POINTS && (aspects[id] ?? 0) < HIGHEST_TIER - 1) addTo(aspects, id, 1);
  return { responses: [...new Set([...leanings.map(([response]) => response), ...RESPONSES])], aspects };
}

export function characterFrom({ responses, aspects }: Makings): Character {
  const unmarked = { hits: {}, conditions: [], keepsakes: [], arts: [], isSettled: false };
  return { responses: [...responses], aspects: { ...aspects }, ...unmarked };
}

export function characterFor(sheet: HeroSheet): Character {
  const preset = keysOf(PRESETS).find((id) => PRESETS[id].name === sheet.name && PRESETS[id].icon === sheet.icon);
  return characterFrom(preset ? PRESET_MAKINGS[preset] : makingsFromClasses(sheet));
}

export const natureDie = (size: number): number => Math.max(NATURE_DICE.least, Math.min(NATURE_DICE.most, size));

/** One size below the attribute. */
export const sourcesOf = ({ attributes }: HeroSheet): Record<Source, number> => ({
  physical: natureDie(Math.max(attributes.dexterity, attributes.might) - NATURE_DICE.step),
  mental: natureDie(attributes.insight - NATURE_DICE.step),
  social: natureDie(attributes.willpower - NATURE_DICE.step),
});

export const carried = ({ keepsakes }: Character): HeldKeepsake[] => keepsakes.filter(({ isCarried }) => isCarried);

/** The size and the power level that are carried, and the most of each that can be. */
export function burdenOf({ sheet, character }: Person) {
  const { physical, mental } = sourcesOf(sheet);
  const total = (key: "size" | "power") => sum(carried(character), ({ id }) => KEEPSAKES[id][key]);
  return { size: total("size"), mostSize: physical * 2, power: total("power"), mostPower: mental };
}

export function carryingFault(person: Person, { id }: HeldKeepsake): string | null {
  const { size, mostSize, power, mostPower } = burdenOf(person);
  const { name } = person.sheet;
  if (size + KEEPSAKES[id].size > mostSize) return `${name} can carry a size of ${mostSize} in all.`;
  return power + KEEPSAKES[id].power > mostPower ? `${name} can bear a power level of ${mostPower} in all.` : null;
}

export function meetsPrerequisite({ sheet, character }: Person, art: ArtId): boolean {
  const { needs } = SPECIAL_ARTS[art];
  if ("aspect" in needs) return (character.aspects[needs.aspect] ?? 0) >= needs.tier;
  if ("keepsake" in needs)
    return carried(character).some(({ id, durability }) => id === needs.keepsake && durability > 0);
  return sourcesOf(sheet)[needs.source] - (character.hits[needs.source] ?? 0) * NATURE_DICE.step >= needs.die;
}
