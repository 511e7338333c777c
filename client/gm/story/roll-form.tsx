import { signal } from "@preact/signals";
import { TRAITS } from "../../../shared/content/traits.ts";
import type { RollTest } from "../../../shared/gm/world/calls.ts";
import { keysOf } from "../../../shared/kernel/counts.ts";
import { GM_LIMITS } from "../../../shared/model/gm.ts";
import { ATTRIBUTES } from "../../../shared/vocabulary/fabula/basics.ts";
import { ROLLS } from "../../text/gm-table.ts";
import { ATTRIBUTE_NAMES } from "../../text/hero.ts";
import { CUSTOM } from "../../text/pages.ts";
import { signed } from "../../text/words.ts";
import { Choice } from "../../widgets/controls.tsx";
import { DecreeButton } from "../decree-button.tsx";
import { into, oneLine, Select, TextField } from "./fields.tsx";
import { audience } from "./god-picker.tsx";
import { RollList } from "./roll-list.tsx";

type TestOf<Kind> = Extract<RollTest, { kind: Kind }>;

const kind = signal<RollTest["kind"]>("check");
const check = signal<TestOf<"check">>({ kind: "check", attributes: ["dexterity", "insight"], needed: 10, bonus: 0 });
const dice = signal<TestOf<"dice">>({ kind: "dice", stat: "might", trait: null, needed: 1, bonus: 0 });
const reason = signal("");

const numbers = (least: number, most: number, name: (value: number) => string = String) =>
  Array.from({ length: most - least + 1 }, (_, index) => [least + index, name(least + index)] as const);

const ATTRIBUTE_OPTIONS = ATTRIBUTES.map((attribute) => [attribute, ATTRIBUTE_NAMES[attribute]] as const);
const RANGES = {
  check: { needed: numbers(4, 25), bonus: numbers(-6, 6, signed) },
  dice: { needed: numbers(1, 8), bonus: numbers(-3, 6, signed) },
};

function change(changes: Partial<Pick<RollTest, "needed" | "bonus">>): void {
  if (kind.value === "check") check.value = { ...check.value, ...changes };
  else dice.value = { ...dice.value, ...changes };
}

function CheckFields() {
  const [first, second] = check.value.attributes;
  return check.value.attributes.map((attribute, nth) => (
    <Select
      key={nth}
      label={ROLLS.attribute(nth)}
      options={ATTRIBUTE_OPTIONS}
      value={attribute}
      onChange={(next) => {
        check.value = { ...check.value, attributes: nth === 0 ? [next, second] : [first, next] };
      }}
    />
  ));
}

const DiceFields = () => (
  <>
    <Select
      label={ROLLS.stat}
      options={keysOf(CUSTOM.stats).map((stat) => [stat, CUSTOM.stats[stat]] as const)}
      value={dice.value.stat}
      onChange={(stat) => {
        dice.value = { ...dice.value, stat };
      }}
    />
    <Select
      label={ROLLS.trait}
      options={[[null, ROLLS.noTrait], ...keysOf(TRAITS).map((trait) => [trait, TRAITS[trait].name] as const)]}
      value={dice.value.trait}
      onChange={(trait) => {
        dice.value = { ...dice.value, trait };
      }}
    />
  </>
);

export function RollForm() {
  const test = kind.value === "check" ? check.value : dice.value;
  return (
    <>
      <TextField label={ROLLS.reason} example={ROLLS.example} most={GM_LIMITS.reason} text={reason} />
      <Choice
        label={ROLLS.who}
        options={keysOf(ROLLS.kinds).map((key) => [key, ROLLS.kinds[key]] as const)}
        value={kind.value}
        onChange={into(kind)}
      />
      <div class="gm-pair">
        {test.kind === "check" ? <CheckFields /> : <DiceFields />}
        {(["needed", "bonus"] as const).map((figure) => (
          <Select
            key={figure}
            label={ROLLS[figure][test.kind]}
            options={RANGES[test.kind][figure]}
            value={test[figure]}
            onChange={(value) => change({ [figure]: value })}
          />
        ))}
      </div>
      {test.kind === "check" && <p class="note">{ROLLS.scale}</p>}
      <DecreeButton
        look="gold"
        command={{ type: "askRoll", of: audience(), reason: oneLine(reason), test }}
        reason={oneLine(reason) ? undefined : ROLLS.needsReason}
        after={() => {
          reason.value = "";
        }}
      >
        {ROLLS.ask}
      </DecreeButton>
      <RollList />
    </>
  );
}
