import type { Move } from "../../vocabulary/fabula/moves.ts";
import { movesOf, opportunitiesOf } from "./common-moves.ts";
import { costOf, mostTargets } from "./figures.ts";
import type { Act } from "./schema.ts";
import { boonPerk, isFlying, isHindered } from "./stats.ts";
import type { Combatant } from "./types.ts";
import { type ConflictView, ownIn, rivalsIn, type Seen, seenIn } from "./view.ts";

// Each "fault" is the reason why something is not allowed, or null if it is.

export const PRESS = "press";

export const movesOpenTo = (view: ConflictView, actor: Combatant): Move[] =>
  view.prompt?.kind === "opportunity" ? opportunitiesOf(actor, view.scene) : movesOf(actor, view.scene, view.settings);

export const needsTargets = ({ target }: Move): boolean =>
  target === "ally" || target === "other" || target === "rival";

/** Guard and Cover share one limit, and so do all the spells that are limited by the round. */
export const limitKey = ({ id, kind, limit }: Move): string =>
  kind === "guard" || (kind === "spell" && limit === "round") ? kind : id;

export function rangeBetween(one: Combatant | Seen, other: Combatant | Seen): "close" | "medium" | "long" {
  if (one.far || other.far) return "long";
  return one.engaged.includes(other.id) || other.engaged.includes(one.id) ? "close" : "medium";
}

export function targetFault(view: ConflictView, actor: Combatant, move: Move, target: Seen): string | null {
  if (target.out !== null) return `${target.name} is out of the conflict.`;
  if (move.target === "self") return target.id === actor.id ? null : `${move.name} takes no target.`;
  if (move.target === "rival" || move.target === "rivals") {
    return target.side === actor.side ? `${move.name} is aimed at a foe.` : rivalFault(view, actor, move, target);
  }
  if (target.side !== actor.side) return `${move.name} is meant for an ally.`;
  if (move.target === "other" && target.id === actor.id) return `${move.name} is meant for someone else.`;
  return move.kind === "guard" && target.covering !== null ? `${target.name} is already covering someone.` : null;
}

function rivalFault(view: ConflictView, actor: Combatant, move: Move, target: Seen): string | null {
  const { tactical } = view.settings;
  const first = move.effects[0]?.kind;
  if (first === "study" && target.study >= target.mostStudy) return `There is no more to learn of ${target.name}.`;
  if (first === "sway" && target.role === "villain") return `${target.name} will never be talked round.`;
  if (first === "sway" && !target.crisis) return `${target.name} will listen only when in Crisis.`;
  if (first === "advance" && rangeBetween(actor, target) === "close") return `${target.name} is already close.`;
  if (!move.reach) return null;
  const taunt = move.target === "rival" ? actor.boons.find(({ perks }) => perks.taunted) : undefined;
  if (taunt && taunt.source !== target.id)
    return `${actor.name} has eyes only for ${seenIn(view, taunt.source)?.name}.`;
  if (tactical && move.reach !== "long" && (actor.far || target.far)) return `${target.name} is at Long range.`;
  if (move.reach !== "melee") return null;
  if (target.flying && !isFlying(actor)) return `${target.name} is flying out of reach.`;
  if (tactical) {
    const isStuck = isHindered(actor) && rangeBetween(actor, target) !== "close";
    return isStuck ? `${actor.name} is hindered, and ${target.name} is not close.` : null;
  }
  return view.seen.some(({ covering }) => covering === target.id) ? `${target.name} is covered by an ally.` : null;
}

export const legalTargets = (view: ConflictView, actor: Combatant, move: Move): Seen[] =>
  view.seen.filter((target) => suits(actor, move, target) && targetFault(view, actor, move, target) === null);

function suits(actor: Combatant, move: Move, target: Seen): boolean {
  if (target.out !== null) return false;
  if (move.target === "self") return target.id === actor.id;
  return (move.target === "rival" || move.target === "rivals") === (target.side !== actor.side);
}

export function costFault(actor: Combatant, move: Move, targets: number): string | null {
  if (!move.cost) return null;
  const { hp, mp, ip, points } = costOf(actor, move, targets);
  if (mp > actor.mp) return `It takes ${mp} MP, and ${actor.name} has ${actor.mp}.`;
  if (ip > actor.ip) return `It takes ${ip} Inventory Points, and ${actor.name} has ${actor.ip}.`;
  if (hp >= actor.hp) return `It takes ${hp} HP, which ${actor.name} cannot spare.`;
  return points > actor.points ? `It takes ${actor.role === "villain" ? "an Ultima" : "a Fabula"} Point.` : null;
}

/** Why a move cannot be used at all just now, targets aside. */
export function usageFault(view: ConflictView, actor: Combatant, move: Move): string | null {
  if (move.limit && (move.limit === "round" ? actor.usedThisRound : actor.used).includes(limitKey(move))) {
    return `${move.name} can be used only once a ${move.limit}.`;
  }
  if (move.requires && !actor.boons.some(({ name }) => name === move.requires)) return `It needs ${move.requires}.`;
  if (move.summons && boonPerk(actor.boons, "merged") > 0) return "Dismiss the other Arcanum first.";
  if (move.kind === "move" && isHindered(actor)) return `${actor.name} is hindered and cannot move.`;
  const effect = move.effects[0];
  if (effect?.kind === "withdraw" && actor.far) return `${actor.name} is already at Long range.`;
  if (effect?.kind === "clock") {
    const objective = view.scene.objectives[effect.clock];
    if (view.clocks[effect.clock] === objective?.size) return "That clock is already full.";
    if (objective?.owner !== actor.side && view.clocks[effect.clock] === 0) return "That clock is already empty.";
  }
  return costFault(actor, move, 1);
}

export function moveFault(view: ConflictView, actor: Combatant, move: Move): string | null {
  const fault = usageFault(view, actor, move);
  if (fault || legalTargets(view, actor, move).length > 0) return fault;
  const rival = move.target === "other" ? undefined : rivalsIn(view)[0];
  return (rival && targetFault(view, actor, move, rival)) ?? "There is nobody to use it on.";
}

export function aimFault(view: ConflictView, actor: Combatant, move: Move, act: Act): string | null {
  const { targets, option } = act;
  if (move.options && !move.options.includes(option ?? "")) return `Choose one of: ${move.options.join(", ")}.`;
  if (!move.options && option !== undefined) return `${move.name} has no options.`;
  if (!needsTargets(move)) return targets.length > 0 ? `${move.name} takes no target.` : null;
  const most = mostTargets(actor, move);
  if (targets.length === 0) return "Choose a target.";
  if (targets.length > most) return `${move.name} takes at most ${most} target${most > 1 ? "s" : ""}.`;
  if (new Set(targets).size < targets.length) return "Choose each target only once.";
  for (const id of targets) {
    const target = seenIn(view, id);
    const fault = target ? targetFault(view, actor, move, target) : "There is no such target.";
    if (fault) return fault;
  }
  return costFault(actor, move, targets.length);
}

/** Allies who could give up their turn to help with a check. */
export const possibleHelpers = (view: ConflictView, actor: Combatant, move: Move): string[] =>
  view.prompt?.kind === "turn" && move.check && !move.free
    ? view.own
        .filter(({ id, out, turnsLeft, posted }) => id !== actor.id && out === null && turnsLeft > 0 && !posted)
        .map(({ id }) => id)
    : [];

export const canPress = (view: ConflictView, actor: Combatant): boolean =>
  view.prompt?.kind === "turn" && view.superiority > 0 && !actor.usedThisRound.includes(PRESS);

export function readyIn({ prompt }: ConflictView): string[] {
  if (prompt?.kind === "turn") return prompt.ready;
  return prompt?.kind === "opportunity" ? [prompt.actor] : [];
}

export function actFault(view: ConflictView, act: Act): string | null {
  const actor = ownIn(view, act.actor);
  if (!actor) return "That is not one of yours.";
  if (!readyIn(view).includes(actor.id)) return `${actor.name} cannot act now.`;
  const move = movesOpenTo(view, actor).find(({ id }) => id === act.move);
  if (!move) return `${actor.name} has no such action.`;
  const helpers = act.helpers ?? [];
  const able = possibleHelpers(view, actor, move);
  if (new Set(helpers).size < helpers.length || helpers.some((id) => !able.includes(id))) {
    return "Only an ally who has yet to act can help, and only with a check.";
  }
  if (act.press && move.free) return `${move.name} is free already.`;
  if (act.press && !canPress(view, actor))
    return "It takes a Superiority Point, and only one a round for each fighter.";
  return moveFault(view, actor, move) ?? aimFault(view, actor, move, act);
}
