import "./library.css";
import { useState } from "preact/hooks";
import { CREATURES } from "../../../shared/content/fabula/creatures.ts";
import { VILLAINS } from "../../../shared/content/fabula/villains.ts";
import { keysOf } from "../../../shared/kernel/counts.ts";
import type { FoeDesign } from "../../../shared/model/design.ts";
import type { Npc } from "../../../shared/model/npc.ts";
import { npcOf } from "../../../shared/rules/placed/foes.ts";
import { Choice } from "../../widgets/controls.tsx";
import { NpcPortrait } from "../npc/card.tsx";
import { matching } from "./search.ts";
import { library, loadProblem } from "./store.ts";
import { npcLine, PICKER } from "./words.ts";

const MOST_SHOWN = 100;
const ONE = { count: 1, rank: null, stage: null };

export const foeFrom = (npc: Npc): FoeDesign => ({ kind: "npc", npc, ...ONE });

const listed = (key: string, foe: FoeDesign) => ({ key, foe, npc: npcOf(foe) });

const READY = [
  ...keysOf(CREATURES).map((id) => listed(id, { kind: "creature", id, ...ONE })),
  ...keysOf(VILLAINS).map((id) => listed(id, { kind: "villain", id, ...ONE })),
];

/** Enter in the search box takes the first match. */
export function FoePicker({ onPick }: { onPick: (foe: FoeDesign) => void }) {
  const [search, setSearch] = useState("");
  const [source, setSource] = useState<keyof typeof PICKER.sources>("all");
  const all = [...library.value.npcs.map(({ id, npc }) => listed(id, foeFrom(npc))), ...READY];
  const offered = all.filter(({ foe }) => source === "all" || foe.kind === source);
  const found = matching(offered, search, ({ npc }) => `${npc.name} ${npcLine(npc)}`);
  return (
    <section class="foe-picker" aria-label={PICKER.title}>
      <div class="library-filters">
        <input
          type="search"
          aria-label={PICKER.search}
          placeholder={PICKER.hint}
          value={search}
          onInput={({ currentTarget }) => setSearch(currentTarget.value)}
          onKeyDown={(event) => {
            if (event.key !== "Enter" || event.isComposing || !found[0]) return;
            event.preventDefault();
            event.currentTarget.select();
            onPick(found[0].foe);
          }}
        />
        <Choice
          label={PICKER.source}
          options={keysOf(PICKER.sources).map((key) => [key, PICKER.sources[key]] as const)}
          value={source}
          onChange={setSource}
        />
      </div>
      <div class="foe-list">
        {found.slice(0, MOST_SHOWN).map(({ key, foe, npc }) => (
          <button key={key} type="button" class="chip row-title" onClick={() => onPick(foe)}>
            <NpcPortrait npc={npc} />
            <span>
              <b>{npc.name}</b> <span class="note">{npcLine(npc)}</span>
            </span>
          </button>
        ))}
        {found.length > MOST_SHOWN && <p class="note">{PICKER.more(found.length - MOST_SHOWN)}</p>}
        {found.length === 0 && (
          <p class="note">{offered.length > 0 ? PICKER.nothing : loadProblem.value || PICKER.noNpcs}</p>
        )}
      </div>
    </section>
  );
}
