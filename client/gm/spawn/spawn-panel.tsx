import { signal } from "@preact/signals";
import { keysOf } from "../../../shared/kernel/counts.ts";
import { npcOf } from "../../../shared/rules/placed/foes.ts";
import { sheetOpen } from "../../store/screen.ts";
import { isPhone } from "../../store/settings.ts";
import { SPAWN } from "../../text/gm-spawn.ts";
import { Button } from "../../widgets/button.tsx";
import { Choice } from "../../widgets/controls.tsx";
import { Medallion } from "../../widgets/icon.tsx";
import { tip } from "../../widgets/tooltip.tsx";
import { matching } from "../library/search.ts";
import { NpcCard } from "../npc/card.tsx";
import { showGmDialog } from "../screen.ts";
import { catalogue, type Entry, type Shelf } from "./catalogue.ts";
import { compose } from "./composing.tsx";
import { countOf, gather, gathered, hand, pickUp } from "./hand.ts";

const MOST_SHOWN = 150;

const search = signal("");
const shelf = signal<Shelf | "all">("all");

const take = (entry: Entry): void =>
  "foe" in entry ? gather(entry.foe) : pickUp({ kind: "encounter", what: entry.what });

/** Once there is a foe in hand, a search is for minions. A whole encounter would take that foe's place. */
const lateness = (entry: Entry): number => ("what" in entry ? 2 : Number(entry.shelf === "villains"));

function found(): Entry[] {
  const offered = catalogue.value.filter((entry) => shelf.value === "all" || entry.shelf === shelf.value);
  const named = matching(offered, search.value, ({ name }) => name);
  const described = matching(
    offered,
    search.value,
    ({ name, line, text, likeness = "" }) => `${name} ${line} ${text} ${likeness}`,
  );
  const all = [...new Set([...named, ...described])];
  return gathered.value.length > 0 && search.value ? all.sort((a, b) => lateness(a) - lateness(b)) : all;
}

function EntryButton({ entry }: { entry: Entry }) {
  const { name, line, text, icon, shades } = entry;
  const held = hand.value;
  const count = "foe" in entry ? countOf(entry.foe) : Number(held?.kind === "encounter" && held.what === entry.what);
  return (
    <button
      type="button"
      class="chip row-title gm-entry"
      aria-pressed={count > 0}
      {...tip("foe" in entry ? <NpcCard npc={npcOf(entry.foe)} /> : text)}
      onClick={() => take(entry)}
    >
      <Medallion icon={icon} shades={shades} />
      <span>
        <b>{name}</b> {"foe" in entry && count > 0 && <b class="tag">×{count}</b>}
        <span class="note">{line}</span>
      </span>
    </button>
  );
}

/** Enter in the search box takes the first match. */
export function SpawnPanel() {
  const entries = found();
  return (
    <>
      <input
        type="search"
        class="gm-search"
        aria-label={SPAWN.search}
        placeholder={SPAWN.searchHint}
        value={search.value}
        onInput={({ currentTarget }) => {
          search.value = currentTarget.value;
        }}
        onKeyDown={({ key, isComposing, currentTarget }) => {
          if (key !== "Enter" || isComposing || !entries[0]) return;
          currentTarget.select();
          take(entries[0]);
        }}
      />
      <Choice
        label={SPAWN.shelf}
        options={keysOf(SPAWN.shelves).map((key) => [key, SPAWN.shelves[key]] as const)}
        value={shelf.value}
        onChange={(next) => {
          shelf.value = next;
        }}
      />
      <div class="scroll" key={shelf.value + search.value}>
        {entries.slice(0, MOST_SHOWN).map((entry) => (
          <EntryButton key={entry.key} entry={entry} />
        ))}
        {entries.length > MOST_SHOWN && <p class="note">{SPAWN.more(entries.length - MOST_SHOWN)}</p>}
        {entries.length === 0 && <p class="muted">{search.value.trim() ? SPAWN.nothing : SPAWN.emptyLibrary}</p>}
      </div>
      {isPhone.value && gathered.value.length > 0 ? (
        <Button
          look="gold"
          onClick={() => {
            sheetOpen.value = false;
          }}
        >
          {SPAWN.toMap(gathered.value)}
        </Button>
      ) : (
        <div class="options">
          <Button hint={SPAWN.composeTip} onClick={() => compose(null)}>
            {SPAWN.compose}
          </Button>
          <Button hint={SPAWN.libraryTip} onClick={() => showGmDialog("library")}>
            {SPAWN.library}
          </Button>
        </div>
      )}
    </>
  );
}
