import type { ComponentChildren } from "preact";
import { ACTION_NAMES } from "../../shared/resolvers/fabula/menus.ts";
import type { ConflictView } from "../../shared/resolvers/fabula/view.ts";
import { ACTION_KINDS, type ActionKind } from "../../shared/vocabulary/fabula/moves.ts";
import { ORDERS } from "../text/conflict.ts";
import { Icon } from "../widgets/icon.tsx";
import { Control, Pane } from "./controls.tsx";
import type { Draft } from "./drafting.ts";
import { shortName } from "./short-name.ts";
import { ACTION_ICONS } from "./symbols.ts";

export const ACTION_KEYS: Partial<Record<ActionKind, string>> = {
  ...Object.fromEntries(ACTION_KINDS.slice(0, 9).map((kind, index) => [kind, `${index + 1}`])),
  move: "M",
  flee: "F",
};

function reasonAgainst(view: ConflictView, draft: Draft | null, kind: ActionKind): string | null {
  if (!draft) return view.ending ? ORDERS.over : ORDERS.notNow;
  if (draft.group.kind === "opportunity") return ORDERS.opportunityFirst;
  const actions = draft.menu.groups.find((group) => group.kind === kind)?.actions ?? [];
  if (actions.some(({ reason }) => reason === null)) return null;
  return actions[0]?.reason ?? ORDERS.lacking(kind, draft.actor.name);
}

interface ActionPadProps {
  view: ConflictView;
  draft: Draft | null;
  extra: ComponentChildren;
  onKind(kind: ActionKind): void;
}

export function ActionPad({ view, draft, extra, onKind }: ActionPadProps) {
  const kinds = ACTION_KINDS.filter((kind) => kind !== "opportunity" && (kind !== "move" || view.settings.tactical));
  return (
    <Pane look="actions-pane" title={draft ? ORDERS.title(shortName(draft.actor)) : ORDERS.actions} aside={ORDERS.keys}>
      <div class={`pad ${view.settings.tactical ? "tactical" : ""}`}>
        {kinds.map((kind) => (
          <Control
            key={kind}
            look={`button ${kind === draft?.group.kind ? "gold" : ""}`}
            pressed={kind === draft?.group.kind}
            shortcut={ACTION_KEYS[kind]}
            reason={reasonAgainst(view, draft, kind)}
            onClick={() => onKind(kind)}
          >
            <Icon path={ACTION_ICONS[kind]} />
            {ACTION_NAMES[kind]}
            <small aria-hidden="true">{ACTION_KEYS[kind]}</small>
          </Control>
        ))}
        {extra}
      </div>
    </Pane>
  );
}
