import { BUILDINGS } from "../../shared/content/buildings.ts";
import { concernsOf, remedyFor } from "../store/proceeding.ts";
import { closeDialog, openTab } from "../store/screen.ts";
import { act, currentView } from "../store/session.ts";
import { GUARD } from "../text/frame.ts";
import { percent } from "../text/words.ts";
import { Button } from "../widgets/button.tsx";
import { Modal } from "../widgets/modal.tsx";

export function GuardDialog({ next }: { next: "endTurn" | "rollWork" }) {
  const concerns = concernsOf(currentView());
  if (!concerns) return null;
  const { idle, unbuilt, risk } = concerns;
  const goOn = (mends: boolean) => {
    closeDialog();
    act((view) => [...(mends ? remedyFor(view, concerns) : []), { type: next }]);
  };
  return (
    <Modal title={GUARD.title} onClose={closeDialog}>
      {risk > 0 && <p class="bad">{GUARD.risk(percent(risk))}</p>}
      {idle > 0 && <p>{GUARD.idle(idle)}</p>}
      {unbuilt.map(({ id, kind }) => (
        <p key={id}>{GUARD.unbuilt(BUILDINGS[kind].name)}</p>
      ))}
      <div class="actions">
        <Button look="gold" isDefault onClick={() => goOn(true)}>
          {GUARD.fix}
        </Button>
        <Button onClick={() => goOn(false)}>{GUARD.anyway}</Button>
        <Button
          onClick={() => {
            closeDialog();
            openTab("work");
          }}
        >
          {GUARD.back}
        </Button>
      </div>
    </Modal>
  );
}
