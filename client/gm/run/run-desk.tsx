import "./run.css";
import { useEffect, useRef } from "preact/hooks";
import { awaitsFoes } from "../../../shared/gm/waiting.ts";
import { isOver } from "../../../shared/model/game.ts";
import type { GmView } from "../../../shared/model/gm.ts";
import { boutOf } from "../../../shared/rules/adventure/perils.ts";
import { notify } from "../../store/toasts.ts";
import { OrdealDesk } from "../ordeal/ordeal-desk.tsx";
import { currentTable } from "../store.ts";
import { CallDialog } from "./calling.tsx";
import { onDesk, openDesk, pleasIn, putAside } from "./desk-state.ts";
import { JointDesk } from "./joint-desk.tsx";
import { SoloDesk } from "./solo-desk.tsx";
import { RUN } from "./words.ts";

const isTyping = (): boolean =>
  document.activeElement?.matches("textarea, input:not([type=checkbox], [type=radio])") ?? false;

/** Opens the desk as a conflict starts to await the GM, unless that would take the keys from under their hands. */
function useSummons(table: GmView): void {
  const needs = table.joints.flatMap((joint) => [
    ...(awaitsFoes(joint) ? [{ joint, key: `foes ${joint.id}` }] : []),
    ...pleasIn(table, joint).map(({ seat, plea }) => ({ joint, key: `plea ${seat} ${plea.id}` })),
  ]);
  const keys = needs.map(({ key }) => key);
  const known = useRef<string[]>([]);
  useEffect(() => {
    const fresh = needs.find(({ key }) => !known.current.includes(key))?.joint;
    known.current = keys;
    const shown = onDesk.value;
    if (!fresh || table.joints.some(({ site }) => site === shown?.site)) return;
    if (isTyping()) notify(RUN.awaits(boutOf(fresh.encounter).name), "plain");
    else openDesk({ site: fresh.site });
  }, [keys.join()]);
}

/** The conflict screen from the foes' side, over the GM's page. Mount it once. */
export function RunDesk() {
  const table = currentTable();
  const shown = isOver(table.board) ? null : onDesk.value;
  const watched = shown?.seat === undefined ? undefined : table.sections[shown.seat]?.god;
  const seat = watched?.adventure || watched?.ordeal ? shown?.seat : undefined;
  // A god's own conflict stays on the desk when the GM steps into it.
  const joint = table.joints.find(({ site }) => site === shown?.site && seat === undefined);
  const isShowing = joint !== undefined || seat !== undefined;
  // A conflict that has gone must not leave the desk waiting to open on the next.
  useEffect(() => (isShowing ? () => onDesk.value === shown && putAside() : undefined), [isShowing, shown]);
  useSummons(table);
  return (
    <>
      {joint && <JointDesk key={joint.id} joint={joint} />}
      {seat !== undefined && (watched?.ordeal ? <OrdealDesk seat={seat} /> : <SoloDesk seat={seat} />)}
      <CallDialog />
    </>
  );
}
