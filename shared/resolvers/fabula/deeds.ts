import { rivalOf } from "../../vocabulary/fabula/basics.ts";
import type { Move } from "../../vocabulary/fabula/moves.ts";
import { supportBonus } from "./checks.ts";
import { costOf, isAttack } from "./figures.ts";
import { payHp } from "./harm.ts";
import { knowledgeOf, note } from "./knowledge.ts";
import { land } from "./landing.ts";
import { legalTargets, limitKey, needsTargets } from "./legality.ts";
import { rollFor } from "./rolls.ts";
import type { Act } from "./schema.ts";
import { bondWith, combatantIn, inCrisis, perkOf, standing } from "./stats.ts";
import type { Combatant, Conflict, ConflictDice, Deed } from "./types.ts";
import { conflictView } from "./view.ts";

/** Pays for a legal act and puts it on the agenda. */
export function undertake(conflict: Conflict, actor: Combatant, move: Move, act: Act): void {
  const targets = targetsOf(conflict, actor, move, act);
  const cost = costOf(actor, move, targets.length);
  actor.mp -= cost.mp;
  actor.ip -= cost.ip;
  actor.points -= cost.points;
  payHp(conflict, actor, cost.hp);
  if (move.limit) (move.limit === "round" ? actor.usedThisRound : actor.used).push(limitKey(move));
  const bonus = supportBonus((act.helpers ?? []).map((id) => bondWith(combatantIn(conflict, id), actor)));
  const deed = { actor: actor.id, move, targets, option: act.option ?? null, bonus, insist: act.insist ?? null };
  if (!move.second) conflict.agenda.push(deed);
  else {
    const offHand = { ...deed, move: move.second, targets: targets.slice(-1), bonus: 0 };
    conflict.agenda.push({ ...deed, targets: targets.slice(0, 1) }, offHand);
  }
}

function targetsOf(conflict: Conflict, actor: Combatant, move: Move, act: Act): string[] {
  if (needsTargets(move)) return [...act.targets];
  if (move.target === "self") return [actor.id];
  return legalTargets(conflictView(conflict, actor.side), actor, move).map(({ id }) => id);
}

export function perform(conflict: Conflict, deed: Deed, dice: ConflictDice): void {
  const actor = combatantIn(conflict, deed.actor);
  const { move } = deed;
  deed.targets = deed.targets.filter((id) => combatantIn(conflict, id).out === null);
  if (actor.out !== null || deed.targets.length === 0) return;
  const targets = move.target === "self" ? [] : [...deed.targets];
  conflict.log.push({ kind: "act", who: actor.id, action: move.kind, name: move.name, targets });
  if (actor.side === "foes" && actor.moves.some(({ id }) => id === move.id)) {
    note(knowledgeOf(conflict, actor).moves, move.id);
  }
  if (move.kind === "spell") teachMimics(conflict, actor, move);
  if (isAttack(move)) interpose(conflict, deed);
  if (move.check) rollFor(conflict, deed, move.check, dice);
  else land(conflict, deed, null, dice);
}

function teachMimics(conflict: Conflict, caster: Combatant, spell: Move): void {
  for (const mimic of standing(conflict, rivalOf(caster.side))) {
    if (perkOf(mimic, "mimic") === 0 || mimic.moves.some(({ id }) => id === spell.id)) continue;
    mimic.moves = [...mimic.moves, spell];
    conflict.log.push({ kind: "feat", who: mimic.id, feat: "mimics" });
  }
}

function interpose(conflict: Conflict, deed: Deed): void {
  const [only, another] = deed.targets;
  if (only === undefined || another !== undefined) return;
  const target = combatantIn(conflict, only);
  if (!inCrisis(target)) return;
  const protector = standing(conflict, target.side).find(
    (ally) => perkOf(ally, "protect") > 0 && !inCrisis(ally) && !ally.usedThisRound.includes("protect"),
  );
  if (!protector) return;
  protector.usedThisRound.push("protect");
  deed.targets = [protector.id];
  conflict.log.push({ kind: "feat", who: protector.id, feat: "protects" });
}
