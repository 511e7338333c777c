import { useLayoutEffect, useRef } from "preact/hooks";
import type { MenuAction } from "../../shared/resolvers/fabula/menus.ts";
import { previewChoice } from "../../shared/resolvers/fabula/preview.ts";
import type { Act } from "../../shared/resolvers/fabula/schema.ts";
import { type ConflictView, seenIn } from "../../shared/resolvers/fabula/view.ts";
import { DAMAGE_TYPES, STATUSES } from "../../shared/vocabulary/fabula/basics.ts";
import { capitalised, costText, ORDERS } from "../text/conflict.ts";
import { Icon } from "../widgets/icon.tsx";
import { Control, Pane } from "./controls.tsx";
import { type Draft, withAction, withHelper, withInsistence } from "./drafting.ts";
import { chanceText, damageText } from "./forecast.tsx";
import { shortName } from "./short-name.ts";
import { DAMAGE_ICONS, STATUS_ICONS } from "./symbols.ts";

interface DraftProps {
  view: ConflictView;
  draft: Draft;
  onDraft(act: Act): void;
}

function MoveRow({ view, draft, onDraft, action }: DraftProps & { action: MenuAction }) {
  const isChosen = action.move === draft.act.move;
  const act = isChosen ? draft.act : withAction(view, draft, action);
  const preview = action.reason ? null : previewChoice(view, act);
  const blow = preview?.targets[0];
  const cost = costText(action.cost, view.side);
  const terms = [action.perTarget && cost ? ORDERS.each(cost) : cost, action.free && ORDERS.free].filter(Boolean);
  return (
    <Control
      look="chip move"
      pressed={isChosen}
      reason={action.reason}
      hint={!isChosen && action.text}
      onClick={() => onDraft(act)}
    >
      <b>{action.name}</b> <span class="terms">{terms.join(" · ")}</span>{" "}
      <span class="odds">
        {blow && preview.dice && chanceText(blow)}{" "}
        {blow?.damage && (
          <span class={blow.damage.affinity ?? ""}>
            <Icon path={DAMAGE_ICONS[blow.damage.type]} /> {damageText(blow.damage)}
            <span class="unseen"> {blow.damage.type}</span>
          </span>
        )}
      </span>
      {(isChosen || action.reason) && <span class="note">{action.reason ?? action.text}</span>}
    </Control>
  );
}

function iconOf(option: string): string | undefined {
  const [type, status] = [DAMAGE_TYPES.find((one) => one === option), STATUSES.find((one) => one === option)];
  return type ? DAMAGE_ICONS[type] : status && STATUS_ICONS[status];
}

const Options = ({ draft: { act, action }, onDraft }: DraftProps) => (
  <fieldset class="choice" aria-label={ORDERS.options}>
    {action.options.map((option) => {
      const icon = iconOf(option);
      return (
        <Control key={option} look="chip" pressed={option === act.option} onClick={() => onDraft({ ...act, option })}>
          {icon && <Icon path={icon} />} {capitalised(option)}
        </Control>
      );
    })}
  </fieldset>
);

/** Teamwork, Superiority, and what a posted action may spend on a miss. */
function Extras({ view, draft: { act, action, actor, menu, move }, onDraft }: DraftProps) {
  const insistences = [
    ...(actor.points > 0 ? (["fabula"] as const) : []),
    ...(view.power > 0 ? (["power"] as const) : []),
    ...(view.settings.successAtCost && actor.role === "hero" ? (["cost"] as const) : []),
  ];
  return (
    <div class="choice extras">
      {action.helpers
        .flatMap((id) => seenIn(view, id) ?? [])
        .map((helper) => (
          <Control
            key={helper.id}
            look="chip"
            pressed={act.helpers?.includes(helper.id) ?? false}
            hint={ORDERS.helpHint}
            onClick={() => onDraft(withHelper(act, helper.id))}
          >
            {ORDERS.help(shortName(helper))}
          </Control>
        ))}
      {menu.canPress && !action.free && (
        <Control
          look="chip"
          pressed={act.press ?? false}
          hint={ORDERS.pressHint}
          onClick={() => onDraft({ ...act, press: !act.press })}
        >
          {ORDERS.press}
        </Control>
      )}
      {view.settings.tactical &&
        view.side === "heroes" &&
        move.check &&
        insistences.map((insist) => (
          <Control
            key={insist}
            look="chip"
            pressed={act.insist === insist}
            hint={ORDERS.insistHint}
            onClick={() => onDraft(withInsistence(act, act.insist === insist ? undefined : insist))}
          >
            {ORDERS.insist[insist]}
          </Control>
        ))}
    </div>
  );
}

export function MoveList(props: DraftProps) {
  const { act, action, group } = props.draft;
  const list = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    list.current?.querySelector("[aria-pressed=true]")?.scrollIntoView({ block: "nearest", inline: "nearest" });
  }, [act.move]);
  const aiming = action.mostTargets > 1 ? ORDERS.upTo(action.mostTargets) : ORDERS.pickTarget;
  return (
    <Pane look="moves-pane" title={group.name} aside={action.targets.length > 1 && aiming}>
      <div ref={list} class="scroll moves">
        {group.actions.map((open) => (
          <MoveRow key={open.move} {...props} action={open} />
        ))}
      </div>
      <div class="tuning">
        <Options {...props} />
        <Extras {...props} />
      </div>
    </Pane>
  );
}
