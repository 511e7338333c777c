import { adviseTrait } from "../../shared/advice/answers.ts";
import { bannerOf } from "../../shared/content/banners.ts";
import { LIFE_PLUS_POWER, STARTING_LIFE } from "../../shared/content/basics.ts";
import { RACES } from "../../shared/content/races.ts";
import { RULE_SETS, type RuleSetId } from "../../shared/content/rule-sets.ts";
import { TRAITS, type TraitId } from "../../shared/content/traits.ts";
import { keysOf } from "../../shared/kernel/counts.ts";
import type { Choices } from "../../shared/model/hall.ts";
import { startingTraitCount } from "../../shared/rules/options.ts";
import { openTraits } from "../../shared/rules/turn/answer.ts";
import { ICONS } from "../art/icons.ts";
import { RACE_ICONS } from "../art/race-icons.ts";
import { CUSTOM } from "../text/pages.ts";
import { Icon } from "../widgets/icon.tsx";
import { RaceGift } from "../widgets/race-gift.tsx";
import { ArmsPicker } from "./arms-picker.tsx";
import { NameField } from "./name-field.tsx";

/** The latest picks, made up to the race's number by the advisor. */
export function traitsFor({ race, traits: picked = [] }: Choices, rules: RuleSetId): TraitId[] | undefined {
  if (!race) return undefined;
  const count = startingTraitCount(rules, race);
  const traits = picked.slice(-count);
  while (traits.length < count) traits.push(adviseTrait(rules, { race, age: 0, traits }));
  return traits;
}

interface GodFormProps {
  god: Choices;
  rules: RuleSetId;
  /** The other players, whose emblems and colours are taken. */
  others?: Choices[];
  onChange: (god: Choices) => void;
}

export function GodForm({ god, rules, others = [], onChange }: GodFormProps) {
  const { race: chosen, life = STARTING_LIFE.usual } = god;
  const traits = traitsFor(god, rules);
  function change(changes: Partial<Choices>) {
    const next = { ...god, ...changes };
    onChange({ ...next, traits: next.traits && traitsFor(next, rules) });
  }
  return (
    <>
      <div class="identity">
        <NameField
          name={god.name}
          placeholder={god.name || bannerOf(god.banner).god}
          onChange={(name) => change({ name })}
        />
        <ArmsPicker god={god} others={others} onChange={change} />
      </div>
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
        <button type="button" class="chip" aria-pressed={!chosen} onClick={() => change({ race: undefined })}>
          <Icon path={ICONS.roll} />
          <b>{CUSTOM.anyRace}</b>
          <span class="muted">{CUSTOM.byFate}</span>
        </button>
      </fieldset>
      {chosen ? (
        <>
          {" "}
          <p>
            <b>
              {keysOf(CUSTOM.stats)
                .map((stat) => `${CUSTOM.stats[stat]} ${RACES[chosen][stat]}`)
                .join(", ")}
              .
            </b>{" "}
            <i>{RACES[chosen].text}</i>
          </p>
          <RaceGift rules={RULE_SETS[rules]} race={chosen} />
          <p class="muted">{CUSTOM.statsHint}</p>
        </>
      ) : (
        <p class="muted">{CUSTOM.anyRaceHint}</p>
      )}
      {traits && (
        <>
          {" "}
          <h3>{CUSTOM.traits(traits.length)}</h3>
          <fieldset class="cards" aria-label={CUSTOM.traits(traits.length)}>
            {openTraits({ age: 0, traits: [] }).map((trait) => (
              <button
                key={trait}
                type="button"
                class="chip"
                aria-pressed={traits.includes(trait)}
                onClick={() => change({ traits: [...traits.filter((other) => other !== trait), trait] })}
              >
                <b>{TRAITS[trait].name}</b>
                <span class="muted">{TRAITS[trait].text}</span>
              </button>
            ))}
          </fieldset>
        </>
      )}
      <label class="field">
        <div class="line">
          <h3>{CUSTOM.lifeAndPower}</h3>
          <b>{CUSTOM.split(life, LIFE_PLUS_POWER - life)}</b>
        </div>
        <input
          type="range"
          min={STARTING_LIFE.min}
          max={STARTING_LIFE.max}
          value={life}
          onInput={(event) => change({ life: event.currentTarget.valueAsNumber })}
        />
      </label>
      <p class="muted">{CUSTOM.splitHint}</p>
    </>
  );
}
