import { useState } from "preact/hooks";
import { GEAR } from "../../../shared/content/fabula/gear.ts";
import { keysOf, totalOf } from "../../../shared/kernel/counts.ts";
import { REWARD_LIMITS, type RoomDesign } from "../../../shared/model/design.ts";
import { GOODS, type Goods } from "../../../shared/vocabulary/goods.ts";
import { capitalised } from "../../text/conflict.ts";
import { WareIcon } from "../../widgets/amounts.tsx";
import { Group, NumberField, SelectField } from "../npc/fields.tsx";
import { CountsForm, PEOPLE } from "./counts-form.tsx";
import { COMPOSER } from "./words.ts";

type Reward = RoomDesign["reward"];

const GEAR_OPTIONS = [undefined, ...keysOf(GEAR).sort((one, other) => GEAR[one].name.localeCompare(GEAR[other].name))];

/** Without what is none or empty, so that the gods are not promised "0 food". */
export const tidied = <Thing extends object>(thing: Thing) =>
  Object.fromEntries(
    Object.entries(thing).filter(([, part]) => (typeof part === "object" ? totalOf(part) > 0 : part)),
  ) as Thing;

interface GoodsProps {
  goods: Goods | undefined;
  most: number;
  onChange: (goods: Goods) => void;
}

export const GoodsFields = ({ goods, most, onChange }: GoodsProps) => (
  <div class="npc-whole composer-goods">
    {GOODS.map((good) => (
      <NumberField
        key={good}
        label={capitalised(good)}
        icon={<WareIcon ware={good} />}
        range={[0, most]}
        value={goods?.[good] ?? 0}
        onChange={(amount) => onChange(tidied({ ...goods, [good]: amount }))}
      />
    ))}
  </div>
);

interface RewardProps {
  title: string;
  reward: Reward;
  /** Only a conflict has a hero to carry off coins and gear. */
  hasHero: boolean;
  onChange: (reward: Reward) => void;
}

export function RewardForm({ title, reward, hasHero, onChange }: RewardProps) {
  const [startsOpen] = useState(reward.units !== undefined);
  const change = (changes: Reward) => onChange(tidied({ ...reward, ...changes }));
  const amounts = ["power", "technologies", "reveals", ...(hasHero ? (["coins"] as const) : [])] as const;
  return (
    <Group title={title}>
      <GoodsFields goods={reward.goods} most={REWARD_LIMITS.goods} onChange={(goods) => change({ goods })} />
      {amounts.map((key) => (
        <NumberField
          key={key}
          label={COMPOSER[key]}
          range={[0, REWARD_LIMITS[key]]}
          value={reward[key] ?? 0}
          onChange={(amount) => change({ [key]: amount })}
        />
      ))}
      {hasHero && (
        <SelectField
          label={COMPOSER.gear}
          options={GEAR_OPTIONS}
          value={reward.gear}
          nameOf={(id) => (id ? GEAR[id].name : COMPOSER.none)}
          onChange={(gear) => change({ gear })}
        />
      )}
      <details class="npc-whole" open={startsOpen}>
        <summary>{COMPOSER.joiners}</summary>
        <CountsForm
          kinds={PEOPLE}
          counts={reward.units ?? {}}
          most={REWARD_LIMITS.units}
          onChange={(units) => change({ units })}
        />
      </details>
    </Group>
  );
}
