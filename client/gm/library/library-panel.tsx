import "./library.css";
import type { Spawnable } from "../../../shared/model/design.ts";
import { Button } from "../../widgets/button.tsx";
import { library } from "./store.ts";
import { designLine, LIBRARY } from "./words.ts";

export function LibraryPanel({ onSpawn }: { onSpawn?: (what: Spawnable) => void }) {
  return (
    <section class="library" aria-label={LIBRARY.title}>
      {library.value.encounters.map(({ id, design }) => (
        <div key={id} class="row line">
          <span>
            <b>{design.name}</b> <span class="note">{designLine(design)}</span>
          </span>
          {onSpawn && <Button onClick={() => onSpawn({ kind: "design", design })}>{LIBRARY.spawn}</Button>}
        </div>
      ))}
    </section>
  );
}
