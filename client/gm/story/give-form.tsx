import { signal } from "@preact/signals";
import { GEAR, type GearId } from "../../../shared/content/fabula/gear.ts";
import { GIFT_LIMITS } from "../../../shared/gm/world/gifts.ts";
import { type Counts, keysOf } from "../../../shared/kernel/counts.ts";
import type { View } from "../../../shared/model/game.ts";
import { type Gift, GM_LIMITS } from "../../../shared/model/gm.ts";
import { fabulaOf } from "../../../shared/rules/fate/commands.ts";
import { maxPower } from "../../../shared/rules/tribe/effects.ts";
import { GOODS, type Good } from "../../../shared/vocabulary/goods.ts";
import { notify } from "../../store/toasts.ts";
import { godName } from "../../text/events.ts";
import { STORY } from "../../text/gm-table.ts";
import { gearText } from "../../text/hero.ts";
import { WARE_NAMES } from "../../text/words.ts";
import { WareIcon } from "../../widgets/amounts.tsx";
import { Choice, StepperLine } from "../../widgets/controls.tsx";
import { DecreeButton } from "../decree-button.tsx";
import { chosenView } from "../screen.ts";
import { gearOf } from "../table/gear-of.ts";
import { into, Select, TextField } from "./fields.tsx";

type Other = keyof typeof STORY.amounts;

const mode = signal<keyof typeof STORY.modes>("give");
const amounts = signal<Counts<Good | Other>>({});
const piece = signal<GearId | null>(null);
const reason = signal("");

interface Line {
  key: Good | Other;
  name: string;
  has: number;
  /** The most that can be given. */
  most: number;
}

const isGood = (key: Good | Other): key is Good => GOODS.some((good) => good === key);

function linesFor(view: View): Line[] {
  const { me } = view;
  const other = (key: Other, has: number, most = GIFT_LIMITS[key]) => ({ key, name: STORY.amounts[key], has, most });
  return [
    ...GOODS.map((key) => ({ key, name: WARE_NAMES[key], has: me.stock[key] ?? 0, most: GIFT_LIMITS.goods })),
    other("xp", me.xp),
    other("power", me.power, Math.max(0, maxPower(me) - me.power)),
    ...(me.hero ? [other("coins", me.hero.sheet.coins), other("fabula", fabulaOf(view))] : []),
  ];
}

export function GiveForm() {
  const view = chosenView.value;
  const { me, seat } = view;
  const isTaking = mode.value === "take";
  const lines = linesFor(view).map((line) => {
    const most = isTaking ? Math.min(line.has, GIFT_LIMITS[isGood(line.key) ? "goods" : line.key]) : line.most;
    return { ...line, most, amount: Math.min(most, amounts.value[line.key] ?? 0) };
  });
  const onOffer = me.hero ? (isTaking ? [...new Set(gearOf(me.hero.sheet))] : keysOf(GEAR)) : [];
  const gear = onOffer.find((id) => id === piece.value) ?? null;
  const gift: Gift = gear ? { [isTaking ? "gearTaken" : "gear"]: [gear] } : {};
  for (const { key, amount } of lines.filter(({ amount }) => amount > 0)) {
    const change = isTaking ? -amount : amount;
    if (isGood(key)) gift.goods = { ...gift.goods, [key]: change };
    else gift[key] = change;
  }
  return (
    <>
      <Choice
        label={STORY.giveOrTake}
        options={keysOf(STORY.modes).map((key) => [key, STORY.modes[key]] as const)}
        value={mode.value}
        onChange={into(mode)}
      />
      {lines.map(({ key, name, has, most, amount }) => (
        <StepperLine
          key={key}
          label={name}
          value={amount}
          most={most}
          onChange={(next) => {
            amounts.value = { ...amounts.value, [key]: next };
          }}
        >
          <span>
            {isGood(key) && <WareIcon ware={key} />} <b>{name}</b> <span class="muted">{STORY.has(has)}</span>
          </span>
        </StepperLine>
      ))}
      {me.hero && (
        <Select
          label={STORY.gear}
          options={[[null, STORY.noGear], ...onOffer.map((id) => [id, GEAR[id].name] as const)]}
          value={gear}
          onChange={into(piece)}
        />
      )}
      {gear && <p class="note">{gearText(gear)}</p>}
      <TextField label={STORY.reason} most={GM_LIMITS.reason} text={reason} />
      <DecreeButton
        look="gold gm-sticky"
        command={{ type: "give", seat, gift, reason: reason.value.trim() }}
        after={() => {
          amounts.value = {};
          piece.value = null;
          reason.value = "";
          notify(STORY.sent, "good");
        }}
      >
        {STORY[mode.value](godName(view, seat))}
      </DecreeButton>
    </>
  );
}
