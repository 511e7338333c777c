import { useState } from "preact/hooks";
import { VILLAIN_STAGES } from "../../../shared/content/fabula/villains.ts";
import { addFoe } from "../../../shared/gm/library/drafts.ts";
import { sum } from "../../../shared/kernel/counts.ts";
import { DESIGN_LIMITS, type FoeDesign } from "../../../shared/model/design.ts";
import { npcStats } from "../../../shared/rules/npc/stats.ts";
import { npcOf } from "../../../shared/rules/placed/foes.ts";
import { notify } from "../../store/toasts.ts";
import { Button } from "../../widgets/button.tsx";
import { Stepper } from "../../widgets/controls.tsx";
import { NpcCard, NpcPortrait } from "../npc/card.tsx";
import { type Editing, RemoveButton, SelectField } from "../npc/fields.tsx";
import { FIGURES, rankName } from "../npc/words.ts";
import { FaultLine, type Faults } from "./faults.tsx";
import { FoePicker } from "./foe-picker.tsx";
import { COMPOSER, npcLine } from "./words.ts";

const RANKS = ["soldier", "elite", "champion"] as const;

function FoeLine({ value: foe, change, most, onRemove }: Editing<FoeDesign> & { most: number; onRemove: () => void }) {
  const [isOpen, setOpen] = useState(false);
  const npc = npcOf(foe);
  const ownRank = npcOf({ ...foe, rank: null }).rank;
  const ownStage = npcOf({ ...foe, stage: null }).villain;
  return (
    <fieldset class="row npc-entry composer-foe" aria-label={npc.name}>
      <button
        type="button"
        class="npc-opener"
        aria-label={COMPOSER.sheet(npc.name)}
        aria-expanded={isOpen}
        onClick={() => setOpen(!isOpen)}
      >
        <NpcPortrait npc={npc} />
        <span>
          <b>{npc.name}</b>
          <span class="note">
            {npcLine(npc)} · {npcStats(npc).hp} {FIGURES.hp}
          </span>
        </span>
      </button>
      <div class="npc-field">
        <span>{COMPOSER.count}</span>
        <Stepper
          label={npc.name}
          value={foe.count}
          most={most}
          onChange={(count) => change({ count: Math.max(1, count) })}
        />
      </div>
      <SelectField
        label={COMPOSER.rank}
        options={[null, ...RANKS.filter((rank) => rank !== ownRank)]}
        value={foe.rank === ownRank ? null : foe.rank}
        nameOf={(rank) => rankName(rank ?? ownRank)}
        onChange={(rank) => change({ rank })}
      />
      <SelectField
        label={COMPOSER.villain}
        options={[null, ...VILLAIN_STAGES.filter((stage) => stage !== ownStage)]}
        value={foe.stage === ownStage ? null : foe.stage}
        nameOf={(stage) => COMPOSER.stages[stage ?? ownStage ?? "none"]}
        onChange={(stage) => change({ stage })}
      />
      <RemoveButton name={npc.name} onClick={onRemove} />
      {isOpen && <NpcCard npc={npc} />}
    </fieldset>
  );
}

interface FoesProps {
  title: string;
  foes: FoeDesign[];
  faults: Faults;
  onChange: (foes: FoeDesign[]) => void;
}

export function FoesForm({ title, foes, faults, onChange }: FoesProps) {
  const [isPicking, setPicking] = useState(foes.length === 0);
  const room = DESIGN_LIMITS.foes - sum(foes, ({ count }) => count);
  return (
    <section class="npc-group npc-form" aria-label={title}>
      <h3>{title}</h3>
      {isPicking && (
        <FoePicker onPick={(foe) => (room > 0 ? onChange(addFoe(foes, foe)) : notify(COMPOSER.foesFull, "bad"))} />
      )}
      {foes.map((foe, index) => (
        <FoeLine
          key={index}
          value={foe}
          most={foe.count + room}
          change={(changes) => onChange(foes.with(index, { ...foe, ...changes } as FoeDesign))}
          onRemove={() => onChange(foes.toSpliced(index, 1))}
        />
      ))}
      <FaultLine faults={faults} />
      {(foes.length > 0 || !isPicking) && (
        <div class="npc-adders">
          <Button reason={room > 0 || isPicking ? undefined : COMPOSER.foesFull} onClick={() => setPicking(!isPicking)}>
            {isPicking ? COMPOSER.enoughFoes : COMPOSER.addFoe}
          </Button>
        </div>
      )}
    </section>
  );
}
