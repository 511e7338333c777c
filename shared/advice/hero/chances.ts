import type { EncounterLevel } from "../../content/fabula/encounter.ts";
import { RACES, type RaceId } from "../../content/races.ts";
import { UNITS, type Units } from "../../content/units.ts";
import { entriesOf, sum } from "../../kernel/counts.ts";
import type { HeroSheet } from "../../model/hero-sheet.ts";
import { heroStats } from "../../rules/hero/stats.ts";
import { peopleIn } from "../../rules/tribe/people.ts";

/** The odds of a conflict without playing one: a logistic fit to 14,000 that the automatic player fought. */

const EDGE = {
  byLevel: { 1: 0.7, 2: -0.9, 3: -2.45 },
  villain: -0.2,
  perLogOfPeople: 1.75,
  allSoldiers: 1.3,
  perHeroLevel: 0.11,
  allHpLost: -1.85,
  allMpSpent: -1.45,
  perStat: 0.16,
  /** What one more conflict with no rest usually takes out of a hero. */
  perBout: -0.9,
};
/** A guess, outside the fit: foes grow with each ally, but by less than the ally brings. */
const ALLY_EDGE = 0.8;
const USUAL = { heroLevel: 5, mightAndAgility: 5 };
/** The dead of a band of two or three. They grow with the root of its size. */
const TOLL: Record<EncounterLevel, number> = { 1: 0.4, 2: 0.6, 3: 0.95 };

export interface Company {
  sheet: HeroSheet;
  race: RaceId;
  units: Units;
  /** The other gods who fight in it. */
  allies?: number;
}

export interface Threat {
  level: EncounterLevel;
  isVillain: boolean;
}

export interface Chances {
  win: number;
  losses: number;
}

function edgeOf({ sheet, race, units, allies = 0 }: Company): number {
  const { level, maxHp, maxMp } = heroStats(sheet);
  const people = peopleIn(units);
  const soldiers = sum(entriesOf(units), ([unit, count]) => (UNITS[unit].soldier ? count * UNITS[unit].people : 0));
  return (
    EDGE.perLogOfPeople * Math.log(people) +
    allies * ALLY_EDGE +
    EDGE.allSoldiers * (soldiers / Math.max(1, people)) +
    EDGE.perHeroLevel * (level - USUAL.heroLevel) +
    EDGE.allHpLost * (1 - sheet.hp / maxHp) +
    EDGE.allMpSpent * (1 - sheet.mp / maxMp) +
    EDGE.perStat * (RACES[race].might + RACES[race].agility - USUAL.mightAndAgility)
  );
}

/** For a hero with a warband, after `bouts` other conflicts. A hero with nobody is given no chance. */
export function roughChances(company: Company, { level, isVillain }: Threat, bouts = 0): Chances {
  const edge = edgeOf(company) + EDGE.byLevel[level] + (isVillain ? EDGE.villain : 0) + bouts * EDGE.perBout;
  const win = 1 / (1 + Math.exp(-edge));
  const mostDead = Math.floor(peopleIn(company.units) / 2);
  return { win, losses: Math.max(TOLL[level] * Math.sqrt(mostDead), (1 - win) * mostDead) };
}
