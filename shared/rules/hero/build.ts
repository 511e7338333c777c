import { BASIC_GEAR, GEAR } from "../../content/fabula/gear.ts";
import { type HeroDesign, PRESETS, type PresetId } from "../../content/fabula/presets.ts";
import { SKILLS } from "../../content/fabula/skills.ts";
import { entriesOf, keysOf, sum } from "../../kernel/counts.ts";
import type { HeroSheet } from "../../model/hero-sheet.ts";
import { denied, granted, type Ruling } from "../../vocabulary/fabula/ruling.ts";
import { classLevels, ranksOf } from "./abilities.ts";
import { acquire, trainingFault } from "./equipment.ts";
import { heroStats } from "./stats.ts";

export const STARTING_LEVEL = 5;
export const GEAR_BUDGET = 500;
export const ATTRIBUTE_SPREADS = [
  [8, 8, 8, 8],
  [10, 8, 8, 6],
  [10, 10, 6, 6],
] as const;
const STARTING_FABULA = 3;
/** The average of the book's roll, so that making a hero needs no dice. */
const SAVINGS = 70;

export const gearCost = ({ gear }: HeroDesign): number => sum(gear, (id) => GEAR[id].cost);

/** Every way in which a design breaks the rules, for the builder to show at once. */
export function designFaults(design: HeroDesign): string[] {
  const faults: string[] = [];
  for (const trait of ["name", "identity", "theme", "origin"] as const) {
    if (design[trait].trim() === "") faults.push(`Give the hero ${/^[io]/.test(trait) ? "an" : "a"} ${trait}.`);
  }
  const dice = Object.values(design.attributes).sort((one, other) => other - one);
  if (!ATTRIBUTE_SPREADS.some((spread) => spread.join() === dice.join())) {
    faults.push("The attribute dice must be 8, 8, 8, 8 or 10, 8, 8, 6 or 10, 10, 6, 6, in any order.");
  }
  if (design.skills.length !== STARTING_LEVEL) {
    faults.push(`Choose ${STARTING_LEVEL} levels of skills, not ${design.skills.length}.`);
  }
  const classes = keysOf(classLevels(design)).length;
  if (classes < 2 || classes > 3) faults.push(`The skills must come from two or three classes, not ${classes}.`);
  const ranks = ranksOf(design);
  for (const [id, rank] of entriesOf(ranks)) {
    const { name, ranks: most } = SKILLS[id];
    if (rank > most) faults.push(`${name} can be taken only ${most === 1 ? "once" : `${most} times`}.`);
  }
  if (design.arcana.length !== (ranks.binding ?? 0) || new Set(design.arcana).size < design.arcana.length) {
    faults.push(`Choose one different Arcanum for each rank of ${SKILLS.binding.name}.`);
  }
  for (const id of new Set(design.gear)) {
    const fault = id in BASIC_GEAR ? trainingFault(design, id) : `${GEAR[id].name} is too rare to start with.`;
    if (fault) faults.push(fault);
  }
  if (gearCost(design) > GEAR_BUDGET)
    faults.push(`The gear costs ${gearCost(design)} coins, and there are ${GEAR_BUDGET}.`);
  return faults;
}

/** The sheet that a design would give, legal or not, so that the builder can show its numbers as it goes. */
export function draftSheet(design: HeroDesign): HeroSheet {
  const bare: HeroSheet = {
    name: design.name.trim(),
    icon: design.icon,
    identity: design.identity.trim(),
    theme: design.theme.trim(),
    origin: design.origin.trim(),
    attributes: { ...design.attributes },
    skills: [...design.skills],
    arcana: [...design.arcana],
    equipped: { main: null, off: null, armour: null, accessory: null },
    pack: [],
    coins: GEAR_BUDGET - gearCost(design) + SAVINGS,
    hp: 0,
    mp: 0,
    ip: 0,
    fabula: STARTING_FABULA,
    statuses: [],
    bonds: [],
  };
  const sheet = design.gear.reduce(acquire, bare);
  const { maxHp, maxMp, maxIp } = heroStats(sheet);
  return { ...sheet, hp: maxHp, mp: maxMp, ip: maxIp };
}

export function buildHero(design: HeroDesign): Ruling<HeroSheet> {
  const faults = designFaults(design);
  return faults.length > 0 ? denied(faults.join(" ")) : granted(draftSheet(design));
}

export const presetSheet = (id: PresetId): HeroSheet => draftSheet(PRESETS[id]);
