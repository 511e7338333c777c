import "./library.css";
import { computed, signal } from "@preact/signals";
import { type Difficulty, RATINGS } from "../../../shared/gm/difficulty.ts";
import { keysOf } from "../../../shared/kernel/counts.ts";
import { type EncounterDesign, isOrdealDesign } from "../../../shared/model/design.ts";
import { SelectField } from "../npc/fields.tsx";
import { ORDEAL_DESK } from "../ordeal/words.ts";
import { currentTable, hasTable } from "../store.ts";
import { faultsOf } from "./faults.tsx";
import { type PartyOption, partiesOf, SAMPLES } from "./parties.ts";
import { useDifficulty } from "./use-difficulty.ts";
import { GAUGE } from "./words.ts";

const WORDS_ONLY = new Set<unknown>(["name", "text", "note"]);

/** The choice of party outlasts any one gauge. */
const chosenKey = signal("");
const options = computed(() => [...(hasTable.value ? partiesOf(currentTable()) : []), ...SAMPLES]);
const chosen = computed(
  () => (options.value.find(({ key }) => key === chosenKey.value) ?? options.value[0]) as PartyOption,
);
const party = computed(() => chosen.value.make());

/** From a sure win on the left to a sure loss on the right, with each band as wide as its share of the odds. */
const Scale = ({ winRate, rating }: Difficulty) => (
  <div class="gauge-scale" aria-hidden="true">
    {keysOf(RATINGS).map((band, index) => (
      <span
        key={band}
        class={`gauge-${band} ${band === rating ? "lit" : ""}`}
        style={{ flexGrow: (Object.values(RATINGS)[index - 1] ?? 1) - RATINGS[band] }}
      />
    ))}
    <span class="gauge-needle" style={{ left: `${(1 - winRate) * 100}%` }} />
  </div>
);

function Reading({ design }: { design: EncounterDesign }) {
  const canFight = faultsOf(design).every(({ path }) => WORDS_ONLY.has(path.at(-1)));
  const { difficulty, isStale, isWorking } = useDifficulty(canFight ? design : null, party.value);
  if (!canFight) return <p class="muted">{GAUGE.unfinished}</p>;
  if (!difficulty) return <p class={isWorking ? "muted" : "bad"}>{isWorking ? GAUGE.working : GAUGE.failed}</p>;
  return (
    <div class={`gauge-reading ${isStale ? "stale" : ""}`} role="status" aria-busy={isWorking}>
      <p class="line">
        <b class={`gauge-rating gauge-${difficulty.rating}`}>{GAUGE.ratings[difficulty.rating]}</b>
        <b>{GAUGE.wins(difficulty.winRate)}</b>
      </p>
      <Scale {...difficulty} />
      {!isOrdealDesign(design) && <p>{GAUGE.cost(difficulty)}</p>}
      <p class="note">{isOrdealDesign(design) ? ORDEAL_DESK.gauge : GAUGE.method(difficulty.runs)}</p>
    </div>
  );
}

/** The design may be a draft with faults. Outside a game, it is tried against sample parties. */
export const DifficultyGauge = ({ design }: { design: EncounterDesign }) => (
  <section class="row gauge" aria-label={GAUGE.title}>
    <h3>{GAUGE.title}</h3>
    {design.kind === "find" ? (
      <p class="muted">{GAUGE.unguarded}</p>
    ) : (
      <>
        <Reading design={design} />
        <SelectField
          label={GAUGE.against}
          options={options.value}
          value={chosen.value}
          nameOf={({ label }) => label}
          onChange={({ key }) => {
            chosenKey.value = key;
          }}
        />
      </>
    )}
  </section>
);
