import { AREAS, type Area, POTENCIES, type Potency, RITUAL_ATTRIBUTES } from "../../content/fabula/workings.ts";
import { best } from "../../kernel/counts.ts";
import type { Random } from "../../kernel/random.ts";
import type { HeroSheet } from "../../model/hero-sheet.ts";
import { chancesOf } from "../../resolvers/fabula/chances.ts";
import { type Check, isFumble, type Pair, POWER_BONUS, rollCheck, succeeds } from "../../resolvers/fabula/checks.ts";
import { enlist } from "../../resolvers/fabula/enlist.ts";
import { diceOf, perkOf } from "../../resolvers/fabula/stats.ts";
import type { AttributePair, Discipline } from "../../vocabulary/fabula/basics.ts";
import { denied, granted, type Ruling } from "../../vocabulary/fabula/ruling.ts";
import { disciplinesOf } from "./abilities.ts";
import { heroParticipant } from "./participant.ts";

export interface RitualScale {
  potency: Potency;
  area: Area;
  /** A rare ingredient halves the MP. */
  ingredient?: boolean;
}

export const ritualPrice = ({ potency, area, ingredient }: RitualScale): { mp: number; difficulty: number } => ({
  mp: (POTENCIES[potency].mp * AREAS[area]) / (ingredient ? 2 : 1),
  difficulty: POTENCIES[potency].difficulty,
});

export interface RitualPlan {
  mp: number;
  difficulty: number;
  attributes: AttributePair;
  sizes: Pair;
  bonus: number;
  chance: number;
}

/** What a ritual would take and how likely it is, or why this hero cannot attempt it. */
export function planRitual(sheet: HeroSheet, discipline: Discipline, scale: RitualScale): Ruling<RitualPlan> {
  if (!disciplinesOf(sheet).includes(discipline))
    return denied(`${sheet.name} does not know the rituals of ${discipline}.`);
  const { mp, difficulty } = ritualPrice(scale);
  if (mp > sheet.mp) return denied(`It takes ${mp} MP, and ${sheet.name} has ${sheet.mp}.`);
  const caster = enlist(heroParticipant(sheet), "heroes");
  const bonus = perkOf(caster, "magic");
  const chanceWith = (pair: AttributePair) => chancesOf(diceOf(caster, pair), difficulty - bonus).success;
  const attributes = best(RITUAL_ATTRIBUTES[discipline], chanceWith) ?? RITUAL_ATTRIBUTES[discipline][0];
  return granted({
    mp,
    difficulty,
    attributes,
    sizes: diceOf(caster, attributes),
    bonus,
    chance: chanceWith(attributes),
  });
}

export interface RitualResult {
  sheet: HeroSheet;
  check: Check;
  success: boolean;
  powerSpent: number;
}

/** Up to `power` is spent after the roll, and only if it turns a failure into a success. */
export function performRitual(sheet: HeroSheet, plan: RitualPlan, random: Random, power = 0): RitualResult {
  const rolled = rollCheck(random, plan.sizes, plan.bonus);
  const helped = (points: number): Check => ({ ...rolled, bonus: rolled.bonus + points * POWER_BONUS });
  let powerSpent = 0;
  if (succeeds(helped(power), plan.difficulty)) while (!succeeds(helped(powerSpent), plan.difficulty)) powerSpent++;
  const check = helped(powerSpent);
  return {
    sheet: { ...sheet, mp: sheet.mp - plan.mp, fabula: sheet.fabula + Number(isFumble(check)) },
    check,
    success: succeeds(check, plan.difficulty),
    powerSpent,
  };
}
