import { signal } from "@preact/signals";
import { designOf } from "../../../shared/gm/designs.ts";
import type { EncounterDesign, Spawnable } from "../../../shared/model/design.ts";
import { SPAWN } from "../../text/gm-spawn.ts";
import { Modal } from "../../widgets/modal.tsx";
import { Composer } from "../library/composer.tsx";
import { decree } from "../store.ts";
import { lastComposed } from "./catalogue.ts";
import { pickUp } from "./hand.ts";

const draft = signal<{ design: EncounterDesign | undefined; placedId: number | undefined } | null>(null);

/** Opens the composer. What it makes takes the place of the encounter `placedId`, or else goes into the hand. */
export function compose(what: Spawnable | null, placedId?: number): void {
  draft.value = { design: what ? designOf(what) : undefined, placedId };
}

function close(): void {
  draft.value = null;
}

export function Composing() {
  if (!draft.value) return null;
  const { design, placedId: id } = draft.value;
  async function finish(composed: EncounterDesign) {
    const what = { kind: "design", design: composed } as const;
    if (id === undefined) {
      lastComposed.value = what;
      pickUp({ kind: "encounter", what });
    } else if (!(await decree({ type: "changeSpawn", id, what }))) return;
    close();
  }
  // With no `onClose`, a stray click beside it cannot throw the draft away.
  return (
    <Modal title={id === undefined ? SPAWN.composeTitle : SPAWN.changeTitle} look="library-editor">
      <Composer design={design} onDone={finish} onCancel={close} />
    </Modal>
  );
}
