import "./fate.css";
import { useState } from "preact/hooks";
import { type Fate, GM_LIMITS, type Plea, type Tiding } from "../../shared/model/gm.ts";
import { fabulaOf } from "../../shared/rules/fate/commands.ts";
import { act, currentView } from "../store/session.ts";
import { Button, reasonAgainst } from "../widgets/button.tsx";
import { Choice } from "../widgets/controls.tsx";
import { Modal } from "../widgets/modal.tsx";
import { Heading } from "../widgets/row.tsx";
import { OpenCall } from "./call.tsx";
import { isAskingGm, markRead, unreadIn } from "./state.ts";
import { ASK, CALL, FATE } from "./text.ts";
import { TidingLine } from "./tiding.tsx";

/** Only these break in on a conflict. The rest wait on the map. */
const URGENT: readonly Tiding["kind"][] = ["words", "answer", "rolled", "gift"];

/** These open over any other dialog. `isInConflict` says that the card on the map is out of sight. */
export function FateDialogs({ isInConflict }: { isInConflict: boolean }) {
  const { fate } = currentView();
  if (!fate) return null;
  return isAskingGm.value ? <AskDialog fate={fate} /> : isInConflict && <Interruption fate={fate} />;
}

function Interruption({ fate }: { fate: Fate }) {
  const [putOff, setPutOff] = useState({ call: 0, tiding: 0 });
  const unread = unreadIn(currentView());
  const urgent = unread.filter(({ id, kind }) => id > putOff.tiding && URGENT.includes(kind));
  if (urgent.length === 0 && fate.calls.every(({ id }) => id <= putOff.call)) return null;
  function close() {
    setPutOff({ call: fate.calls.at(-1)?.id ?? 0, tiding: unread.at(-1)?.id ?? 0 });
    markRead(unread);
  }
  return (
    <Modal title={unread.length > 0 ? FATE.fromGm : CALL.title} onClose={close}>
      <ul class="report fate tidings">
        {fate.calls.map((call) => (
          <OpenCall key={`call ${call.id}`} call={call} />
        ))}
        {[...urgent, ...unread.filter((tiding) => !urgent.includes(tiding))].map((tiding) => (
          <TidingLine key={tiding.id} tiding={tiding} place="dialog" />
        ))}
      </ul>
      <div class="actions">
        <Button isDefault onClick={close}>
          {fate.calls.length > 0 ? CALL.later : FATE.dismiss}
        </Button>
      </div>
    </Modal>
  );
}

function AskDialog({ fate }: { fate: Fate }) {
  const view = currentView();
  const [kind, setKind] = useState<Plea["kind"]>("other");
  const [text, setText] = useState("");
  const command = { type: "plead", kind, text: text.trim() } as const;
  const reason = reasonAgainst(command) ?? (view.isGmAway ? ASK.away : command.text ? undefined : ASK.empty);
  const close = () => {
    isAskingGm.value = false;
  };
  return (
    <Modal title={ASK.open} look="plea" onClose={close}>
      <Choice
        label={ASK.kind}
        options={(["other", "story"] as const).map((option) => [option, ASK.kinds[option]])}
        value={kind}
        onChange={setKind}
      />
      <p>
        {ASK.about[kind]} {kind === "story" && view.me.hero && ASK.points(view.me.hero.sheet.name, fabulaOf(view))}
      </p>
      <textarea
        data-default
        aria-label={ASK.label}
        placeholder={ASK.examples[kind]}
        rows={3}
        maxLength={GM_LIMITS.plea}
        value={text}
        onInput={({ currentTarget }) => setText(currentTarget.value)}
      />
      {view.isGmAway && <p class="bad">{ASK.away}</p>}
      <div class="actions">
        <Button look="gold" reason={reason} onClick={async () => (await act(command)) && close()}>
          {kind === "story" ? ASK.spend : ASK.send}
        </Button>
      </div>
      {fate.pleas.length > 0 && <Heading>{ASK.unanswered}</Heading>}
      {fate.pleas.map((plea) => (
        <q key={plea.id}>{plea.text}</q>
      ))}
      {fate.tidings.length > 0 && (
        <>
          <Heading>{ASK.history}</Heading>
          <ul class="report fate tidings">
            {fate.tidings.toReversed().map((tiding) => (
              <TidingLine key={tiding.id} tiding={tiding} place="history" />
            ))}
          </ul>
        </>
      )}
    </Modal>
  );
}
