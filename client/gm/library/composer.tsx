import "./library.css";
import { useRef, useState } from "preact/hooks";
import { asKind, BLANK_DESIGNS, type DesignKind } from "../../../shared/gm/library/drafts.ts";
import { keysOf } from "../../../shared/kernel/counts.ts";
import {
  DESIGN_LIMITS,
  type EncounterDesign,
  encounterDesignSchema,
  isOrdealDesign,
} from "../../../shared/model/design.ts";
import { Button } from "../../widgets/button.tsx";
import { Choice } from "../../widgets/controls.tsx";
import { Icon, Tick } from "../../widgets/icon.tsx";
import { NameField, ProseField, SelectField } from "../npc/fields.tsx";
import { DifficultyGauge } from "./difficulty-gauge.tsx";
import { KIND_ICONS } from "./emblem.tsx";
import { FaultLine, faultAt, type Part } from "./faults.tsx";
import { KindForm } from "./kind-forms.tsx";
import { RewardForm } from "./reward-form.tsx";
import { keep } from "./store.ts";
import { COMPOSER, KINDS } from "./words.ts";

const KIND_OPTIONS = keysOf(KINDS).map(
  (kind) =>
    [
      kind,
      <>
        <Icon path={KIND_ICONS[kind]} /> {KINDS[kind].name}
      </>,
    ] as const,
);

const Story = ({ value, change, faults }: Part<EncounterDesign>) => (
  <section class="composer-story" aria-label={COMPOSER.story}>
    <NameField
      label={COMPOSER.name}
      value={value.name}
      fault={faultAt(faults, "name")}
      onChange={(name) => change({ name })}
    />
    <SelectField
      label={COMPOSER.level}
      options={[1, 2, 3] as const}
      value={value.level}
      nameOf={(level) => COMPOSER.levels[level]}
      onChange={(level) => change({ level })}
    />
    {(["text", "note"] as const).map((key) => (
      <ProseField
        key={key}
        label={COMPOSER[key]}
        value={value[key]}
        longest={DESIGN_LIMITS[key]}
        fault={faultAt(faults, key)}
        onChange={(words) => change({ [key]: words })}
      />
    ))}
  </section>
);

/** Saving again under the same name updates the item, and under a new name makes another. */
function SaveButton({ design, reason }: { design: EncounterDesign | undefined; reason: string | undefined }) {
  const [saved, setSaved] = useState<{ id: string; design: EncounterDesign } | null>(null);
  const isSaved = JSON.stringify(saved?.design ?? null) === JSON.stringify(design);
  async function save() {
    if (!design) return;
    const id = await keep({ kind: "encounter", design }, saved?.design.name === design.name ? saved.id : undefined);
    if (id) setSaved({ id, design });
  }
  return (
    <Button reason={reason} onClick={save}>
      {isSaved && <Tick />} {isSaved ? COMPOSER.saved : COMPOSER.save}
    </Button>
  );
}

interface ComposerProps {
  /** Where the draft starts, read once. Left out for a new encounter. */
  design?: EncounterDesign | null | undefined;
  onDone: (design: EncounterDesign) => void;
  onCancel: () => void;
  /** The main button's words. Where they are `COMPOSER.save`, `onDone` does the saving. */
  doneLabel?: string;
}

export function Composer({ design, onDone, onCancel, doneLabel = COMPOSER.done }: ComposerProps) {
  const [draft, setDraft] = useState<EncounterDesign>(design ?? BLANK_DESIGNS.peril);
  /** The last draft of each other kind, so that a look at another kind loses nothing. */
  const setAside = useRef<Partial<Record<DesignKind, EncounterDesign>>>({});
  const { data, error } = encounterDesignSchema.safeParse(draft);
  const faults = error?.issues ?? [];
  const reason = faultAt(faults);
  const change = (changes: Partial<EncounterDesign>) => setDraft((old) => ({ ...old, ...changes }) as EncounterDesign);
  function changeKind(kind: DesignKind) {
    setAside.current[draft.kind] = draft;
    setDraft(asKind(draft, kind, setAside.current[kind]));
  }
  return (
    <section class="npc-designer encounter-composer" aria-label={COMPOSER.title}>
      <div class="composer-kinds">
        <Choice label={COMPOSER.kind} options={KIND_OPTIONS} value={draft.kind} onChange={changeKind} />
        <p class="note composer-kind">{KINDS[draft.kind].text}</p>
      </div>
      <div class="npc-columns">
        <div class="npc-form">
          <KindForm value={draft} change={change} faults={faults} />
        </div>
        <div class="npc-form npc-preview">
          <DifficultyGauge design={draft} />
          <Story value={draft} change={change} faults={faults} />
        </div>
        <RewardForm
          title={draft.kind === "dungeon" ? COMPOSER.lastReward : COMPOSER.reward}
          reward={draft.reward}
          hasHero={draft.kind === "peril" || draft.kind === "dungeon" || isOrdealDesign(draft)}
          onChange={(reward) => change({ reward })}
        />
      </div>
      <div class="npc-foot">
        <div class="actions">
          <Button onClick={onCancel}>{COMPOSER.cancel}</Button>
          {doneLabel !== COMPOSER.save && <SaveButton design={data} reason={reason} />}
          <Button look="gold" reason={reason} onClick={() => data && onDone(data)}>
            {doneLabel}
          </Button>
        </div>
        <FaultLine faults={faults.filter(({ path }) => path.length === 0)} />
      </div>
    </section>
  );
}
