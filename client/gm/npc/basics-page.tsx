import { VILLAIN_STAGES } from "../../../shared/content/fabula/villains.ts";
import { keysOf } from "../../../shared/kernel/counts.ts";
import { DIE_SIZES, NPC_LIMITS, NPC_RANGES, NPC_RANKS, NPC_SPECIES, TEMPERS } from "../../../shared/model/npc.ts";
import { withSpecies } from "../../../shared/rules/npc/blanks.ts";
import { ATTRIBUTES } from "../../../shared/vocabulary/fabula/basics.ts";
import { fabulaIcon } from "../../art/fabula-icons.ts";
import { ATTRIBUTE_NAMES } from "../../text/conflict.ts";
import { Choice, Switch } from "../../widgets/controls.tsx";
import { Icon } from "../../widgets/icon.tsx";
import { PORTRAITS } from "./bestiary.ts";
import { type Editing, Group, NameField, NumberField, ProseField, SelectField } from "./fields.tsx";
import { DESIGNER, rankName, speciesName, TALENTS, TEMPER_NAMES, villainName } from "./words.ts";

const DICE = DIE_SIZES.map((size) => [size, `d${size}`] as const);

function RankFields({ value: { rank, turns, owner }, change }: Editing) {
  return (
    <>
      <SelectField
        label={DESIGNER.rank}
        value={rank}
        options={NPC_RANKS}
        nameOf={rankName}
        onChange={(rank) => change({ rank })}
      />
      {rank === "champion" && (
        <NumberField
          label={DESIGNER.turns}
          value={turns}
          range={NPC_RANGES.turns}
          onChange={(turns) => change({ turns })}
        />
      )}
      {rank === "companion" && (
        <>
          <NumberField
            label={DESIGNER.skillLevel}
            value={owner.skillLevel}
            range={NPC_RANGES.skillLevel}
            onChange={(skillLevel) => change({ owner: { ...owner, skillLevel } })}
          />
          <NumberField
            label={DESIGNER.ownerLevel}
            value={owner.level}
            range={NPC_RANGES.level}
            onChange={(level) => change({ owner: { ...owner, level } })}
          />
        </>
      )}
    </>
  );
}

export function BasicsPage({ value: npc, change }: Editing) {
  return (
    <>
      <div class="npc-fields">
        <NameField label={DESIGNER.name} value={npc.name} onChange={(name) => change({ name })} />
        <NumberField
          label={DESIGNER.level}
          value={npc.level}
          range={NPC_RANGES.level}
          onChange={(level) => change({ level })}
        />
        <SelectField
          label={DESIGNER.species}
          value={npc.species}
          options={NPC_SPECIES}
          nameOf={speciesName}
          onChange={(species) => change(withSpecies(npc, species))}
        />
        <RankFields value={npc} change={change} />
        <SelectField
          label={DESIGNER.villain}
          value={npc.villain}
          options={[null, ...VILLAIN_STAGES]}
          nameOf={villainName}
          onChange={(villain) => change({ villain })}
        />
        <SelectField
          label={DESIGNER.temper}
          value={npc.temper}
          options={TEMPERS}
          nameOf={(temper) => TEMPER_NAMES[temper]}
          onChange={(temper) => change({ temper })}
        />
      </div>
      <Group title={DESIGNER.attributes}>
        {ATTRIBUTES.map((attribute) => (
          <div key={attribute} class="npc-field npc-double">
            <span>{ATTRIBUTE_NAMES[attribute].full}</span>
            <Choice
              label={ATTRIBUTE_NAMES[attribute].full}
              options={DICE}
              value={npc.attributes[attribute]}
              onChange={(size) => change({ attributes: { ...npc.attributes, [attribute]: size } })}
            />
          </div>
        ))}
      </Group>
      <Group title={DESIGNER.talents}>
        {keysOf(TALENTS).map((talent) => (
          <Switch
            key={talent}
            on={npc.skills[talent]}
            onChange={(on) => change({ skills: { ...npc.skills, [talent]: on } })}
          >
            {TALENTS[talent]}
          </Switch>
        ))}
        <Switch on={npc.far} onChange={(far) => change({ far })}>
          {DESIGNER.far}
        </Switch>
      </Group>
      <Group title={DESIGNER.story}>
        <NameField
          label={DESIGNER.traits}
          value={npc.traits}
          longest={NPC_LIMITS.traits}
          onChange={(traits) => change({ traits })}
        />
        <ProseField
          label={DESIGNER.description}
          value={npc.description}
          onChange={(description) => change({ description })}
        />
        <details class="npc-whole npc-portraits">
          <summary class="button">
            <Icon path={fabulaIcon(npc.icon)} /> {DESIGNER.portrait}
          </summary>
          <div>
            {PORTRAITS.map((icon) => (
              <button
                key={icon}
                type="button"
                class="chip"
                aria-label={icon.replaceAll("-", " ")}
                aria-pressed={icon === npc.icon}
                onClick={() => change({ icon })}
              >
                <Icon path={fabulaIcon(icon)} />
              </button>
            ))}
          </div>
        </details>
      </Group>
    </>
  );
}
