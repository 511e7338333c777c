import { useRef, useState } from "preact/hooks";
import { LIBRARY_TOO_LARGE, libraryText, readLibrary } from "../../../shared/gm/library/file.ts";
import { itemOf } from "../../../shared/gm/library/items.ts";
import { LIBRARY_LIMITS } from "../../../shared/model/library.ts";
import { download } from "../../net/download.ts";
import { messageOf } from "../../pages/start-game.ts";
import { Button } from "../../widgets/button.tsx";
import { IMPORT } from "../npc/words.ts";
import { addToLibrary, library, loadLibrary, loadProblem } from "./store.ts";
import { LIBRARY } from "./words.ts";

async function importFile(file: File): Promise<string> {
  if (file.size > LIBRARY_LIMITS.fileBytes) throw new Error(`${file.name} ${LIBRARY_TOO_LARGE}.`);
  const buffer = await file.arrayBuffer().catch(() => null);
  if (!buffer) throw new Error(IMPORT.unreadable(file.name));
  const items = readLibrary(new Uint8Array(buffer), file.name);
  if (!items.ok) throw new Error(items.reason);
  return LIBRARY.imported(await addToLibrary(items.value));
}

/** Fetched afresh, so that the file holds all that the server does. */
async function exportFile(): Promise<string> {
  await loadLibrary();
  if (loadProblem.value) throw new Error(loadProblem.value);
  download(LIBRARY.fileName, libraryText(library.value.all.map(itemOf)));
  return LIBRARY.exported(library.value.all.length);
}

/** Importing and exporting, and what came of the last of them. */
export function useLibraryFile() {
  const [result, setResult] = useState({ text: "", isBad: false });
  function report(work: Promise<string>, failure: string) {
    setResult({ text: IMPORT.reading, isBad: false });
    work.then(
      (text) => setResult({ text, isBad: false }),
      (error) => setResult({ text: `${failure} ${messageOf(error)}`, isBad: true }),
    );
  }
  return {
    result,
    take: (file: File) => report(importFile(file), LIBRARY.notImported),
    give: () => report(exportFile(), LIBRARY.notExported),
  };
}

export function LibraryFile({ result, take, give }: ReturnType<typeof useLibraryFile>) {
  const picker = useRef<HTMLInputElement>(null);
  const { all } = library.value;
  return (
    <div class="library-foot">
      <p class={result.isBad ? "bad" : "good"} role="status">
        {result.text}
      </p>
      <p class="note">{LIBRARY.room(all.length)}</p>
      <Button hint={LIBRARY.exportHint} reason={all.length === 0 ? LIBRARY.nothingToExport : undefined} onClick={give}>
        {LIBRARY.export}
      </Button>
      <Button hint={LIBRARY.importHint} onClick={() => picker.current?.click()}>
        {LIBRARY.import}
      </Button>
      <input
        ref={picker}
        type="file"
        hidden
        aria-label={LIBRARY.file}
        accept=".json,application/json"
        onChange={({ currentTarget }) => {
          const file = currentTarget.files?.[0];
          if (file) take(file);
          // So that the same file can be chosen again, once it is mended.
          currentTarget.value = "";
        }}
      />
    </div>
  );
}
