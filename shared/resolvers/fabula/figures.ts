import { DAMAGE_TYPES, type DamageType, STATUSES, type Status } from "../../vocabulary/fabula/basics.ts";
import type { Cost, DamageEffect, Move } from "../../vocabulary/fabula/moves.ts";
import { inCrisis, perkOf } from "./stats.ts";
import type { Combatant } from "./types.ts";

// The numbers of a move in one combatant's hands. Previews and results both read them here, and so cannot disagree.

export const typeChosen = (type: DamageType | "chosen", option: string | null): DamageType =>
  type === "chosen" ? (DAMAGE_TYPES.find((other) => other === option) ?? "physical") : type;

export const statusChosen = (status: Status | "chosen", option: string | null): Status =>
  status === "chosen" ? (STATUSES.find((other) => other === option) ?? "dazed") : status;

/** A weapon's blow, whether made as the Attack action or as part of a skill. */
export const isAttack = (move: Move): boolean => move.kind !== "spell" && move.check?.against === "defense";

const isPotion = (move: Move): boolean => move.kind === "inventory" && move.target === "ally";

export const mostTargets = (actor: Combatant, move: Move): number =>
  (move.most ?? 1) + (isPotion(move) ? perkOf(actor, "potionTargets") : 0);

export function costOf(actor: Combatant, move: Move, targets: number): Required<Cost> {
  const { hp = 0, mp = 0, ip = 0, points = 0 } = move.cost ?? {};
  const saved = move.summons && inCrisis(actor) ? perkOf(actor, "crisisSummon") : 0;
  return { hp, mp: Math.max(0, mp * (move.perTarget ? targets : 1) - saved), ip, points };
}

/** `deflection` is the other side's, which tells only against ranged attacks. */
export function checkBonus(actor: Combatant, move: Move, deflection: number): number {
  const bonus = (move.check?.bonus ?? 0) + perkOf(actor, "checks");
  if (isAttack(move)) {
    const byReach = move.reach === "melee" ? perkOf(actor, "melee") : perkOf(actor, "ranged") - deflection;
    return bonus + perkOf(actor, "accuracy") + byReach;
  }
  if (move.kind === "spell") return bonus + perkOf(actor, "magic");
  if (move.kind === "study") return bonus + perkOf(actor, "study");
  return move.kind === "objective" || move.kind === "hinder" ? bonus + perkOf(actor, "cunning") : bonus;
}

/** Damage before the dice and the target's defences. `statuses` is how many the target suffers. */
export function flatDamage(actor: Combatant, move: Move, effect: DamageEffect, statuses: number): number {
  if (move.kind === "inventory") return effect.amount + perkOf(actor, "potionPower");
  const amount = effect.amount + (inCrisis(actor) ? perkOf(actor, "crisisDamage") : 0);
  if (move.kind === "spell") return amount + perkOf(actor, "spellDamage");
  if (!isAttack(move)) return amount;
  let bond = 0;
  for (const { feelings } of actor.bonds) bond = Math.max(bond, feelings.length);
  return (
    amount +
    perkOf(actor, "damage") +
    (statuses && statuses * perkOf(actor, "statusDamage")) +
    (bond && bond * perkOf(actor, "bondDamage"))
  );
}

export function damageType(actor: Combatant, move: Move, effect: DamageEffect, option: string | null): DamageType {
  const imbued = effect.type === "physical" && isAttack(move) ? actor.boons.findLast(({ imbues }) => imbues) : null;
  return imbued?.imbues ?? typeChosen(effect.type, option);
}

/** Which die adds to the damage, if either. */
export const dieAdded = (effect: DamageEffect, tactical: boolean): "high" | "low" | null =>
  effect.roll === "high" ? "high" : effect.roll === "traded" && tactical ? "low" : null;

/** What a move restores to each of its targets. A potion that is shared does half as much. */
export function recovery(actor: Combatant, move: Move, pool: string, amount: number, targets: number): number {
  if (isPotion(move)) return Math.floor((amount + perkOf(actor, "potionPower")) / (targets > 1 ? 2 : 1));
  return move.kind === "spell" && pool === "hp" ? amount + perkOf(actor, "healing") : amount;
}

/** The same attack with its High Roll given up, as for two weapons and free attacks. */
export const traded = (move: Move): Move => ({
  ...move,
  effects: move.effects.map((effect) => (effect.kind === "damage" ? { ...effect, roll: "traded" } : effect)),
});
