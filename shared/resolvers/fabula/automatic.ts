import { sum } from "../../kernel/counts.ts";
import type { Side } from "../../vocabulary/fabula/basics.ts";
import type { Move } from "../../vocabulary/fabula/moves.ts";
import { actOf } from "./choices.ts";
import { applyChoice } from "./conflict.ts";
import { costOf, mostTargets } from "./figures.ts";
import { canPress, costFault, legalTargets, movesOpenTo, needsTargets, readyIn, usageFault } from "./legality.ts";
import { bonusIn, chancesAgainst, previewChoice } from "./preview.ts";
import { bestInvocation } from "./rescues.ts";
import type { Act, ConflictChoice } from "./schema.ts";
import type { Combatant, Conflict, ConflictDice, Roll } from "./types.ts";
import { type ConflictView, conflictView, ownIn, type Seen, seenIn } from "./view.ts";
import { effectWorth, isWorthInvoking } from "./worth.ts";

/** The worth of one of each thing that a move may cost. */
const PRICES = { hp: 0.5, mp: 0.12, ip: 1.2, points: 5 };
const NO_OPTIONS = [null];
/** A free action that is worth taking at all comes before the turn is spent. */
const FREE_FIRST = 100;

interface Plan {
  worth: number;
  actor: Combatant;
  move: Move;
  targets: Seen[];
  option: string | null;
}

/** A sensible choice from the view alone, or null if this side is not asked. It never spends Power or Sacrifices. */
export function automaticChoice(view: ConflictView): ConflictChoice | null {
  const { prompt } = view;
  if (!prompt) return null;
  if (prompt.kind === "turn" || prompt.kind === "opportunity") return bestAct(view);
  const actor = ownIn(view, prompt.actor);
  if (!actor) return null;
  if (prompt.kind === "roll") return answerToRoll(view, actor, prompt.roll);
  return { kind: actor.role === "hero" ? "surrender" : actor.points > 0 ? "escape" : "ascend" };
}

/** A Villain keeps its last point to escape with. */
function answerToRoll(view: ConflictView, actor: Combatant, roll: Roll): ConflictChoice {
  const spare = actor.points - (actor.role === "villain" ? 1 : 0);
  if (spare <= 0 || actor.traits.length === 0 || !isWorthInvoking(roll.deed.move)) return { kind: "accept" };
  const invocation = bestInvocation(roll, actor);
  const isLikely = previewChoice(view, invocation).targets.every(({ chance }) => chance >= 0.4);
  return isLikely ? invocation : { kind: "accept" };
}

function bestAct(view: ConflictView): Act | null {
  let top: Plan | null = null;
  for (const id of readyIn(view)) {
    const actor = ownIn(view, id);
    if (!actor) continue;
    for (const move of movesOpenTo(view, actor)) {
      if (usageFault(view, actor, move) !== null) continue;
      const legal = legalTargets(view, actor, move);
      if (legal.length === 0) continue;
      for (const option of move.options ?? NO_OPTIONS) {
        const plan = planFor(view, actor, move, option, legal);
        if (move.free) plan.worth += plan.worth > 0 ? FREE_FIRST : -FREE_FIRST;
        if (!top || plan.worth > top.worth) top = plan;
      }
    }
  }
  if (!top) return null;
  const { actor, move, targets, option } = top;
  const act = actOf(actor.id, move.id, needsTargets(move) ? targets.map(({ id }) => id) : [], option);
  if (!move.free && canPress(view, actor)) act.press = true;
  if (view.settings.tactical && actor.role === "hero" && move.check && isWorthInvoking(move)) act.insist = "fabula";
  return act;
}

function planFor(view: ConflictView, actor: Combatant, move: Move, option: string | null, legal: Seen[]): Plan {
  const bonus = move.check ? bonusIn(view, actor, move) : 0;
  const self = move.after && seenIn(view, actor.id);
  const afterwards = self
    ? sum(move.after ?? [], (effect) =>
        effectWorth(view, { actor, move, option, target: self, chances: null }, effect, 1),
      )
    : 0;
  const worthOn = (target: Seen, shared: number): number => {
    const aim = { actor, move, option, target, chances: chancesAgainst(view, actor, move, target, bonus) };
    let worth = afterwards / shared;
    for (const effect of move.effects) worth += effectWorth(view, aim, effect, shared);
    return worth * (aim.chances?.success ?? 1) * (move.second ? 2 : 1) * whim(view, move, target);
  };
  const planOn = (targets: Seen[], worth: number): Plan => {
    return { worth: worth - (move.cost ? priceOf(actor, move, targets.length) : 0), actor, move, targets, option };
  };
  const together = (targets: Seen[]): Plan =>
    planOn(
      targets,
      sum(targets, (target) => worthOn(target, targets.length)),
    );
  if (!needsTargets(move) || legal.length === 1) return together(legal);

  const ranked = legal.map((target) => ({ target, worth: worthOn(target, 1) }));
  ranked.sort((one, other) => other.worth - one.worth);
  let top = planOn(
    ranked.slice(0, 1).map(({ target }) => target),
    ranked[0]?.worth ?? 0,
  );
  const most = move.second ? 1 : Math.min(mostTargets(actor, move), ranked.length);
  for (let count = 2; count <= most && costFault(actor, move, count) === null; count++) {
    const plan = together(ranked.slice(0, count).map(({ target }) => target));
    if (plan.worth > top.worth) top = plan;
  }
  return top;
}

function priceOf(actor: Combatant, move: Move, targets: number): number {
  const { hp, mp, ip, points } = costOf(actor, move, targets);
  const isLastEscape = points > 0 && actor.role === "villain" && actor.points === points;
  const bloodPrice = hp * PRICES.hp * (actor.hp < 4 * hp ? 4 : 1);
  return bloodPrice + mp * PRICES.mp + ip * PRICES.ip + points * PRICES.points + (isLastEscape ? FREE_FIRST : 0);
}

/** Foes waver a little between near-equal choices, so that they are not wholly predictable. It uses no dice. */
function whim(view: ConflictView, move: Move, target: Seen): number {
  if (view.side === "heroes") return 1;
  const mixed = Math.imul(view.log.length * 31 + move.name.length * 7 + view.seen.indexOf(target), 0x9e3779b1);
  return 0.8 + 0.4 * ((mixed >>> 16) / 0x10000);
}

/** Answers prompts for the given sides until another side is asked or the conflict ends. */
export function playAutomatically(conflict: Conflict, sides: readonly Side[], dice: ConflictDice): void {
  while (conflict.prompt && sides.includes(conflict.prompt.side)) {
    const choice = automaticChoice(conflictView(conflict, conflict.prompt.side));
    if (!choice) throw new Error("A prompt has no answer");
    applyChoice(conflict, choice, dice);
  }
}
