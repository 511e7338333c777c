import { best, sum } from "../../shared/kernel/counts.ts";
import { automaticChoice } from "../../shared/resolvers/fabula/automatic.ts";
import { actOf } from "../../shared/resolvers/fabula/choices.ts";
import { movesOpenTo, readyIn } from "../../shared/resolvers/fabula/legality.ts";
import { conflictMenus, type Menu, type MenuAction } from "../../shared/resolvers/fabula/menus.ts";
import type { Act } from "../../shared/resolvers/fabula/schema.ts";
import type { Combatant } from "../../shared/resolvers/fabula/types.ts";
import { type ConflictView, ownIn, seenIn } from "../../shared/resolvers/fabula/view.ts";
import { effectWorth } from "../../shared/resolvers/fabula/worth.ts";
import type { ActionKind, Move } from "../../shared/vocabulary/fabula/moves.ts";

/** An act that the player is putting together, with all that the panels need to know about it. */
export interface Draft {
  act: Act;
  actor: Combatant;
  move: Move;
  menu: Menu;
  group: Menu["groups"][number];
  action: MenuAction;
}

export function draftOf(view: ConflictView, act: Act): Draft | null {
  const actor = ownIn(view, act.actor);
  const menu = conflictMenus(view).find((open) => open.actor === act.actor);
  const move = actor && movesOpenTo(view, actor).find(({ id }) => id === act.move);
  const group = menu?.groups.find(({ kind }) => kind === move?.kind);
  const action = group?.actions.find((open) => open.move === act.move);
  return actor && menu && move && group && action ? { act, actor, move, menu, group, action } : null;
}

/** What the automatic player would have this ally do. */
export function suggestedAct(view: ConflictView, actor = readyIn(view)[0]): Act | null {
  if (actor === undefined) return null;
  const { prompt } = view;
  const choice = automaticChoice(prompt?.kind === "turn" ? { ...view, prompt: { ...prompt, ready: [actor] } } : view);
  return choice?.kind === "act" ? choice : null;
}

/** Changes to another move. It keeps the foe that was aimed at, and otherwise finds the best target and option. */
export function withAction(view: ConflictView, { act, actor, move: former }: Draft, action: MenuAction): Act {
  const move = movesOpenTo(view, actor).find(({ id }) => id === action.move) ?? former;
  const kept = former.target === "rival" ? act.targets.filter((id) => action.targets.includes(id)) : [];
  const candidates = kept.length > 0 ? kept : action.mostTargets > 0 ? action.targets : [actor.id];
  const options = action.options.length > 0 ? action.options : [null];
  const aims = candidates
    .flatMap((id) => seenIn(view, id) ?? [])
    .flatMap((target) => options.map((option) => ({ actor, move, option, target, chances: null })));
  const aim = best(aims, (tried) => sum(move.effects, (effect) => effectWorth(view, tried, effect, 1)));
  const targets = aim && action.mostTargets > 0 ? [aim.target.id] : [];
  return actOf(actor.id, move.id, targets, aim?.option ?? null);
}

export function withKind(view: ConflictView, draft: Draft, kind: ActionKind): Act {
  const action = draft.menu.groups.find((group) => group.kind === kind)?.actions.find(({ reason }) => reason === null);
  return action && kind !== draft.group.kind ? withAction(view, draft, action) : draft.act;
}

/** A move for several adds or drops the target, and never goes without one. */
export function withTarget({ act, action }: Draft, id: string): Act {
  const others = act.targets.filter((target) => target !== id);
  const isDropped = others.length > 0 && others.length < act.targets.length;
  return { ...act, targets: isDropped ? others : [...others, id].slice(-action.mostTargets) };
}

export function withNextTarget({ act, action }: Draft, step: number): Act {
  const at = action.targets.indexOf(act.targets.at(-1) ?? "");
  const next = action.targets.at((at + step) % action.targets.length);
  return next === undefined ? act : { ...act, targets: [next] };
}

export function withHelper(act: Act, id: string): Act {
  const helpers = act.helpers ?? [];
  return { ...act, helpers: helpers.includes(id) ? helpers.filter((helper) => helper !== id) : [...helpers, id] };
}

export function withInsistence({ insist: _former, ...act }: Act, insist: Act["insist"]): Act {
  return insist ? { ...act, insist } : act;
}
