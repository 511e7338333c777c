import { RACES, type RaceId } from "../../content/races.ts";
import { SPECIAL_ARTS } from "../../content/trials/arts.ts";
import { ASPECTS } from "../../content/trials/aspects.ts";
import { COMMON_FOLK, type Makings, RESPONSE_DICE } from "../../content/trials/characters.ts";
import { KEEPSAKES } from "../../content/trials/keepsakes.ts";
import { keysOf } from "../../kernel/counts.ts";
import type { Aid, Seeker } from "../../resolvers/trial/types.ts";
import { NATURE_DICE, type Natures, type Response, type Source } from "../../vocabulary/trials.ts";
import { carried, meetsPrerequisite, natureDie, type Person, sourcesOf } from "./character.ts";

export function naturesOf(sources: Record<Source, number>, { responses }: Makings): Natures {
  const die = (response: Response) => RESPONSE_DICE[responses.indexOf(response)] ?? NATURE_DICE.least;
  return { ...sources, avoid: die("avoid"), change: die("change"), learn: die("learn"), overcome: die("overcome") };
}

/** In the table's order, as a save does not keep the order of keys. */
const aidsOf = ({ aspects }: Makings): Aid[] =>
  keysOf(ASPECTS).flatMap((id) => {
    const tier = aspects[id];
    if (!tier) return [];
    const { name, category, tags, trigger = null } = ASPECTS[id];
    return { id, name, category, tags, tier, bonus: trigger ? tier : 0, trigger, durability: null };
  });

export function heroSeeker(person: Person): Seeker {
  const { sheet, character } = person;
  const keepsakes = carried(character).map(({ id, durability }): Aid => {
    const { name, tags, power } = KEEPSAKES[id];
    return { id, name, category: "keepsake", tags, tier: 1, bonus: power, trigger: null, durability };
  });
  return {
    name: sheet.name,
    icon: sheet.icon,
    natures: naturesOf(sourcesOf(sheet), character),
    hits: character.hits,
    conditions: character.conditions,
    aids: [...aidsOf(character), ...keepsakes],
    arts: character.arts
      .filter((id) => meetsPrerequisite(person, id))
      .map((id) => ({ name: SPECIAL_ARTS[id].name, effect: SPECIAL_ARTS[id].effect })),
  };
}

/** A stat of 1 to 4 is a d4 to a d10. */
export function folkSeeker(name: string, race: RaceId): Seeker {
  const { might, agility, wisdom } = RACES[race];
  const die = (stat: number) => natureDie((stat + 1) * NATURE_DICE.step);
  const sources = { physical: die(Math.max(might, agility)), mental: die(wisdom), social: die(2) };
  const natures = naturesOf(sources, COMMON_FOLK);
  return { name, icon: "spears", natures, hits: {}, conditions: [], aids: aidsOf(COMMON_FOLK), arts: [] };
}
