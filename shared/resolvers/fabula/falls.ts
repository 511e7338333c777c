import { rivalOf, type Side } from "../../vocabulary/fabula/basics.ts";
import { enlist } from "./enlist.ts";
import { endBoons, gainFabula } from "./harm.ts";
import { bondWith, crisisOf, standing } from "./stats.ts";
import type { Combatant, Conflict, Ending, Fate } from "./types.ts";

const SURRENDER_POINTS = 2;

export function leave(conflict: Conflict, who: Combatant, fate: Fate): void {
  who.out = fate;
  who.boons = [];
  who.guarding = false;
  who.covering = null;
  who.posted = null;
  conflict.log.push({ kind: "out", who: who.id, fate });
  for (const other of conflict.combatants) {
    if (other.covering === who.id) other.covering = null;
    endBoons(conflict, other, ({ source }) => source === who.id);
  }
}

export function finish(conflict: Conflict, winner: Side, how: Ending["how"]): void {
  if (conflict.ending) return;
  if (how === "clock" || how === "sacrifice") {
    // A Villain outlives a lost cause if it can pay. Nothing outlives a Sacrifice.
    for (const villain of standing(conflict, rivalOf(winner)).filter(({ role }) => role === "villain")) {
      if (how === "clock" && villain.points > 0) escapeFrom(conflict, villain);
      else leave(conflict, villain, "defeated");
    }
  }
  conflict.ending = { winner, how };
  conflict.prompt = null;
  conflict.agenda = [];
  conflict.owed = [];
  conflict.log.push({ kind: "end", winner, how });
}

/** Ends the conflict if a side has nobody left. If both fall at once, the heroes have not won. */
export function finishIfBeaten(conflict: Conflict): boolean {
  for (const side of ["heroes", "foes"] as const) {
    if (conflict.combatants.some((combatant) => combatant.side === side && combatant.out === null)) continue;
    const hasFled = side === "heroes" && conflict.combatants.some((one) => one.side === side && one.out === "fled");
    finish(conflict, rivalOf(side), hasFled ? "flight" : "defeat");
    return true;
  }
  return false;
}

/** A hero always believes in the cause, so either of the book's other two conditions is enough. */
const maySacrifice = (conflict: Conflict, hero: Combatant): boolean =>
  standing(conflict, rivalOf(hero.side)).some(({ role }) => role === "villain") ||
  standing(conflict, hero.side).some((ally) => ally !== hero && bondWith(hero, ally) > 0);

/** Deals with someone at 0 HP, and asks only where there is a choice. */
export function fall(conflict: Conflict, who: Combatant): void {
  const hasChoice =
    who.role === "hero"
      ? maySacrifice(conflict, who)
      : who.role === "villain" && (who.points > 0 || who.ascension !== null);
  if (hasChoice) conflict.prompt = { kind: "fall", side: who.side, actor: who.id };
  else if (who.role === "hero" || who.role === "villain") surrender(conflict, who);
  else leave(conflict, who, "defeated");
}

export function surrender(conflict: Conflict, who: Combatant): void {
  leave(conflict, who, "surrendered");
  gainFabula(conflict, who, SURRENDER_POINTS);
}

export function sacrifice(conflict: Conflict, hero: Combatant): void {
  leave(conflict, hero, "sacrificed");
  finish(conflict, hero.side, "sacrifice");
}

export function escapeFrom(conflict: Conflict, villain: Combatant): void {
  villain.points--;
  leave(conflict, villain, "escaped");
}

/** The new form has fresh Ultima Points, and rises in Crisis: it has just been beaten once. */
export function ascend(conflict: Conflict, villain: Combatant): void {
  const { ascension, id, side, name, place } = villain;
  if (!ascension) return;
  Object.assign(villain, enlist({ ...ascension, id, hp: crisisOf(ascension.maxHp), far: false }, side));
  Object.assign(villain, { ascended: true, acted: true, place, nextPlace: place });
  conflict.log.push({ kind: "ascend", who: id, was: name });
  for (const hero of standing(conflict, rivalOf(side))) gainFabula(conflict, hero, 1);
}
