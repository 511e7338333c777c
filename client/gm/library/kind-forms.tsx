import { useState } from "preact/hooks";
import { BEASTS } from "../../../shared/content/encounters.ts";
import { RACES } from "../../../shared/content/races.ts";
import { blankRoom, withFoes } from "../../../shared/gm/library/drafts.ts";
import { keysOf } from "../../../shared/kernel/counts.ts";
import { DESIGN_LIMITS, type DesignOf, type EncounterDesign, type RoomDesign } from "../../../shared/model/design.ts";
import { BEAST_ICONS } from "../../art/icons.ts";
import { Button } from "../../widgets/button.tsx";
import { Choice } from "../../widgets/controls.tsx";
import { Group, NameField, NumberField, ProseField, SelectField } from "../npc/fields.tsx";
import { DuelForm } from "../ordeal/duel-form.tsx";
import { TrialForm } from "../ordeal/trial-form.tsx";
import { ClocksForm, reasonIfAt } from "./clocks-form.tsx";
import { CountsForm, PEOPLE } from "./counts-form.tsx";
import { FaultLine, faultAt, type Part, under } from "./faults.tsx";
import { FoesForm } from "./foes-form.tsx";
import { RewardForm } from "./reward-form.tsx";
import { CLOCKS, COMPOSER } from "./words.ts";

const BEAST_KINDS = keysOf(BEASTS).map((id) => {
  const { plural, attack, life } = BEASTS[id];
  return { id, name: plural, icon: BEAST_ICONS[id], note: COMPOSER.beast(attack, life) };
});

const SceneForm = (part: Part<RoomDesign>) => (
  <>
    <FoesForm
      title={COMPOSER.foes}
      foes={part.value.foes}
      faults={under(part.faults, "foes")}
      onChange={(foes) => part.change(withFoes(part.value, foes))}
    />
    <ClocksForm {...part} />
    <div class="npc-fields">
      <SelectField
        label={COMPOSER.ambusher}
        options={[null, ...keysOf(COMPOSER.sides)]}
        value={part.value.ambusher}
        nameOf={(side) => (side ? COMPOSER.sides[side] : COMPOSER.nobody)}
        onChange={(ambusher) => part.change({ ambusher })}
      />
    </div>
  </>
);

const RoomForm = (part: Part<RoomDesign>) => (
  <>
    <div class="npc-fields">
      <NameField
        label={COMPOSER.roomName}
        value={part.value.name}
        fault={faultAt(part.faults, "name")}
        onChange={(name) => part.change({ name })}
      />
      <ProseField
        label={COMPOSER.text}
        value={part.value.text}
        longest={DESIGN_LIMITS.text}
        fault={faultAt(part.faults, "text")}
        onChange={(text) => part.change({ text })}
      />
    </div>
    <SceneForm {...part} />
    <RewardForm
      title={COMPOSER.roomReward}
      reward={part.value.reward}
      hasHero
      onChange={(reward) => part.change({ reward })}
    />
  </>
);

function DungeonForm({ value: { rooms, danger }, change, faults }: Part<DesignOf<"dungeon">>) {
  const [shown, setShown] = useState(0);
  const room = rooms[shown];
  const arrange = (next: RoomDesign[], index: number) => {
    change({ rooms: next });
    setShown(index);
  };
  const changeDanger = (changes: Partial<typeof danger>) => change({ danger: { ...danger, ...changes } });
  const tabOf = (index: number) => (
    <>
      {COMPOSER.room(index + 1)} {faultAt(faults, "rooms", index) && <small class="bad">{COMPOSER.mend}</small>}
    </>
  );
  return (
    <>
      <div class="npc-adders">
        <Choice
          label={COMPOSER.rooms}
          options={rooms.map((_, index) => [index, tabOf(index)] as const)}
          value={shown}
          onChange={setShown}
        />
        <Button
          reason={reasonIfAt(rooms, DESIGN_LIMITS.rooms)}
          onClick={() => arrange([...rooms, blankRoom()], rooms.length)}
        >
          {COMPOSER.addRoom}
        </Button>
      </div>
      {room && (
        <section key={`${shown}/${rooms.length}`} class="npc-form composer-room" aria-label={COMPOSER.room(shown + 1)}>
          <RoomForm
            value={room}
            faults={under(faults, "rooms", shown)}
            change={(changes) => change({ rooms: rooms.with(shown, { ...room, ...changes }) })}
          />
          <div class="npc-adders">
            <Button
              reason={shown === 0 ? COMPOSER.firstRoom : undefined}
              onClick={() => arrange(rooms.toSpliced(shown, 1).toSpliced(shown - 1, 0, room), shown - 1)}
            >
              {COMPOSER.earlier}
            </Button>
            <Button
              reason={rooms.length === 1 ? COMPOSER.lastRoom : undefined}
              onClick={() => arrange(rooms.toSpliced(shown, 1), Math.max(0, shown - 1))}
            >
              {COMPOSER.removeRoom}
            </Button>
          </div>
        </section>
      )}
      <Group title={COMPOSER.danger}>
        <p class="npc-whole note">{COMPOSER.dangerHint}</p>
        <NameField
          label={COMPOSER.dangerName}
          value={danger.name}
          fault={faultAt(faults, "danger", "name")}
          onChange={(name) => changeDanger({ name })}
        />
        <NumberField
          label={CLOCKS.size}
          range={[2, DESIGN_LIMITS.clockSize]}
          value={danger.size}
          onChange={(size) => changeDanger({ size })}
        />
      </Group>
      <FoesForm
        title={COMPOSER.dangerFoes}
        foes={danger.foes}
        faults={under(faults, "danger", "foes")}
        onChange={(foes) => changeDanger({ foes })}
      />
    </>
  );
}

/** What one kind of encounter has and the others lack. */
export function KindForm({ value, change, faults }: Part<EncounterDesign>) {
  const most = DESIGN_LIMITS.fighters;
  if (value.kind === "peril") return <SceneForm value={value} change={change} faults={faults} />;
  if (value.kind === "dungeon") return <DungeonForm value={value} change={change} faults={faults} />;
  if (value.kind === "duel") return <DuelForm value={value} change={change} faults={faults} />;
  if (value.kind === "trial") return <TrialForm value={value} change={change} faults={faults} />;
  if (value.kind === "find") return null;
  if (value.kind === "lair")
    return (
      <Group title={COMPOSER.beasts}>
        <CountsForm kinds={BEAST_KINDS} counts={value.beasts} most={most} onChange={(beasts) => change({ beasts })} />
        <FaultLine faults={under(faults, "beasts")} />
      </Group>
    );
  return (
    <Group title={COMPOSER.warriors}>
      <SelectField
        label={COMPOSER.race}
        options={keysOf(RACES)}
        value={value.race}
        nameOf={(race) => RACES[race].plural}
        onChange={(race) => change({ race })}
      />
      <CountsForm kinds={PEOPLE} counts={value.units} most={most} onChange={(units) => change({ units })} />
      <FaultLine faults={under(faults, "units")} />
    </Group>
  );
}
