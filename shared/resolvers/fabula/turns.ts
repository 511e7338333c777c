import { best } from "../../kernel/counts.ts";
import { rivalOf, type Side } from "../../vocabulary/fabula/basics.ts";
import { actOf } from "./choices.ts";
import { GUARD, movesOf } from "./common-moves.ts";
import { undertake } from "./deeds.ts";
import { turnClock } from "./effects.ts";
import { finish } from "./falls.ts";
import { endBoons } from "./harm.ts";
import { costFault, legalTargets, moveFault, needsTargets, PRESS } from "./legality.ts";
import { nextPatronsOf } from "./patrons.ts";
import type { Act } from "./schema.ts";
import { combatantIn } from "./stats.ts";
import type { Combatant, Conflict } from "./types.ts";
import { conflictView } from "./view.ts";

/** Heroes who have not won by the end of this round give up. */
export const MAX_ROUNDS = 20;

/** In a surprise round only the ambusher has turns. */
export function beginRound(conflict: Conflict, round: number, ambusher: Side | null = null): void {
  conflict.round = round;
  conflict.next = conflict.first;
  conflict.log.push({ kind: "round", round });
  for (const combatant of conflict.combatants) {
    combatant.turnsLeft = ambusher === null || ambusher === combatant.side ? combatant.turns : 0;
    combatant.acted = false;
    combatant.engaged = [];
    combatant.usedThisRound = [];
    combatant.place = combatant.nextPlace;
  }
}

function endRound(conflict: Conflict): void {
  for (const combatant of conflict.combatants) endBoons(conflict, combatant, ({ until }) => until === conflict.round);
  for (const [clock, { tick }] of conflict.scene.objectives.entries()) turnClock(conflict, clock, tick);
  if (conflict.round >= MAX_ROUNDS) finish(conflict, "foes", "stalemate");
  if (!conflict.ending) beginRound(conflict, conflict.round + 1);
}

const hasTurn = ({ out, turnsLeft }: Combatant): boolean => out === null && turnsLeft > 0;

/** In tactical play, the heroes who have yet to say what they do this round. */
export const yetToPost = (conflict: Conflict): Combatant[] =>
  conflict.combatants.filter((one) => one.side === "heroes" && hasTurn(one) && one.posted === null);

function ask(conflict: Conflict, ready: Combatant[]): boolean {
  const side = ready[0]?.side;
  const asked = conflict.settings.tactical ? ready : nextPatronsOf(ready, conflict.round);
  if (side) conflict.prompt = { kind: "turn", side, ready: asked.map(({ id }) => id) };
  return side !== undefined;
}

/** Asks for the next action, plays one that was posted, or ends the round. */
export function nextTurn(conflict: Conflict): void {
  const waiting = conflict.combatants.filter(hasTurn);
  const those = (isReady: (one: Combatant) => boolean) => ask(conflict, waiting.filter(isReady));
  if (those(({ id }) => id === conflict.acting)) return;
  conflict.acting = null;
  if (!conflict.settings.tactical) {
    if (!those(({ side }) => side === conflict.next) && !ask(conflict, waiting)) endRound(conflict);
  } else if (!ask(conflict, yetToPost(conflict))) {
    // Everyone has a first turn before anyone has a second.
    const next = best(waiting, ({ place, turns, turnsLeft }) => place - 100 * (turns - turnsLeft));
    if (!next) endRound(conflict);
    else if (next.posted) playPosted(conflict, next, next.posted);
    else ask(conflict, [next]);
  }
}

export function dropGuard(actor: Combatant): void {
  actor.guarding = false;
  actor.covering = null;
}

export function spendTurn(actor: Combatant): void {
  actor.turnsLeft--;
  actor.acted = true;
}

export function takeTurn(conflict: Conflict, act: Act): void {
  const actor = combatantIn(conflict, act.actor);
  const move = movesOf(actor, conflict.scene, conflict.settings).find(({ id }) => id === act.move) ?? GUARD;
  const goesOn = move.free || act.press;
  const isPost = conflict.settings.tactical && actor.side === "heroes" && !goesOn;
  if (conflict.acting !== actor.id && !isPost) dropGuard(actor);
  for (const id of act.helpers ?? []) {
    const helper = combatantIn(conflict, id);
    dropGuard(helper);
    spendTurn(helper);
    conflict.log.push({ kind: "feat", who: id, feat: "helps" });
  }
  if (act.press) {
    conflict.superiority += actor.side === "heroes" ? -1 : 1;
    actor.usedThisRound.push(PRESS);
  }
  conflict.acting = goesOn ? actor.id : null;
  if (isPost) {
    // A choice may carry keys that are undefined, which stored state may not.
    actor.posted = JSON.parse(JSON.stringify(act)) as Act;
    conflict.log.push({ kind: "feat", who: actor.id, feat: "posts" });
    return;
  }
  if (!goesOn) {
    spendTurn(actor);
    conflict.next = rivalOf(actor.side);
  }
  undertake(conflict, actor, move, act);
}

/** A posted action finds a new target if its own have gone, and becomes Guard if it can no longer be done. */
function playPosted(conflict: Conflict, actor: Combatant, act: Act): void {
  actor.posted = null;
  dropGuard(actor);
  spendTurn(actor);
  const view = conflictView(conflict, actor.side);
  const move = movesOf(actor, conflict.scene, conflict.settings).find(({ id }) => id === act.move);
  if (!move || moveFault(view, actor, move) !== null) {
    undertake(conflict, actor, GUARD, actOf(actor.id, GUARD.id, [], null));
    return;
  }
  const legal = needsTargets(move) ? legalTargets(view, actor, move).map(({ id }) => id) : [];
  const kept = act.targets.filter((id) => legal.includes(id));
  while (kept.length > 1 && costFault(actor, move, kept.length) !== null) kept.pop();
  undertake(conflict, actor, move, { ...act, targets: kept.length > 0 ? kept : legal.slice(0, 1) });
}
