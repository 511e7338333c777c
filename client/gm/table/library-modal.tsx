import { useState } from "preact/hooks";
import { sheetOpen } from "../../store/screen.ts";
import { SPAWN } from "../../text/gm-spawn.ts";
import { Modal } from "../../widgets/modal.tsx";
import { LibraryPanel } from "../library/library-panel.tsx";
import { useFileDrop } from "../library/use-file-drop.ts";
import { gmDialog, showGmDialog } from "../screen.ts";
import { gather, pickUp } from "../spawn/hand.ts";

/** The library over the table. Files that are dropped on the table open it. */
export function LibraryModal() {
  const isOpen = gmDialog.value === "library";
  const [dropped, setDropped] = useState<File[]>([]);
  function open(files: File[]) {
    setDropped(files);
    showGmDialog("library");
  }
  function close() {
    setDropped([]);
    showGmDialog(null);
  }
  const isDragging = useFileDrop(isOpen ? null : open);
  if (!isOpen) return isDragging ? <p class="gm-drop">{SPAWN.drop}</p> : null;
  return (
    <Modal title={SPAWN.library} look="wide" onClose={close}>
      <LibraryPanel
        dropped={dropped}
        onSpawn={(chosen) => {
          close();
          sheetOpen.value = false;
          if (chosen.kind === "design") pickUp({ kind: "encounter", what: chosen });
          else gather(chosen);
        }}
      />
    </Modal>
  );
}
