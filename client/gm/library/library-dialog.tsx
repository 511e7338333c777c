import { useState } from "preact/hooks";
import { itemName } from "../../../shared/gm/library/items.ts";
import type { EncounterDesign } from "../../../shared/model/design.ts";
import type { LibraryEntry, LibraryItem, SavedMap } from "../../../shared/model/library.ts";
import type { Npc } from "../../../shared/model/npc.ts";
import { Confirm } from "../../pages/confirm.tsx";
import { messageOf } from "../../pages/start-game.ts";
import { notify } from "../../store/toasts.ts";
import { Button } from "../../widgets/button.tsx";
import { Modal } from "../../widgets/modal.tsx";
import { NpcDesigner } from "../npc/designer.tsx";
import { NpcImport } from "../npc/import.tsx";
import { DESIGNER } from "../npc/words.ts";
import { Composer } from "./composer.tsx";
import { LayMap, NameMap } from "./map-dialogs.tsx";
import { addToLibrary, discard } from "./store.ts";
import { COMPOSER, LIBRARY, MAPS } from "./words.ts";

/** An `id` is of the entry that is being edited. */
export type Task =
  | { kind: "npc"; id?: string; npc?: Npc }
  | { kind: "encounter"; id?: string; design?: EncounterDesign }
  | { kind: "map"; id?: string; map: SavedMap }
  | { kind: "lay"; map: SavedMap }
  | { kind: "delete"; entry: LibraryEntry }
  | { kind: "fultimator"; files: File[] };

interface DialogProps {
  task: Task;
  onSaved: (ids: string[]) => void;
  onClose: () => void;
}

/** An editor closes only by its own buttons or once its work is saved, so that no stray click or refusal loses a draft. */
export function LibraryDialog({ task, onSaved, onClose }: DialogProps) {
  const [isSaving, setSaving] = useState(false);
  async function save(...items: LibraryItem[]) {
    if (isSaving) return;
    setSaving(true);
    try {
      const receipt = await addToLibrary(items, "id" in task ? task.id : undefined);
      const [only] = items;
      notify(only && items.length === 1 ? LIBRARY.kept(itemName(only)) : LIBRARY.imported(receipt), "good");
      onSaved(receipt.ids);
      onClose();
    } catch (error) {
      notify(messageOf(error), "bad");
      setSaving(false);
    }
  }

  switch (task.kind) {
    case "npc":
      return (
        <Modal title={DESIGNER.title} look="library-editor">
          <NpcDesigner npc={task.npc} onSave={(npc) => save({ kind: "npc", npc })} onCancel={onClose} />
        </Modal>
      );
    case "encounter":
      return (
        <Modal title={COMPOSER.title} look="library-editor">
          <Composer
            design={task.design}
            doneLabel={COMPOSER.save}
            onDone={(design) => save({ kind: "encounter", design })}
            onCancel={onClose}
          />
        </Modal>
      );
    case "fultimator":
      return (
        <Modal title={LIBRARY.fultimator} look="library-editor">
          <NpcImport
            files={task.files}
            onImport={(npcs) => save(...npcs.map((npc) => ({ kind: "npc" as const, npc })))}
          />
          <Button look="library-close" onClick={onClose}>
            {LIBRARY.back}
          </Button>
        </Modal>
      );
    case "map":
      return (
        <NameMap
          map={task.map}
          title={task.id ? MAPS.rename : MAPS.saveThis}
          onSave={(map) => save({ kind: "map", map })}
          onClose={onClose}
        />
      );
    case "lay":
      return <LayMap map={task.map} onClose={onClose} />;
    case "delete":
      return (
        <Confirm
          title={LIBRARY.deleteTitle(itemName(task.entry))}
          yes={LIBRARY.delete}
          no={LIBRARY.keepIt}
          onYes={() => discard(task.entry.id)}
          onClose={onClose}
        >
          {LIBRARY.deleteText}
        </Confirm>
      );
  }
}
