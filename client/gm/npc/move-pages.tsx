import { GEAR } from "../../../shared/content/fabula/gear.ts";
import { spell } from "../../../shared/content/fabula/spells.ts";
import {
  DEFENCES,
  NPC_LIMITS,
  NPC_RANGES,
  NPC_SPELL_IDS,
  type NpcAttack,
  type NpcSpell,
  REACHES,
} from "../../../shared/model/npc.ts";
import { blankAttack, blankSpell, NATURAL_DAMAGE } from "../../../shared/rules/npc/blanks.ts";
import { ATTRIBUTES, DAMAGE_TYPES, STATUSES } from "../../../shared/vocabulary/fabula/basics.ts";
import { ATTRIBUTE_NAMES, capitalised, STATUS_NAMES } from "../../text/conflict.ts";
import { Button } from "../../widgets/button.tsx";
import { Switch } from "../../widgets/controls.tsx";
import {
  type Editing,
  Entries,
  NameField,
  NumberField,
  Picker,
  ProseField,
  RemoveButton,
  reasonIfFull,
  SelectField,
} from "./fields.tsx";
import { DESIGNER, FIGURES, REACH_NAMES } from "./words.ts";

type MoveParts = Pick<NpcAttack, keyof NpcAttack & keyof NpcSpell>;

const WEAPONS = Object.values(GEAR).flatMap((gear): NpcAttack[] => {
  if (gear.slot !== "weapon") return [];
  const { name, attributes, accuracy, reach, damage: amount, type } = gear;
  return [
    { ...blankAttack(name), attributes, accuracy, reach, damage: { amount, type, highRoll: true }, weapon: true },
  ];
});

function CheckFields({ value: { attributes, against }, change }: Editing<MoveParts>) {
  const [first, second] = attributes;
  const dice = { options: ATTRIBUTES, nameOf: (attribute: typeof first) => ATTRIBUTE_NAMES[attribute].full };
  return (
    <>
      <SelectField
        {...dice}
        label={DESIGNER.firstDie}
        value={first}
        onChange={(die) => change({ attributes: [die, second] })}
      />
      <SelectField
        {...dice}
        label={DESIGNER.secondDie}
        value={second}
        onChange={(die) => change({ attributes: [first, die] })}
      />
      <SelectField
        label={DESIGNER.against}
        value={against}
        options={DEFENCES}
        nameOf={(defence) => FIGURES[defence]}
        onChange={(against) => change({ against })}
      />
    </>
  );
}

function OutcomeFields({ value: { damage, status, targets }, change, rolls }: Editing<MoveParts> & { rolls: boolean }) {
  return (
    <>
      <SelectField
        label={DESIGNER.type}
        value={damage?.type ?? null}
        options={[null, ...DAMAGE_TYPES]}
        nameOf={(type) => (type ? capitalised(type) : DESIGNER.noDamage)}
        onChange={(type) => change({ damage: type && { amount: NATURAL_DAMAGE, highRoll: true, ...damage, type } })}
      />
      {damage && (
        <NumberField
          label={DESIGNER.damage}
          value={damage.amount}
          range={NPC_RANGES.damage}
          onChange={(amount) => change({ damage: { ...damage, amount } })}
        />
      )}
      <SelectField
        label={DESIGNER.status}
        value={status}
        options={[null, ...STATUSES]}
        nameOf={(status) => (status ? STATUS_NAMES[status] : DESIGNER.none)}
        onChange={(status) => change({ status })}
      />
      <NumberField
        label={DESIGNER.targets}
        value={targets}
        range={NPC_RANGES.targets}
        onChange={(targets) => change({ targets })}
      />
      {damage && rolls && (
        <Switch on={damage.highRoll} onChange={(highRoll) => change({ damage: { ...damage, highRoll } })}>
          {DESIGNER.highRoll}
        </Switch>
      )}
    </>
  );
}

const AttackForm = ({ value, change }: Editing<NpcAttack>) => (
  <>
    <NameField label={DESIGNER.name} value={value.name} onChange={(name) => change({ name })} />
    <SelectField
      label={DESIGNER.reach}
      value={value.reach}
      options={REACHES}
      nameOf={(reach) => REACH_NAMES[reach]}
      onChange={(reach) => change({ reach })}
    />
    <NumberField
      label={DESIGNER.accuracy}
      value={value.accuracy}
      range={NPC_RANGES.bonus}
      onChange={(accuracy) => change({ accuracy })}
    />
    <CheckFields value={value} change={change} />
    <OutcomeFields value={value} change={change} rolls />
    <Switch on={value.mighty} onChange={(mighty) => change({ mighty })}>
      {DESIGNER.mighty}
    </Switch>
    <ProseField label={DESIGNER.byHand} value={value.note} onChange={(note) => change({ note })} />
  </>
);

const SpellForm = ({ value, change }: Editing<NpcSpell>) => (
  <>
    <NameField label={DESIGNER.name} value={value.name} onChange={(name) => change({ name })} />
    <NumberField label={DESIGNER.mp} value={value.mp} range={NPC_RANGES.mp} onChange={(mp) => change({ mp })} />
    {value.offensive && <CheckFields value={value} change={change} />}
    <OutcomeFields value={value} change={change} rolls={value.offensive} />
    <Switch on={value.offensive} onChange={(offensive) => change({ offensive })}>
      {DESIGNER.offensive}
    </Switch>
    <Switch on={value.perTarget} onChange={(perTarget) => change({ perTarget })}>
      {DESIGNER.perTarget}
    </Switch>
    <ProseField label={DESIGNER.byHand} value={value.note} onChange={(note) => change({ note })} />
  </>
);

export function AttacksPage({ value: { attacks }, change }: Editing) {
  const add = (attack: NpcAttack) => change({ attacks: [...attacks, attack] });
  const reason = reasonIfFull(attacks, NPC_LIMITS.attacks);
  return (
    <>
      <Entries entries={attacks} Form={AttackForm} onChange={(attacks) => change({ attacks })} />
      <div class="npc-adders">
        <Button reason={reason} onClick={() => add(blankAttack(DESIGNER.newAttack))}>
          {DESIGNER.addAttack}
        </Button>
        {!reason && <Picker label={DESIGNER.addWeapon} options={WEAPONS} nameOf={DESIGNER.weapon} onPick={add} />}
      </div>
    </>
  );
}

export function SpellsPage({ value: { spells, knownSpells }, change }: Editing) {
  return (
    <>
      {knownSpells.map((id) => (
        <div key={id} class="row npc-entry">
          <b>{spell(id).name}</b>
          <span class="note">{spell(id).text}</span>
          <RemoveButton
            name={spell(id).name}
            onClick={() => change({ knownSpells: knownSpells.filter((other) => other !== id) })}
          />
        </div>
      ))}
      <Entries entries={spells} Form={SpellForm} onChange={(spells) => change({ spells })} />
      <div class="npc-adders">
        <Button
          reason={reasonIfFull(spells, NPC_LIMITS.spells)}
          onClick={() => change({ spells: [...spells, blankSpell(DESIGNER.newSpell)] })}
        >
          {DESIGNER.addSpell}
        </Button>
        <Picker
          label={DESIGNER.addKnown}
          options={NPC_SPELL_IDS.filter((id) => !knownSpells.includes(id))}
          nameOf={(id) => `${spell(id).name}: ${spell(id).text}`}
          onPick={(id) => change({ knownSpells: [...knownSpells, id] })}
        />
      </div>
    </>
  );
}
