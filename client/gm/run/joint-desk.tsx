import { useEffect, useState } from "preact/hooks";
import { awaitedIn } from "../../../shared/engine/joints.ts";
import { viewFor } from "../../../shared/engine/view.ts";
import type { Joint } from "../../../shared/model/joint.ts";
import { conflictView } from "../../../shared/resolvers/fabula/view.ts";
import { ConflictScreen } from "../../conflict/conflict-screen.tsx";
import { patronsOn } from "../../conflict/muster.tsx";
import { GM_SHADES, SYMBOLS } from "../../conflict/symbols.ts";
import { stageFor } from "../../dialogs/hero/stage.ts";
import { STORY } from "../../text/gm-table.ts";
import { JOINT } from "../../text/joint.ts";
import { CloseButton } from "../../widgets/modal.tsx";
import { currentTable, decree } from "../store.ts";
import { GodPicker, isForAll } from "../story/god-picker.tsx";
import { RollForm } from "../story/roll-form.tsx";
import { ClockTool } from "./clock-tool.tsx";
import { godIn, pleasIn, putAside } from "./desk-state.ts";
import { DeskStrip, type Tab } from "./desk-strip.tsx";
import { EndTool, Outcome } from "./ending.tsx";
import { FighterTool } from "./fighter-tool.tsx";
import { PleaTool } from "./plea-tool.tsx";
import { ReinforceTool } from "./reinforce-tool.tsx";
import { DESK } from "./words.ts";

/** A joint conflict with everything in sight, the foes' moves, and the GM's tools in a drawer. */
export function JointDesk({ joint }: { joint: Joint }) {
  const table = currentTable();
  const { id, conflict, members, pausesForFoes } = joint;
  const [tab, setTab] = useState<Tab | null>(null);
  const [fighter, setFighter] = useState<string | null>(null);
  const pleas = pleasIn(table, joint).length;
  useEffect(() => {
    if (pleas > 0) setTab((open) => open ?? "pleas");
  }, [pleas]);

  const tools = {
    fighters: <FighterTool joint={joint} chosen={fighter} onChoose={setFighter} />,
    clocks: <ClockTool joint={joint} />,
    foes: <ReinforceTool joint={joint} />,
    rolls: (
      <>
        <GodPicker label={STORY.to} all={isForAll} />
        <RollForm />
      </>
    ),
    pleas: <PleaTool joint={joint} />,
    end: <EndTool joint={joint} after={() => setTab(null)} />,
  };
  const open = conflict.ending && tab !== "pleas" ? null : tab;
  const company = {
    patrons: patronsOn(table.board),
    waiting: JOINT.waitingFor(awaitedIn(joint).map((seat) => godIn(table, seat))),
    auto: pausesForFoes ? { label: DESK.leave, hint: DESK.leaveHint } : { label: DESK.take, hint: DESK.takeHint },
    onAside: () => (open ? setTab(null) : putAside()),
  };
  return (
    <ConflictScreen
      {...stageFor(viewFor(table, members[0]?.seat ?? 0), joint)}
      emblem={SYMBOLS.chronicle}
      shades={GM_SHADES}
      conflict={conflictView(conflict, "foes")}
      seed={joint.site}
      company={company}
      strip={<DeskStrip joint={joint} tab={open} onTab={setTab} />}
      drawer={
        open && (
          <section class="panel run-drawer" aria-label={DESK.tabs[open]}>
            <h3>{DESK.tabs[open]}</h3>
            <div class="run-stack">{tools[open]}</div>
            <CloseButton onClick={() => setTab(null)} />
          </section>
        )
      }
      onInspect={(who) => {
        setFighter(who);
        setTab("fighters");
      }}
      onChoose={(choice) => decree({ type: "playFoes", joint: id, choice })}
      onAuto={() => decree({ type: "takeFoes", joint: id, isTaken: !pausesForFoes })}
      ending={conflict.ending && !open && <Outcome joint={joint} ending={conflict.ending} />}
    />
  );
}
