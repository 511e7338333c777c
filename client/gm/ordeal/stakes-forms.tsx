import { SPECIAL_ARTS } from "../../../shared/content/trials/arts.ts";
import { ASPECTS } from "../../../shared/content/trials/aspects.ts";
import { KEEPSAKES } from "../../../shared/content/trials/keepsakes.ts";
import type { Prize } from "../../../shared/content/trials/script.ts";
import { keysOf } from "../../../shared/kernel/counts.ts";
import { WRITING_LIMITS } from "../../../shared/model/trial-design.ts";
import type { Fortune } from "../../../shared/vocabulary/trials.ts";
import { GoodsFields, tidied } from "../library/reward-form.tsx";
import { COMPOSER } from "../library/words.ts";
import { Group, NumberField, SelectField } from "../npc/fields.tsx";
import { WRITING } from "./words.ts";

interface FormProps<Value> {
  value: Value;
  onChange: (value: Value) => void;
}

type FortuneProps = FormProps<Fortune> & { title: string; hasPeople?: boolean };

export function FortuneForm({ title, value, onChange, hasPeople = true }: FortuneProps) {
  const change = (changes: Fortune) => onChange(tidied({ ...value, ...changes }));
  return (
    <Group title={title}>
      <GoodsFields goods={value.goods} most={WRITING_LIMITS.goods} onChange={(goods) => change({ goods })} />
      {(hasPeople ? (["people", "power"] as const) : (["power"] as const)).map((key) => (
        <NumberField
          key={key}
          label={key === "people" ? WRITING.people : COMPOSER.power}
          range={[0, WRITING_LIMITS[key]]}
          value={value[key] ?? 0}
          onChange={(amount) => change({ [key]: amount })}
        />
      ))}
    </Group>
  );
}

const PRIZES: Record<keyof Prize, Record<string, { name: string }>> = {
  aspect: ASPECTS,
  keepsake: KEEPSAKES,
  art: SPECIAL_ARTS,
};

export const PrizeForm = ({ value, onChange }: FormProps<Prize>) => (
  <Group title={WRITING.prize}>
    {keysOf(PRIZES).map((key) => (
      <SelectField
        key={key}
        label={WRITING.prizes[key]}
        options={[undefined, ...Object.keys(PRIZES[key])]}
        value={value[key]}
        nameOf={(id) => (id && PRIZES[key][id]?.name) || COMPOSER.none}
        onChange={(id) => onChange(tidied({ ...value, [key]: id }))}
      />
    ))}
  </Group>
);
