import { useEffect, useRef, useState } from "preact/hooks";
import type { Npc } from "../../../shared/model/npc.ts";
import { ICONS } from "../../art/icons.ts";
import { Button } from "../../widgets/button.tsx";
import { Icon } from "../../widgets/icon.tsx";
import { NpcDesigner } from "./designer.tsx";
import { readFiles } from "./read-files.ts";
import { type Candidate, Review } from "./review.tsx";
import { IMPORT } from "./words.ts";

interface ImportProps {
  /** Files that were dropped before it opened, read once. */
  files?: File[];
  /** The review stays until it is unmounted, so that nothing is lost if the NPCs cannot be saved. */
  onImport: (npcs: Npc[]) => void;
}

/** Nothing leaves it until the GM has seen the review and confirmed. */
export function NpcImport({ files: dropped, onImport }: ImportProps) {
  const picker = useRef<HTMLInputElement>(null);
  const [candidates, setCandidates] = useState<Candidate[]>([]);
  const [skipped, setSkipped] = useState<string[]>([]);
  const [faults, setFaults] = useState<string[]>([]);
  const [activity, setActivity] = useState<"idle" | "dragging" | "reading">("idle");
  const [editing, setEditing] = useState<number | null>(null);

  async function take(files: Iterable<File> | null | undefined) {
    setActivity("reading");
    const reading = await readFiles([...(files ?? [])], candidates.length).finally(() => setActivity("idle"));
    const added = reading.npcs.map((entry, index) => ({
      ...entry,
      isChosen: true,
      isOpen: index === 0,
      isEdited: false,
    }));
    setCandidates((earlier) => [...earlier, ...added]);
    setSkipped((earlier) => [...earlier, ...reading.skipped]);
    setFaults(reading.faults);
  }
  useEffect(() => {
    if (dropped?.length) take(dropped);
  }, []);
  const change = (index: number, changes: Partial<Candidate>) =>
    setCandidates(candidates.map((candidate, other) => (other === index ? { ...candidate, ...changes } : candidate)));
  function clear() {
    setCandidates([]);
    setSkipped([]);
    setFaults([]);
  }

  if (editing !== null) {
    return (
      <NpcDesigner
        npc={candidates[editing]?.npc}
        onCancel={() => setEditing(null)}
        onSave={(npc) => {
          change(editing, { npc, isEdited: true });
          setEditing(null);
        }}
      />
    );
  }
  const chosen = candidates.filter(({ isChosen }) => isChosen).map(({ npc }) => npc);
  return (
    <section
      class="npc-import"
      aria-label={IMPORT.title}
      onDragOver={(event) => {
        event.preventDefault();
        setActivity("dragging");
      }}
      onDragLeave={() => setActivity("idle")}
      onDrop={(event) => {
        event.preventDefault();
        take(event.dataTransfer?.files);
      }}
    >
      <div class={`npc-drop npc-${activity} ${candidates.length > 0 ? "npc-slim" : ""}`}>
        <Icon path={ICONS.report} />
        <div>
          <h3 aria-live="polite">{activity === "reading" ? IMPORT.reading : IMPORT.drop}</h3>
          <p class="note">{IMPORT.formats}</p>
        </div>
        <Button look={candidates.length > 0 ? "" : "gold"} onClick={() => picker.current?.click()}>
          {IMPORT.choose}
        </Button>
        <input
          ref={picker}
          type="file"
          accept=".json,.zip,application/json,application/zip"
          multiple
          hidden
          onChange={({ currentTarget }) => {
            take(currentTarget.files);
            // So that the same file, once mended, can be chosen again.
            currentTarget.value = "";
          }}
        />
      </div>
      {faults.map((fault) => (
        <p key={fault} class="row npc-fault" role="alert">
          <b class="bad">{IMPORT.refused}</b> {fault}
        </p>
      ))}
      {skipped.length > 0 && (
        <details class="row">
          <summary>{IMPORT.skipped(skipped.length)}</summary>
          {skipped.map((sentence, index) => (
            <p key={index} class="note">
              {sentence}
            </p>
          ))}
        </details>
      )}
      {candidates.length > 0 && (
        <>
          <h3>{IMPORT.found(candidates.length)}</h3>
          <ul class="npc-form">
            {candidates.map((candidate, index) => (
              <Review
                key={index}
                candidate={candidate}
                change={(changes) => change(index, changes)}
                onEdit={() => setEditing(index)}
              />
            ))}
          </ul>
          <div class="npc-foot">
            <div class="actions">
              <Button onClick={clear}>{IMPORT.discard}</Button>
              <Button
                look="gold"
                reason={chosen.length === 0 ? IMPORT.noneChosen : undefined}
                onClick={() => onImport(chosen)}
              >
                {IMPORT.confirm(chosen.length)}
              </Button>
            </div>
          </div>
        </>
      )}
    </section>
  );
}
