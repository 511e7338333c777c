import type { Random } from "../../kernel/random.ts";
import { POWER_BONUS, rollDie } from "../fabula/checks.ts";
import type { NatureCheck, NatureRoll } from "./types.ts";

/** One Nature check: its roll, and its exact odds. */

export const HONE_DIE = 20;

const highestOf = ({ sizes }: NatureCheck): number => sizes[0] + sizes[1];

/** A Hone above all that the two dice could show cannot fail. */
export const isPerfect = (roll: NatureRoll): boolean => (roll.honed ?? 0) > highestOf(roll);

export const diceTotal = (roll: NatureRoll): number =>
  isPerfect(roll) ? HONE_DIE : Math.max(roll.faces[0] + roll.faces[1], roll.honed ?? 0);

export const rollTotal = (roll: NatureRoll): number => diceTotal(roll) + roll.bonus + roll.power * POWER_BONUS;

export const passes = (roll: NatureRoll): boolean => isPerfect(roll) || rollTotal(roll) >= roll.needed;

export const powerToPass = (roll: NatureRoll): number => Math.ceil((roll.needed - rollTotal(roll)) / POWER_BONUS);

/** Every die is drawn whether or not it counts, so that no Awakening changes the luck of another. */
export function rollNatures(check: NatureCheck, against: string | null, random: Random): NatureRoll {
  const rollOne = (die: 0 | 1): [number, number | null] => {
    const [first, second] = [rollDie(random, check.sizes[die]), rollDie(random, check.sizes[die])];
    return check.blooms[die] ? [Math.max(first, second), Math.min(first, second)] : [first, null];
  };
  const [source, response] = [rollOne(0), rollOne(1)];
  const hones = Array.from({ length: check.hones }, () => rollDie(random, HONE_DIE));
  return {
    ...check,
    against,
    faces: [source[0], response[0]],
    dropped: [source[1], response[1]],
    honed: hones.length > 0 ? Math.max(...hones) : null,
    power: 0,
  };
}

/** The chance that the best of some dice of one size shows no more than `face`. */
const atMost = (face: number, size: number, dice: number): number => (Math.max(0, Math.min(face, size)) / size) ** dice;

/** The chance of a pass, by at least `margin`. */
export function chanceToPass(check: NatureCheck, margin = 0): number {
  const { sizes, blooms, hones, bonus, needed } = check;
  const short = needed + margin - bonus - 1;
  const [first, second] = [blooms[0] ? 2 : 1, blooms[1] ? 2 : 1];
  let low = 0;
  for (let face = 1; face <= sizes[0]; face++) {
    const shown = atMost(face, sizes[0], first) - atMost(face - 1, sizes[0], first);
    low += shown * atMost(short - face, sizes[1], second);
  }
  const imperfect = atMost(highestOf(check), HONE_DIE, hones);
  const perfectButShort = margin > 0 && HONE_DIE <= short ? 1 - imperfect : 0;
  return 1 - low * Math.min(imperfect, atMost(short, HONE_DIE, hones)) - perfectButShort;
}
