import type { Pattern, Poison } from "../../vocabulary/duels.ts";
import { attackOf, forceOf, hasTrait, impairmentOf, isMarked, knows, sightPenalty } from "./figures.ts";
import { type Blow, type Duel, type Fighter, other, type Side } from "./types.ts";

export const TRADITIONAL_FOE = 2;
export const ANSWER_PENALTY = 3;
const CASTING_DIFFICULTY = 12;
const GAZE_DIFFICULTY = 8;
const MIST_DOSES = 2;

/** Neither bare hands nor a hidden knife. */
export const isArmed = (fighter: Fighter): boolean => !isMarked(fighter, "disarmed");

function edgeOver(duel: Duel, side: Side): number {
  const fighter = duel.fighters[side];
  const isHated =
    knows(fighter, "traditionalFoe") && fighter.duellist.hates === duel.fighters[other(side)].duellist.kin;
  return (isHated ? TRADITIONAL_FOE : 0) - impairmentOf(fighter) - sightPenalty(fighter, duel.light);
}

function poisonOf(fighter: Fighter): Poison | undefined {
  const { poison, constitution } = fighter.duellist;
  if (poison && isArmed(fighter)) return poison;
  return hasTrait(fighter, "venom") ? { potency: constitution, doses: Math.floor(constitution / 2) } : undefined;
}

function weaponDamage(fighter: Fighter): number {
  if (isArmed(fighter)) return fighter.duellist.weapon.damage + (knows(fighter, "magicWeapon") ? 2 : 0);
  return knows(fighter, "holdout") || hasTrait(fighter, "naturalWeaponry") ? 2 : 0;
}

export function meleeBlow(duel: Duel, by: Side, name: string, penalty = 0, rider?: Blow["rider"]): Blow {
  const fighter = duel.fighters[by];
  const { duellist } = fighter;
  const signature = Number(isArmed(fighter) && knows(fighter, "signatureWeapon"));
  const blow: Blow = {
    by,
    name,
    kind: "melee",
    actionValue: attackOf(duellist) + signature + edgeOver(duel, by) - penalty,
    damage: duellist.strength + weaponDamage(fighter) + (isMarked(fighter, "edged") ? forceOf(duellist, "edge") : 0),
  };
  const poison = poisonOf(fighter);
  if (poison) blow.poison = poison;
  if (rider) blow.rider = rider;
  return blow;
}

export function missileBlow(duel: Duel, by: Side, name: string, penalty: number): Blow {
  const { duellist } = duel.fighters[by];
  const actionValue = attackOf(duellist) + edgeOver(duel, by) - penalty;
  return { by, name, kind: "missile", actionValue, damage: duellist.strength + (duellist.missile?.damage ?? 0) };
}

/** Null for a pattern that is not cast at the foe. */
export function patternBlow(duel: Duel, by: Side, { name, effect, force, size }: Pattern): Blow | null {
  const { magery = 0, power = 0 } = duel.fighters[by].duellist.magic ?? {};
  const bolt: Blow = { by, name, kind: "bolt", actionValue: magery + edgeOver(duel, by), damage: power + force };
  switch (effect) {
    case "bolt":
      return bolt;
    case "blast":
      return { ...bolt, rider: "knockdown" };
    case "storm":
      return { ...bolt, kind: "storm", difficulty: CASTING_DIFFICULTY + size };
    case "mist":
      return {
        ...bolt,
        kind: "storm",
        difficulty: CASTING_DIFFICULTY + size,
        damage: 0,
        poison: { potency: power + force, doses: MIST_DOSES },
      };
    case "gaze":
      return { ...bolt, kind: "gaze", difficulty: GAZE_DIFFICULTY + duel.fighters[other(by)].duellist.will };
    default:
      return null;
  }
}
