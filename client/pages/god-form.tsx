import { adviseTrait } from "../../shared/advice/answers.ts";
import { bannerOf } from "../../shared/content/banners.ts";
import { LIFE_PLUS_POWER, STARTING_LIFE } from "../../shared/content/basics.ts";
import { RACES, type RaceId } from "../../shared/content/races.ts";
import type { RuleSetId } from "../../shared/content/rule-sets.ts";
import { TRAITS, type TraitId } from "../../shared/content/traits.ts";
import { keysOf } from "../../shared/kernel/counts.ts";
import { MAX_NAME_LENGTH, startingTraitCount } from "../../shared/rules/options.ts";
import { openTraits } from "../../shared/rules/turn/answer.ts";
import { RACE_ICONS } from "../art/race-icons.ts";
import { CUSTOM } from "../text/pages.ts";
import { Icon } from "../widgets/icon.tsx";

export interface GodChoices {
  name: string;
  race: RaceId;
  life: number;
  /** Traits in the order that they were clicked. */
  picked: TraitId[];
}

/** The latest picks, made up to the race's number by the advisor. */
export function traitsFor({ race, picked }: GodChoices, rules: RuleSetId): TraitId[] {
  const count = startingTraitCount(rules, race);
  const traits = picked.slice(-count);
  while (traits.length < count) traits.push(adviseTrait(rules, { race, age: 0, traits }));
  return traits;
}

interface GodFormProps {
  god: GodChoices;
  rules: RuleSetId;
  onChange: (god: GodChoices) => void;
}

export function GodForm({ god, rules, onChange }: GodFormProps) {
  const change = (changes: Partial<GodChoices>) => onChange({ ...god, ...changes });
  const traits = traitsFor(god, rules);
  return (
    <section>
      <h2>{CUSTOM.yourGod}</h2>
      <label class="field">
        <h3>{CUSTOM.name}</h3>
        <input
          value={god.name}
          maxLength={MAX_NAME_LENGTH}
          placeholder={bannerOf(0).god}
          onInput={(event) => change({ name: event.currentTarget.value })}
        />
      </label>
      <h3>{CUSTOM.race}</h3>
      <fieldset class="races" aria-label={CUSTOM.race}>
        {keysOf(RACES).map((race) => (
          <button
            key={race}
            type="button"
            class="chip"
            aria-pressed={race === god.race}
            onClick={() => change({ race })}
          >
            <Icon path={RACE_ICONS[race]} />
            <b>{RACES[race].name}</b>
            <span class="muted">
              {keysOf(CUSTOM.stats)
                .map((stat) => RACES[race][stat])
                .join(" · ")}
            </span>
          </button>
        ))}
      </fieldset>
      <p>
        <b>
          {keysOf(CUSTOM.stats)
            .map((stat) => `${CUSTOM.stats[stat]} ${RACES[god.race][stat]}`)
            .join(", ")}
          .
        </b>{" "}
        <i>{RACES[god.race].text}</i>
      </p>
      <p class="muted">{CUSTOM.statsHint}</p>
      <h3>{CUSTOM.traits(traits.length)}</h3>
      <fieldset class="cards" aria-label={CUSTOM.traits(traits.length)}>
        {openTraits({ age: 0, traits: [] }).map((trait) => (
          <button
            key={trait}
            type="button"
            class="chip"
            aria-pressed={traits.includes(trait)}
            onClick={() => change({ picked: [...traits.filter((other) => other !== trait), trait] })}
          >
            <b>{TRAITS[trait].name}</b>
            <span class="muted">{TRAITS[trait].text}</span>
          </button>
        ))}
      </fieldset>
      <label class="field">
        <div class="line">
          <h3>{CUSTOM.lifeAndPower}</h3>
          <b>{CUSTOM.split(god.life, LIFE_PLUS_POWER - god.life)}</b>
        </div>
        <input
          type="range"
          min={STARTING_LIFE.min}
          max={STARTING_LIFE.max}
          value={god.life}
          onInput={(event) => change({ life: event.currentTarget.valueAsNumber })}
        />
      </label>
      <p class="muted">{CUSTOM.splitHint}</p>
    </section>
  );
}
