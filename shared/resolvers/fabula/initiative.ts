import { best } from "../../kernel/counts.ts";
import type { Side } from "../../vocabulary/fabula/basics.ts";
import { resultOf, rollCheck, rollGroup, succeeds } from "./checks.ts";
import { shownRoll } from "./knowledge.ts";
import { bondWith, diceOf, perkOf, standing } from "./stats.ts";
import type { Combatant, Conflict, ConflictDice } from "./types.ts";

const rollerOf = (combatant: Combatant) => ({
  sizes: diceOf(combatant, ["dexterity", "insight"]),
  bonus: perkOf(combatant, "initiative"),
});

/** A foe's fixed initiative, and the measure by which the heroes pick their leader. */
export function initiativeOf(combatant: Combatant): number {
  const { sizes, bonus } = rollerOf(combatant);
  return (sizes[0] + sizes[1]) / 2 + bonus;
}

/** The Difficulty is a foe's secret, so the log leaves it out and nobody is asked to improve the roll. */
export function groupInitiative(conflict: Conflict, dice: ConflictDice): Side {
  const heroes = standing(conflict, "heroes");
  const leader = best(heroes, initiativeOf);
  if (!leader) return "foes";
  const supporters = heroes
    .filter((hero) => hero !== leader)
    .map((hero) => ({ ...rollerOf(hero), bond: bondWith(hero, leader) }));
  const check = rollGroup(dice(conflict.rolls++), rollerOf(leader), supporters);
  conflict.log.push({ kind: "roll", needed: [], ...shownRoll(conflict, leader, check) });
  return succeeds(check, Math.max(...standing(conflict, "foes").map(initiativeOf))) ? "heroes" : "foes";
}

/** Tactical play: one combatant's own initiative, in force from the next round. */
export function rollPlace(conflict: Conflict, combatant: Combatant, dice: ConflictDice): void {
  const { sizes, bonus } = rollerOf(combatant);
  const check = rollCheck(dice(conflict.rolls++), sizes, bonus);
  combatant.nextPlace = resultOf(check);
  if (combatant.side === "heroes") {
    conflict.log.push({ kind: "roll", needed: [], ...shownRoll(conflict, combatant, check) });
  }
}
