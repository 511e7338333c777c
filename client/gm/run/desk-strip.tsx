import undoIcon from "game-icon:anticlockwise-rotation";
import { awaitedIn } from "../../../shared/engine/joints.ts";
import { awaitsFoes } from "../../../shared/gm/waiting.ts";
import { keysOf } from "../../../shared/kernel/counts.ts";
import type { Joint } from "../../../shared/model/joint.ts";
import { boutOf } from "../../../shared/rules/adventure/perils.ts";
import { JointClock } from "../../company/joint-clock.tsx";
import { Talk } from "../../company/talk.tsx";
import { Control } from "../../conflict/controls.tsx";
import { Muster } from "../../conflict/muster.tsx";
import { ORDERS } from "../../text/conflict.ts";
import { JOINT } from "../../text/joint.ts";
import { Button } from "../../widgets/button.tsx";
import { Icon } from "../../widgets/icon.tsx";
import { DecreeButton } from "../decree-button.tsx";
import { currentTable } from "../store.ts";
import { openDesk, pleasIn, putAside } from "./desk-state.ts";
import { DESK } from "./words.ts";

export type Tab = keyof typeof DESK.tabs;

export function UndoButton({ joint: { id, step, undo } }: { joint: Joint }) {
  const last = undo.at(-1);
  return (
    <DecreeButton command={{ type: "undoStep", joint: id, step }} hint={last && DESK.undoHint(last.text)}>
      <Icon path={undoIcon} /> {DESK.undo}
    </DecreeButton>
  );
}

interface DeskStripProps {
  joint: Joint;
  tab: Tab | null;
  onTab(tab: Tab | null): void;
}

export function DeskStrip({ joint, tab, onTab }: DeskStripProps) {
  const table = currentTable();
  const pleas = pleasIn(table, joint).length;
  const other = table.joints.find((one) => one !== joint && (awaitsFoes(one) || pleasIn(table, one).length > 0));
  const over = joint.conflict.ending ? ORDERS.over : undefined;
  return (
    <Muster
      board={table.board}
      members={joint.members}
      awaited={awaitedIn(joint)}
      gm={joint.pausesForFoes ? { isAwaited: awaitsFoes(joint) } : undefined}
    >
      <JointClock id={joint.id} />
      <fieldset class="run-tools" aria-label={DESK.tools}>
        {other && (
          <Button look="gold" onClick={() => openDesk({ site: other.site })}>
            {DESK.elsewhere(boutOf(other.encounter).name)}
          </Button>
        )}
        <UndoButton joint={joint} />
        {keysOf(DESK.tabs).map((one) => (
          <Control
            key={one}
            look={`button ${one === tab ? "gold" : ""}`}
            pressed={one === tab}
            reason={one === "pleas" ? null : over}
            onClick={() => onTab(one === tab ? null : one)}
          >
            {DESK.tabs[one]} {one === "pleas" && pleas > 0 && <span class="tag">{pleas}</span>}
          </Control>
        ))}
      </fieldset>
      <Talk />
      <Control look="button aside" hint={DESK.asideHint} shortcut="Escape" onClick={putAside}>
        {JOINT.putAside}
      </Control>
    </Muster>
  );
}
