import { BLANK_CLOCKS } from "../../../shared/gm/library/drafts.ts";
import { keysOf } from "../../../shared/kernel/counts.ts";
import { type ClockDesign, DESIGN_LIMITS } from "../../../shared/model/design.ts";
import { ATTRIBUTES, DAMAGE_TYPES, STATUSES } from "../../../shared/vocabulary/fabula/basics.ts";
import { ATTRIBUTE_NAMES, capitalised } from "../../text/conflict.ts";
import { Button } from "../../widgets/button.tsx";
import { Switch } from "../../widgets/controls.tsx";
import { NameField, NumberField, ProseField, RemoveButton, SelectField } from "../npc/fields.tsx";
import { DESIGNER } from "../npc/words.ts";
import { FaultLine, type Faults, faultAt, type Part, under } from "./faults.tsx";
import { CLOCKS, COMPOSER } from "./words.ts";

type Effect = Exclude<ClockDesign["payoff"], "victory">[number];

/** Of approaches, and of effects. */
const MOST_PARTS = 4;
const SIDES = keysOf(COMPOSER.sides);

const BLANK_EFFECTS: Record<Effect["kind"], Effect> = {
  damage: { kind: "damage", amount: 15, type: "physical" },
  status: { kind: "status", status: "shaken" },
  boon: { kind: "boon", boon: { name: CLOCKS.newHindrance, lasts: "round", perks: { defense: -2 } } },
};

export const reasonIfAt = (entries: readonly unknown[], most: number): string | undefined =>
  entries.length >= most ? COMPOSER.full(most) : undefined;

function EffectFields({ effect, faults, set }: { effect: Effect; faults: Faults; set: (effect: Effect) => void }) {
  if (effect.kind === "status")
    return (
      <SelectField
        label={DESIGNER.status}
        options={STATUSES}
        value={effect.status}
        nameOf={capitalised}
        onChange={(status) => set({ ...effect, status })}
      />
    );
  if (effect.kind === "damage")
    return (
      <>
        <NumberField
          label={DESIGNER.damage}
          range={[0, 999]}
          value={effect.amount}
          onChange={(amount) => set({ ...effect, amount })}
        />
        <SelectField
          label={DESIGNER.type}
          options={DAMAGE_TYPES}
          value={effect.type}
          nameOf={capitalised}
          onChange={(type) => set({ ...effect, type })}
        />
      </>
    );
  const { boon } = effect;
  const change = (changes: Partial<typeof boon>) => set({ ...effect, boon: { ...boon, ...changes } });
  return (
    <>
      <NameField
        label={CLOCKS.hindrance}
        value={boon.name}
        fault={faultAt(faults, "boon", "name")}
        onChange={(name) => change({ name })}
      />
      <SelectField
        label={CLOCKS.lasts}
        options={keysOf(CLOCKS.spans)}
        value={boon.lasts}
        nameOf={(span) => CLOCKS.spans[span]}
        onChange={(lasts) => change({ lasts })}
      />
      {keysOf(CLOCKS.perks).map((perk) => (
        <NumberField
          key={perk}
          label={CLOCKS.perks[perk]}
          range={[-9, 9]}
          value={boon.perks[perk] ?? 0}
          onChange={(amount) => change({ perks: { ...boon.perks, [perk]: amount } })}
        />
      ))}
      <Switch
        on={(boon.perks.hindered ?? 0) > 0}
        onChange={(on) => change({ perks: { ...boon.perks, hindered: Number(on) } })}
      >
        {CLOCKS.hindered}
      </Switch>
    </>
  );
}

function Approaches({ value: { approaches }, change, faults }: Part<ClockDesign>) {
  return approaches.map((approach, index) => {
    const set = (changes: Partial<typeof approach>) =>
      change({ approaches: approaches.with(index, { ...approach, ...changes }) });
    const [first, second] = approach.attributes;
    const die = { options: ATTRIBUTES, nameOf: (attribute: typeof first) => ATTRIBUTE_NAMES[attribute].full };
    return (
      <div key={index} class="npc-whole npc-fields composer-part">
        <NameField
          label={CLOCKS.approach}
          value={approach.name}
          fault={faultAt(faults, "approaches", index)}
          onChange={(name) => set({ name })}
        />
        <SelectField
          {...die}
          label={DESIGNER.firstDie}
          value={first}
          onChange={(to) => set({ attributes: [to, second] })}
        />
        <SelectField
          {...die}
          label={DESIGNER.secondDie}
          value={second}
          onChange={(to) => set({ attributes: [first, to] })}
        />
        <RemoveButton name={approach.name} onClick={() => change({ approaches: approaches.toSpliced(index, 1) })} />
      </div>
    );
  });
}

function ClockFields(part: Part<ClockDesign>) {
  const { value: clock, change, faults } = part;
  const { approaches, difficulty, payoff } = clock;
  const effects = payoff === "victory" ? [] : payoff;
  return (
    <>
      <NameField
        label={CLOCKS.name}
        value={clock.name}
        fault={faultAt(faults, "name")}
        onChange={(name) => change({ name })}
      />
      <SelectField
        label={CLOCKS.owner}
        options={SIDES}
        value={clock.owner}
        nameOf={(side) => COMPOSER.sides[side]}
        onChange={(owner) => change({ owner })}
      />
      <NumberField
        label={CLOCKS.size}
        range={[2, DESIGN_LIMITS.clockSize]}
        value={clock.size}
        onChange={(size) => change({ size })}
      />
      <ProseField
        label={CLOCKS.text}
        value={clock.text}
        longest={DESIGN_LIMITS.text}
        fault={faultAt(faults, "text")}
        onChange={(text) => change({ text })}
      />
      <NumberField
        label={CLOCKS.tick}
        range={[0, DESIGN_LIMITS.clockSize]}
        value={clock.tick}
        onChange={(tick) => change({ tick })}
      />
      {difficulty !== "opposed" && (
        <NumberField
          label={CLOCKS.difficulty}
          range={[1, 30]}
          value={difficulty}
          onChange={(to) => change({ difficulty: to })}
        />
      )}
      <Switch
        on={difficulty === "opposed"}
        onChange={(on) => change({ difficulty: on ? "opposed" : BLANK_CLOCKS.heroes.difficulty })}
      >
        {CLOCKS.opposed}
      </Switch>
      <Approaches {...part} />
      {approaches.length === 0 && <FaultLine faults={under(faults, "approaches")} />}
      {effects.map((effect, index) => {
        const set = (next: Effect) => change({ payoff: effects.with(index, next) });
        return (
          <div key={index} class="npc-whole npc-fields composer-part">
            <SelectField
              label={CLOCKS.effect}
              options={keysOf(CLOCKS.effects)}
              value={effect.kind}
              nameOf={(kind) => CLOCKS.effects[kind]}
              onChange={(kind) => set(BLANK_EFFECTS[kind])}
            />
            <EffectFields effect={effect} faults={under(faults, "payoff", index)} set={set} />
            <RemoveButton
              name={CLOCKS.effects[effect.kind]}
              onClick={() => change({ payoff: effects.toSpliced(index, 1) })}
            />
          </div>
        );
      })}
      <div class="npc-whole npc-adders">
        <Button
          reason={reasonIfAt(approaches, MOST_PARTS)}
          onClick={() =>
            change({ approaches: [...approaches, { name: CLOCKS.newApproach, attributes: ["insight", "willpower"] }] })
          }
        >
          {CLOCKS.addApproach}
        </Button>
        {payoff !== "victory" && (
          <Button
            reason={reasonIfAt(effects, MOST_PARTS)}
            onClick={() => change({ payoff: [...effects, BLANK_EFFECTS.status] })}
          >
            {CLOCKS.addEffect}
          </Button>
        )}
        <Switch
          on={payoff === "victory"}
          onChange={(on) => change({ payoff: on ? "victory" : [BLANK_EFFECTS.damage] })}
        >
          {CLOCKS.wins}
        </Switch>
      </div>
    </>
  );
}

export const ClocksForm = ({ value: { clocks }, change, faults }: Part<{ clocks: ClockDesign[] }>) => (
  <section class="npc-group npc-form" aria-label={CLOCKS.title}>
    <h3>{CLOCKS.title}</h3>
    {clocks.map((clock, index) => (
      <fieldset key={index} class="row npc-entry npc-fields" aria-label={clock.name}>
        <ClockFields
          value={clock}
          faults={under(faults, "clocks", index)}
          change={(changes) => change({ clocks: clocks.with(index, { ...clock, ...changes }) })}
        />
        <RemoveButton name={clock.name} onClick={() => change({ clocks: clocks.toSpliced(index, 1) })} />
      </fieldset>
    ))}
    <div class="npc-adders">
      {SIDES.map((side) => (
        <Button
          key={side}
          reason={reasonIfAt(clocks, DESIGN_LIMITS.clocks)}
          onClick={() => change({ clocks: [...clocks, BLANK_CLOCKS[side]] })}
        >
          {CLOCKS.add[side]}
        </Button>
      ))}
    </div>
  </section>
);
