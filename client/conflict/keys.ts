import { keysOf } from "../../shared/kernel/counts.ts";
import type { Act } from "../../shared/resolvers/fabula/schema.ts";
import type { ConflictView } from "../../shared/resolvers/fabula/view.ts";
import { ACTION_KEYS } from "./action-pad.tsx";
import { type Draft, withAction, withKind, withNextTarget } from "./drafting.ts";

function withNextAction(view: ConflictView, draft: Draft, step: number): Act {
  const usable = draft.group.actions.filter(({ reason }) => reason === null);
  const next = usable.at((usable.indexOf(draft.action) + step) % usable.length);
  return next ? withAction(view, draft, next) : draft.act;
}

/** Digits pick the action, up and down the move, and left and right the target. Null for any other key. */
export function actAfterKey(view: ConflictView, draft: Draft, key: string): Act | null {
  const kind = keysOf(ACTION_KEYS).find((one) => ACTION_KEYS[one] === key.toUpperCase());
  if (kind) return withKind(view, draft, kind);
  if (key === "ArrowUp" || key === "ArrowDown") return withNextAction(view, draft, key === "ArrowUp" ? -1 : 1);
  if (key === "ArrowLeft" || key === "ArrowRight") return withNextTarget(draft, key === "ArrowLeft" ? -1 : 1);
  return null;
}
