import "./library.css";
import { useEffect, useRef, useState } from "preact/hooks";
import { isLibraryFile } from "../../../shared/gm/library/file.ts";
import { copyOf, itemName } from "../../../shared/gm/library/items.ts";
import { keysOf } from "../../../shared/kernel/counts.ts";
import type { FoeDesign, Spawnable } from "../../../shared/model/design.ts";
import { LIBRARY_LIMITS, type LibraryEntry } from "../../../shared/model/library.ts";
import { Button } from "../../widgets/button.tsx";
import { Choice } from "../../widgets/controls.tsx";
import { currentTable, hasTable } from "../store.ts";
import { EntryRow, itemLine } from "./entry-row.tsx";
import { foeFrom } from "./foe-picker.tsx";
import { LibraryDialog, type Task } from "./library-dialog.tsx";
import { LibraryFile, useLibraryFile } from "./library-file.tsx";
import { mapOf } from "./map-dialogs.tsx";
import { matching } from "./search.ts";
import { keep, library, loadLibrary, loadProblem } from "./store.ts";
import { useFileDrop } from "./use-file-drop.ts";
import { LIBRARY, MAPS } from "./words.ts";

const PAGE = 60;

async function holdsLibrary(file: File): Promise<boolean> {
  const buffer = file.size <= LIBRARY_LIMITS.fileBytes && (await file.arrayBuffer().catch(() => null));
  return buffer ? isLibraryFile(new Uint8Array(buffer)) : false;
}

function Standing({ shelf, isEmpty }: { shelf: keyof typeof LIBRARY.shelves; isEmpty: boolean }) {
  if (library.value.isLoaded) return <p class="library-empty">{isEmpty ? LIBRARY.empty[shelf] : LIBRARY.nothing}</p>;
  if (!loadProblem.value) return <p class="library-empty">{LIBRARY.loading}</p>;
  return (
    <p class="library-empty bad" role="alert">
      {loadProblem} <Button onClick={loadLibrary}>{LIBRARY.retry}</Button>
    </p>
  );
}

interface PanelProps {
  /** Files that were dropped before it opened, read once. */
  dropped?: File[];
  /** Without it, as outside a game, nothing offers to be spawned. */
  onSpawn?: (chosen: FoeDesign | Extract<Spawnable, { kind: "design" }>) => void;
}

export function LibraryPanel({ dropped, onSpawn }: PanelProps) {
  const [search, setSearch] = useState("");
  const [shelf, setShelf] = useState<keyof typeof LIBRARY.shelves>("all");
  const [most, setMost] = useState(PAGE);
  const [task, setTask] = useState<Task | null>(null);
  const [fresh, setFresh] = useState<string[]>([]);
  const list = useRef<HTMLUListElement>(null);
  const file = useLibraryFile();
  const isDragging = useFileDrop(task ? null : takeFiles);
  const { all, newer } = library.value;
  const shelved = all.filter(({ kind }) => shelf === "all" || kind === shelf);
  const found = matching(shelved, search, (entry) => `${itemName(entry)} ${itemLine(entry)}`);
  const shown = found.filter(({ id }, index) => index < most || id === fresh[0]);

  useEffect(() => list.current?.querySelector(".lit")?.scrollIntoView({ block: "nearest" }), [fresh]);
  useEffect(() => {
    if (dropped?.length) takeFiles(dropped);
  }, []);

  /** What has just been saved is marked, and no filter may hide it. */
  function reveal(ids: string[]) {
    setFresh(ids);
    const saved = library.value.all.filter(({ id }) => ids.includes(id));
    if (saved.some(({ kind }) => kind !== shelf)) setShelf("all");
    if (matching(saved, search, itemName).length < saved.length) setSearch("");
  }

  async function takeFiles(files: File[]) {
    const [only, ...more] = files;
    if (only && more.length === 0 && (await holdsLibrary(only))) file.take(only);
    else setTask({ kind: "fultimator", files });
  }

  function actionOf(entry: LibraryEntry) {
    if (entry.kind === "map") return hasTable.value ? () => setTask({ kind: "lay", map: entry.map }) : null;
    if (!onSpawn) return null;
    return () => onSpawn(entry.kind === "npc" ? foeFrom(entry.npc) : { kind: "design", design: entry.design });
  }

  return (
    <section class={`library ${isDragging ? "dragging" : ""}`} aria-label={LIBRARY.title}>
      <div class="library-tools">
        <Button look="gold" onClick={() => setTask({ kind: "encounter" })}>
          {LIBRARY.newEncounter}
        </Button>
        <Button onClick={() => setTask({ kind: "npc" })}>{LIBRARY.newNpc}</Button>
        <Button onClick={() => setTask({ kind: "fultimator", files: [] })}>{LIBRARY.fultimator}</Button>
        {hasTable.value && (
          <Button onClick={() => setTask({ kind: "map", map: mapOf(currentTable()) })}>{MAPS.saveThis}</Button>
        )}
      </div>
      <div class="library-filters">
        <input
          type="search"
          aria-label={LIBRARY.search}
          placeholder={LIBRARY.search}
          value={search}
          onInput={({ currentTarget }) => setSearch(currentTarget.value)}
        />
        <Choice
          label={LIBRARY.show}
          options={keysOf(LIBRARY.shelves).map((key) => [key, LIBRARY.shelves[key]] as const)}
          value={shelf}
          onChange={setShelf}
        />
      </div>
      {found.length === 0 ? (
        <Standing shelf={shelf} isEmpty={shelved.length === 0} />
      ) : (
        <ul ref={list} class="library-list">
          {shown.map((entry) => (
            <EntryRow
              key={entry.id}
              item={entry}
              isLit={fresh.includes(entry.id)}
              onUse={actionOf(entry)}
              onEdit={() => setTask(entry)}
              onCopy={() => keep(copyOf(entry, all)).then((id) => id && reveal([id]))}
              onDelete={() => setTask({ kind: "delete", entry })}
            />
          ))}
        </ul>
      )}
      {found.length > shown.length && (
        <Button onClick={() => setMost(most + PAGE)}>{LIBRARY.more(found.length - shown.length)}</Button>
      )}
      {newer > 0 && <p class="bad">{LIBRARY.newer(newer)}</p>}
      <LibraryFile {...file} />
      {task && <LibraryDialog task={task} onSaved={reveal} onClose={() => setTask(null)} />}
    </section>
  );
}
