import { type DuellistDesign, duellistOf } from "../../content/duels/duellists.ts";
import { UNIT_IDS, UNITS, type UnitId } from "../../content/units.ts";
import type { God, Party } from "../../model/god.ts";
import { UNHURT } from "../../resolvers/duel/figures.ts";
import type { Corner, Survivor } from "../../resolvers/duel/types.ts";
import { heroWith } from "../adventure/company.ts";
import { isHeroHeld } from "../joint/holds.ts";
import { peopleIn, removePeople, unitsOf } from "../tribe/people.ts";
import { heroDuellist, markHero, woundsOn } from "./prowess.ts";

/** Who steps forward for some of a god's people: the hero, or else the best fighter among them. */

const heroAmong = (god: God, parties: readonly Party[]) =>
  !isHeroHeld(god) && parties.some((party) => heroWith(god, party)) ? god.hero : null;

function bestFighter(parties: readonly Party[]): UnitId {
  const units = unitsOf(parties);
  const present = UNIT_IDS.filter((unit) => units[unit]);
  const isFree = (unit: UnitId) => unit !== "slave";
  if (units.champion) return "champion";
  return present.findLast((unit) => UNITS[unit].soldier) ?? present.find(isFree) ?? "slave";
}

function designOf(unit: UnitId): DuellistDesign {
  if (unit === "champion") return { base: "soldier", rank: 1, fortune: 3 };
  if (UNITS[unit].soldier) return { base: UNITS[unit].shoots ? "ranger" : "soldier", rank: -1, fortune: 1 };
  return { base: "barbarian", rank: -2, fortune: 1 };
}

export function championOf(god: God, parties: readonly Party[], turn: number): Pick<Corner, "duellist" | "wounds"> {
  const hero = heroAmong(god, parties);
  if (hero) {
    const duellist = heroDuellist(hero, god.race);
    return { duellist, wounds: woundsOn(turn, hero.prowess, duellist) };
  }
  const unit = bestFighter(parties);
  return { duellist: duellistOf({ ...designOf(unit), name: UNITS[unit].name, race: god.race }), wounds: UNHURT };
}

/** As in a conflict, no more than half of those present can die. */
export function markChampion(god: God, parties: readonly Party[], survivor: Survivor, turn: number): string[] {
  const hero = heroAmong(god, parties);
  if (hero) return markHero(hero, survivor, turn);
  const unit = bestFighter(parties);
  if (survivor.fall !== "dead" || 2 * UNITS[unit].people > peopleIn(unitsOf(parties))) return [];
  removePeople(god, parties, { [unit]: 1 });
  return [`Your ${UNITS[unit].name.toLowerCase()} is dead.`];
}
