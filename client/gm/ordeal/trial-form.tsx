import "./ordeal.css";
import { useState } from "preact/hooks";
import { BLANK_APPROACH, BLANK_CHALLENGE } from "../../../shared/gm/library/drafts.ts";
import { keysOf } from "../../../shared/kernel/counts.ts";
import type { DesignOf } from "../../../shared/model/design.ts";
import { WRITING_LIMITS } from "../../../shared/model/trial-design.ts";
import { VALUE_BOUNDS } from "../../../shared/resolvers/trial/trial.ts";
import { ACTIONS, type Approach, type Challenge, TAGS, TRIAL_LIMITS } from "../../../shared/vocabulary/trials.ts";
import { capitalised } from "../../text/conflict.ts";
import { TRIAL_ICON_NAMES } from "../../trial/icons.ts";
import { actionText } from "../../trial/text.ts";
import { Button } from "../../widgets/button.tsx";
import { Choice } from "../../widgets/controls.tsx";
import { reasonIfAt } from "../library/clocks-form.tsx";
import { FaultLine, faultAt, type Part, under } from "../library/faults.tsx";
import { GoodsFields } from "../library/reward-form.tsx";
import { COMPOSER } from "../library/words.ts";
import { Group, NameField, NumberField, ProseField, RemoveButton, SelectField } from "../npc/fields.tsx";
import { FortuneForm, PrizeForm } from "./stakes-forms.tsx";
import { WRITING } from "./words.ts";

type Passages = "text" | "slip" | "told" | "won" | "lost";

export const Passage = <Key extends Passages>({
  at,
  value,
  change,
  faults,
}: Part<Record<Key, string>> & { at: Key }) => (
  <ProseField
    label={WRITING[at]}
    value={value[at]}
    longest={WRITING_LIMITS.text}
    fault={faultAt(faults, at)}
    onChange={(words) => change({ [at]: words } as Record<Key, string>)}
  />
);

function ApproachForm(part: Part<Approach>) {
  const { value, change, faults } = part;
  const { tags } = value;
  return (
    <>
      <NameField
        label={WRITING.approach}
        value={value.name}
        longest={WRITING_LIMITS.name}
        fault={faultAt(faults, "name")}
        onChange={(name) => change({ name })}
      />
      <SelectField
        label={WRITING.action}
        options={keysOf(ACTIONS)}
        value={value.action}
        nameOf={actionText}
        onChange={(action) => change({ action })}
      />
      <NumberField
        label={WRITING.value}
        range={[VALUE_BOUNDS.least, VALUE_BOUNDS.most]}
        value={value.value}
        onChange={(number) => change({ value: number })}
      />
      <details class="npc-whole">
        <summary>
          {WRITING.tags}: <span class="muted">{tags.join(", ") || COMPOSER.none}</span>
        </summary>
        <div class="trial-tags">
          {TAGS.map((tag) => (
            <button
              key={tag}
              type="button"
              class="chip"
              aria-pressed={tags.includes(tag)}
              onClick={() => change({ tags: tags.includes(tag) ? tags.filter((one) => one !== tag) : [...tags, tag] })}
            >
              {tag}
            </button>
          ))}
        </div>
      </details>
      <Passage at="told" {...part} />
      <details class="npc-whole">
        <summary>{WRITING.stakes}</summary>
        <Group title={WRITING.cost}>
          <GoodsFields goods={value.cost} most={WRITING_LIMITS.goods} onChange={(cost) => change({ cost })} />
        </Group>
        <FortuneForm title={WRITING.gain} value={value.gain ?? {}} onChange={(gain) => change({ gain })} />
      </details>
    </>
  );
}

function ChallengeForm(part: Part<Challenge>) {
  const { approaches } = part.value;
  const arrange = (next: Approach[]) => part.change({ approaches: next });
  return (
    <>
      <div class="npc-fields">
        <Passage at="text" {...part} />
        <Passage at="slip" {...part} />
      </div>
      {approaches.map((approach, index) => (
        <fieldset key={index} class="row npc-entry npc-fields" aria-label={`${WRITING.approach} ${index + 1}`}>
          <ApproachForm
            value={approach}
            faults={under(part.faults, "approaches", index)}
            change={(changes) => arrange(approaches.with(index, { ...approach, ...changes }))}
          />
          <RemoveButton name={approach.name} onClick={() => arrange(approaches.toSpliced(index, 1))} />
        </fieldset>
      ))}
      {approaches.length === 0 && <FaultLine faults={under(part.faults, "approaches")} />}
      <div class="npc-adders">
        <Button
          reason={reasonIfAt(approaches, TRIAL_LIMITS.approaches)}
          onClick={() => arrange([...approaches, BLANK_APPROACH])}
        >
          {WRITING.addApproach}
        </Button>
      </div>
    </>
  );
}

export function TrialForm(part: Part<DesignOf<"trial">>) {
  const { value, change, faults } = part;
  const { challenges } = value;
  const [shown, setShown] = useState(0);
  const challenge = challenges[shown];
  const arrange = (next: Challenge[], index: number) => {
    change({ challenges: next });
    setShown(index);
  };
  const tabOf = (index: number) => (
    <>
      {WRITING.challenge(index + 1)}{" "}
      {faultAt(faults, "challenges", index) && <small class="bad">{COMPOSER.mend}</small>}
    </>
  );
  return (
    <>
      <div class="npc-adders">
        <Choice
          label={WRITING.challenges}
          options={challenges.map((_, index) => [index, tabOf(index)] as const)}
          value={shown}
          onChange={setShown}
        />
        <Button
          reason={reasonIfAt(challenges, TRIAL_LIMITS.challenges)}
          onClick={() => arrange([...challenges, BLANK_CHALLENGE], challenges.length)}
        >
          {WRITING.addChallenge}
        </Button>
        <Button
          reason={challenges.length === 1 ? WRITING.lastChallenge : undefined}
          onClick={() => arrange(challenges.toSpliced(shown, 1), Math.max(0, shown - 1))}
        >
          {WRITING.removeChallenge}
        </Button>
      </div>
      {challenge && (
        <section key={`${shown}/${challenges.length}`} class="npc-form" aria-label={WRITING.challenge(shown + 1)}>
          <ChallengeForm
            value={challenge}
            faults={under(faults, "challenges", shown)}
            change={(changes) => arrange(challenges.with(shown, { ...challenge, ...changes }), shown)}
          />
        </section>
      )}
      <Group title={WRITING.ending}>
        <NumberField
          label={WRITING.spare}
          range={[0, TRIAL_LIMITS.spare]}
          value={value.spare}
          onChange={(spare) => change({ spare })}
        />
        <SelectField
          label={WRITING.icon}
          options={TRIAL_ICON_NAMES}
          value={value.icon}
          nameOf={(name) => capitalised(name.replace("-", " "))}
          onChange={(icon) => change({ icon })}
        />
        <Passage at="won" {...part} />
        <Passage at="lost" {...part} />
      </Group>
      <PrizeForm value={value.prize} onChange={(prize) => change({ prize })} />
      <FortuneForm title={WRITING.loss} value={value.loss} onChange={(loss) => change({ loss })} />
    </>
  );
}
