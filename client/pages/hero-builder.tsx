import { useState } from "preact/hooks";
import { ARCANA } from "../../shared/content/fabula/arcana.ts";
import { CLASSES } from "../../shared/content/fabula/classes.ts";
import { BASIC_GEAR, GEAR } from "../../shared/content/fabula/gear.ts";
import { type HeroDesign, PRESETS } from "../../shared/content/fabula/presets.ts";
import { SKILLS } from "../../shared/content/fabula/skills.ts";
import { keysOf } from "../../shared/kernel/counts.ts";
import { classLevels, ranksOf } from "../../shared/rules/hero/abilities.ts";
import { designFaults, draftSheet, GEAR_BUDGET, gearCost, STARTING_LEVEL } from "../../shared/rules/hero/build.ts";
import { ATTRIBUTES } from "../../shared/vocabulary/fabula/basics.ts";
import { CLASS_IDS, type ClassId } from "../../shared/vocabulary/fabula/heroes.ts";
import { fabulaIcon } from "../art/fabula-icons.ts";
import { ATTRIBUTE_NAMES, BUILDER, gearText, HERO } from "../text/hero.ts";
import { Choice, StepperLine } from "../widgets/controls.tsx";
import { HeroFigures } from "../widgets/hero-figures.tsx";
import { Icon } from "../widgets/icon.tsx";
import { Modal } from "../widgets/modal.tsx";
import { Heading } from "../widgets/row.tsx";

const BLANK: HeroDesign = {
  name: "",
  icon: PRESETS.linnet.icon,
  identity: "",
  theme: "",
  origin: "",
  attributes: { dexterity: 8, insight: 8, might: 8, willpower: 8 },
  skills: [],
  arcana: [],
  gear: [],
};

const PORTRAITS = [...new Set(Object.values(PRESETS).map(({ icon }) => icon))];
const DIE_SIZES = [6, 8, 10];
const LONGEST_WORDS = 60;

const withCount = <Id,>(ids: readonly Id[], id: Id, count: number): Id[] => [
  ...ids.filter((other) => other !== id),
  ...Array<Id>(count).fill(id),
];

interface Part {
  design: HeroDesign;
  change: (changes: Partial<HeroDesign>) => void;
}

interface BuilderProps {
  start: HeroDesign | undefined;
  onDone: (design: HeroDesign) => void;
  onClose: () => void;
}

export function HeroBuilder({ start = BLANK, onDone, onClose }: BuilderProps) {
  const [design, setDesign] = useState(start);
  const part: Part = { design, change: (changes) => setDesign({ ...design, ...changes }) };
  const faults = designFaults(design);
  return (
    <Modal title={BUILDER.title} look="wide codex" onClose={onClose}>
      <div class="scroll builder">
        <Self {...part} />
        <Skills {...part} />
        <Gear {...part} />
        <HeroFigures sheet={draftSheet(design)} />
      </div>
      <div class="line">
        <p class="bad" role="status">
          {faults[0]}
        </p>
        <button
          type="button"
          class="button gold"
          aria-disabled={faults.length > 0}
          onClick={() => faults.length === 0 && onDone(design)}
        >
          {BUILDER.use}
        </button>
      </div>
    </Modal>
  );
}

const Self = ({ design, change }: Part) => (
  <>
    <div class="columns">
      {keysOf(BUILDER.fields).map((field) => (
        <label key={field} class="field">
          {BUILDER.fields[field]}
          <input
            value={design[field]}
            maxLength={LONGEST_WORDS}
            placeholder={PRESETS.linnet[field]}
            onInput={(event) => change({ [field]: event.currentTarget.value })}
          />
        </label>
      ))}
    </div>
    <p class="muted">{BUILDER.traitsHint}</p>
    <fieldset class="options portraits" aria-label={BUILDER.portrait}>
      {PORTRAITS.map((icon) => (
        <button
          key={icon}
          type="button"
          class="chip"
          aria-label={icon.replaceAll("-", " ")}
          aria-pressed={icon === design.icon}
          onClick={() => change({ icon })}
        >
          <Icon path={fabulaIcon(icon)} />
        </button>
      ))}
    </fieldset>
    <Heading>{BUILDER.attributes}</Heading>
    <p class="muted">{BUILDER.attributesHint}</p>
    <div class="columns">
      {ATTRIBUTES.map((attribute) => (
        <div key={attribute} class="line">
          {ATTRIBUTE_NAMES[attribute]}
          <Choice
            label={ATTRIBUTE_NAMES[attribute]}
            options={DIE_SIZES.map((size) => [size, `d${size}`])}
            value={design.attributes[attribute]}
            onChange={(size) => change({ attributes: { ...design.attributes, [attribute]: size } })}
          />
        </div>
      ))}
    </div>
  </>
);

function Skills({ design, change }: Part) {
  const levels = classLevels(design);
  const ranks = ranksOf(design);
  const [shown, setShown] = useState<ClassId>(keysOf(levels)[0] ?? "weaponmaster");
  const left = STARTING_LEVEL - design.skills.length;
  return (
    <>
      <Heading aside={BUILDER.skillsHint}>{BUILDER.skills(design.skills.length, STARTING_LEVEL)}</Heading>
      <Choice
        label={BUILDER.classes}
        options={CLASS_IDS.map((id) => [id, `${CLASSES[id].name} ${levels[id] ?? ""}`.trim()])}
        value={shown}
        onChange={setShown}
      />
      <p>
        <i>{CLASSES[shown].text}</i>
      </p>
      {keysOf(SKILLS)
        .filter((id) => SKILLS[id].heroClass === shown)
        .map((id) => (
          <StepperLine
            key={id}
            label={SKILLS[id].name}
            value={ranks[id] ?? 0}
            most={Math.min(SKILLS[id].ranks, (ranks[id] ?? 0) + left)}
            onChange={(rank) =>
              change({
                skills: withCount(design.skills, id, rank),
                ...(id === "binding" && { arcana: design.arcana.slice(0, rank) }),
              })
            }
          >
            <span>
              <b>{SKILLS[id].name}</b> <span class="muted">{SKILLS[id].text}</span>
            </span>
          </StepperLine>
        ))}
      {ranks.binding && (
        <fieldset class="cards" aria-label={BUILDER.arcana}>
          {keysOf(ARCANA).map((id) => (
            <button
              key={id}
              type="button"
              class="chip"
              aria-pressed={design.arcana.includes(id)}
              onClick={() => change({ arcana: withCount(design.arcana, id, 1).slice(-(ranks.binding ?? 0)) })}
            >
              <b>{ARCANA[id].name}</b>
              <span class="muted">{ARCANA[id].text}</span>
            </button>
          ))}
        </fieldset>
      )}
    </>
  );
}

const Gear = ({ design, change }: Part) => (
  <>
    <Heading>{BUILDER.gear(gearCost(design), GEAR_BUDGET)}</Heading>
    {keysOf(BASIC_GEAR).map((id) => (
      <StepperLine
        key={id}
        label={GEAR[id].name}
        value={design.gear.filter((held) => held === id).length}
        most={2}
        onChange={(count) => change({ gear: withCount(design.gear, id, count) })}
      >
        <span>
          <b>{GEAR[id].name}</b> <span class="gilt">{HERO.coins(GEAR[id].cost)}</span>{" "}
          <span class="muted">{gearText(id)}</span>
        </span>
      </StepperLine>
    ))}
  </>
);
