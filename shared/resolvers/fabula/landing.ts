import { rivalOf } from "../../vocabulary/fabula/basics.ts";
import type { Move } from "../../vocabulary/fabula/moves.ts";
import { isCritical, isFumble, succeeds } from "./checks.ts";
import { applyEffect, type Impact } from "./effects.ts";
import { isAttack, traded } from "./figures.ts";
import { dealStrayDamage, gainFabula, gainSuperiority, recover } from "./harm.ts";
import { note } from "./knowledge.ts";
import { combatantIn, isFlying, perkOf, standing } from "./stats.ts";
import type { Combatant, Conflict, ConflictDice, Deed, Roll } from "./types.ts";

const FREE_ATTACK = "freeAttack";

/** Applies a deed whose roll, if it has one, is final. `forced` is success at a cost. */
export function land(conflict: Conflict, deed: Deed, roll: Roll | null, dice: ConflictDice, forced = false): void {
  const actor = combatantIn(conflict, deed.actor);
  const { move } = deed;
  const check = roll?.check ?? null;
  // An opposed check needs one more than the rival's total, from which its margin is measured.
  const difficulty = (roll?.needed[0] ?? 0) - (move.check?.against === "opposed" ? 1 : 0);
  const impact: Impact = { conflict, dice, actor, deed, check, difficulty, foundWeakness: false };
  let hasHit = false;
  for (const [index, id] of deed.targets.entries()) {
    const target = combatantIn(conflict, id);
    const hits = !roll || forced || succeeds(roll.check, roll.needed[index] ?? 0);
    if (hits) for (const effect of move.effects) applyEffect(impact, effect, target);
    else conflict.log.push({ kind: "miss", who: actor.id, target: id });
    if (move.reach === "melee") answerMelee(conflict, actor, move, target, hits);
    hasHit ||= hits;
  }
  if (conflict.ending) return;
  if (hasHit && actor.hp > 0) {
    for (const effect of move.after ?? []) applyEffect(impact, effect, actor);
    if (isAttack(move)) recover(conflict, actor, "mp", perkOf(actor, "mindOnHit"));
    if (move.summons) recover(conflict, actor, "hp", perkOf(actor, "summonHeal"));
  }
  if (impact.foundWeakness) gainSuperiority(conflict, actor.side);
  if (check && isCritical(check)) owe(conflict, actor);
  if (check && isFumble(check)) {
    gainFabula(conflict, actor, 1);
    const rivals = standing(conflict, rivalOf(actor.side));
    const witness = rivals.find(({ id }) => deed.targets.includes(id)) ?? rivals[0];
    if (witness) owe(conflict, witness);
  }
}

function owe(conflict: Conflict, who: Combatant): void {
  conflict.owed.push(who.id);
  gainSuperiority(conflict, who.side);
}

function answerMelee(conflict: Conflict, attacker: Combatant, move: Move, target: Combatant, hit: boolean): void {
  note(target.engaged, attacker.id);
  const thorns = hit ? perkOf(target, "thorns") : 0;
  if (thorns > 0) dealStrayDamage(conflict, attacker, thorns, "dark");
  // A free attack is never answered, or two fencers would never stop.
  if (hit || move.id === FREE_ATTACK || perkOf(target, "counter") === 0) return;
  const riposte = basicAttacks(target).find(({ reach }) => reach === "melee");
  if (!riposte) return;
  conflict.log.push({ kind: "feat", who: target.id, feat: "counters" });
  queueFreeAttack(conflict, target, riposte, attacker);
}

const basicAttacks = (who: Combatant): Move[] =>
  [...(who.loadouts[who.loadout]?.moves ?? []), ...who.moves].filter(
    ({ kind, second }) => kind === "attack" && !second,
  );

function queueFreeAttack(conflict: Conflict, who: Combatant, attack: Move, target: Combatant): void {
  const move = { ...traded(attack), id: FREE_ATTACK };
  conflict.agenda.push({ actor: who.id, move, targets: [target.id], option: null, bonus: 0, insist: null });
}

export function queueOpeningStrike(conflict: Conflict, who: Combatant): void {
  const [attack] = basicAttacks(who);
  if (!attack || perkOf(who, "openingStrike") === 0) return;
  const target = standing(conflict, rivalOf(who.side)).find(
    (rival) => (attack.reach === "long" || !rival.far) && (attack.reach !== "melee" || !isFlying(rival)),
  );
  if (target) queueFreeAttack(conflict, who, attack, target);
}
