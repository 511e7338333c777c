import { useSignal } from "@preact/signals";
import { useEffect, useRef } from "preact/hooks";
import { FILE_TOO_LARGE, MAX_FILE_BYTES } from "../../shared/saves/game-file.ts";
import { inTurn } from "../net/api.ts";
import { messageOf } from "../pages/start-game.ts";
import { IMPORT } from "./text.ts";
import "./archive.css";

/** The file goes as it is, and with no time limit, as a slow line may take minutes over it. */
async function upload(file: File): Promise<{ id: string }> {
  if (file.size > MAX_FILE_BYTES) throw new Error(`This file ${FILE_TOO_LARGE}.`);
  const { ok, answer } = await fetch("/api/imports", { method: "POST", body: file })
    .then(async (response) => ({ ok: response.ok, answer: await response.json() }))
    .catch(() => ({ ok: false, answer: { message: IMPORT.unsent } }));
  if (!ok) throw new Error(answer.message);
  return answer;
}

/** While it is shown, a file may be dropped anywhere on the page. */
export function ImportGame() {
  const picker = useRef<HTMLInputElement>(null);
  const state = useSignal<"label" | "drop" | "busy">("label");
  const problem = useSignal("");

  async function open([file, ...more]: File[]) {
    if (!file || state.value === "busy") return;
    state.value = "busy";
    problem.value = "";
    try {
      if (more.length > 0) throw new Error(IMPORT.oneOnly);
      const id = await inTurn(() => upload(file));
      // The back button may bring this page back just as it was left.
      addEventListener("pageshow", () => location.reload(), { once: true });
      location.assign(`/game/${id}`);
    } catch (error) {
      problem.value = messageOf(error);
      state.value = "label";
    }
  }

  useEffect(() => {
    const shown = new AbortController();
    const onDrag = (event: DragEvent) => {
      if (!event.dataTransfer?.types.includes("Files")) return;
      event.preventDefault();
      if (state.value !== "busy") state.value = event.type === "dragover" ? "drop" : "label";
      if (event.type === "drop") open([...event.dataTransfer.files]);
    };
    for (const type of ["dragover", "dragleave", "drop"] as const)
      addEventListener(type, onDrag, { signal: shown.signal });
    return () => shown.abort();
  }, []);

  return (
    <div class="import-game" data-state={state.value}>
      <button
        type="button"
        class="button wide"
        aria-busy={state.value === "busy"}
        onClick={() => state.value === "busy" || picker.current?.click()}
      >
        {IMPORT[state.value]}
      </button>
      <input
        ref={picker}
        type="file"
        hidden
        aria-label={IMPORT.file}
        accept=".json,application/json"
        onChange={({ currentTarget }) => {
          open([...(currentTarget.files ?? [])]);
          // So that the same file can be chosen again, once it is mended.
          currentTarget.value = "";
        }}
      />
      {problem.value && (
        <p class="bad" role="alert">
          {problem}
        </p>
      )}
    </div>
  );
}
