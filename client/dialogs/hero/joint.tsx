import { useEffect, useRef } from "preact/hooks";
import type { AdventureResult } from "../../../shared/model/hero.ts";
import type { JointView } from "../../../shared/model/joint.ts";
import { JointClock } from "../../company/joint-clock.tsx";
import { Talk } from "../../company/talk.tsx";
import { ConflictScreen } from "../../conflict/conflict-screen.tsx";
import { Control } from "../../conflict/controls.tsx";
import { Muster, patronsOn } from "../../conflict/muster.tsx";
import { awaitedText, isGmChoosing, jointAside } from "../../store/joint.ts";
import { act, currentView } from "../../store/session.ts";
import { notify } from "../../store/toasts.ts";
import { BANNER } from "../../text/conflict.ts";
import { JOINT, RALLY } from "../../text/joint.ts";
import { Button, CommandButton } from "../../widgets/button.tsx";
import { AskGm } from "./ask-gm.tsx";
import { stageFor } from "./stage.ts";
import { Verdict } from "./verdict.tsx";

const putAside = ({ id }: JointView) => {
  jointAside.value = id;
};

/** Joins the conflict screen to a conflict of several gods. */
export function JointScreen({ joint }: { joint: JointView }) {
  const view = currentView();
  const { id, conflict, members, result } = joint;
  const patrons = patronsOn(view.board);
  const isAuto = members.some((member) => member.seat === view.seat && member.isAuto);
  const auto = isAuto
    ? { label: JOINT.takeCommand, hint: JOINT.takeCommandHint }
    : { label: BANNER.auto, hint: JOINT.autoHint, hurries: true };
  useWordOfUndo(joint);
  return (
    <ConflictScreen
      key={id}
      {...stageFor(view, joint)}
      conflict={conflict}
      seed={joint.site}
      strip={<Strip joint={joint} />}
      company={{ patrons, auto, waiting: awaitedText(view, joint), onAside: () => putAside(joint) }}
      onChoose={(choice) => act({ type: "joint", id, choice })}
      extra={<AskGm />}
      onAuto={() => act({ type: "joint", id, choice: isAuto ? "manual" : "auto" })}
      ending={result && <Result joint={joint} result={result} />}
    />
  );
}

function Strip({ joint }: { joint: JointView }) {
  const { seat, board } = currentView();
  const isAwaited = isGmChoosing(joint);
  return (
    <Muster {...joint} board={board} own={seat} gm={joint.isRunByGm ? { isAwaited } : undefined}>
      <JointClock id={joint.id} />
      <Talk />
      <Control look="button aside" hint={JOINT.putAsideHint} shortcut="Escape" onClick={() => putAside(joint)}>
        {JOINT.putAside}
      </Control>
    </Muster>
  );
}

/** An undo leaves no line in the log, which only grows otherwise. */
function useWordOfUndo({ id, conflict: { log } }: JointView): void {
  const last = useRef({ id, lines: log.length });
  useEffect(() => {
    if (id === last.current.id && log.length < last.current.lines) notify(JOINT.undone, "plain");
    last.current = { id, lines: log.length };
  }, [id, log.length]);
}

function Result({ joint, result }: { joint: JointView; result: AdventureResult }) {
  const { held, thisTurn } = currentView().me;
  const goesDeeper = result.winner === "heroes" && !result.isCleared && !thisTurn.rally;
  return (
    <Verdict result={result}>
      <p class="note">{JOINT.atTheClose}</p>
      <div class="actions">
        <Button look="gold" isDefault onClick={() => putAside(joint)}>
          {JOINT.back}
        </Button>
        {goesDeeper && held && (
          <CommandButton
            command={{ type: "rally", party: held.party, site: joint.site }}
            hint={RALLY.hint}
            after={() => putAside(joint)}
          >
            {JOINT.nextRoom}
          </CommandButton>
        )}
      </div>
    </Verdict>
  );
}
