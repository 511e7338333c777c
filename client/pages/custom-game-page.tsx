import { useSignal } from "@preact/signals";
import { useState } from "preact/hooks";
import { bannerOf } from "../../shared/content/banners.ts";
import { AI_LEVELS, type AiLevel, GOD_COUNT, STARTING_LIFE } from "../../shared/content/basics.ts";
import { MAP_SIZES, type MapSizeId } from "../../shared/content/map-sizes.ts";
import { RULE_SETS, type RuleSetId } from "../../shared/content/rule-sets.ts";
import { keysOf } from "../../shared/kernel/counts.ts";
import { MAX_SEED_LENGTH } from "../../shared/rules/options.ts";
import { STANDARD_SETTINGS } from "../../shared/vocabulary/fabula/scene.ts";
import { BUILDER } from "../text/hero.ts";
import { CUSTOM } from "../text/pages.ts";
import { Choice, Switch } from "../widgets/controls.tsx";
import { type GodChoices, GodForm, traitsFor } from "./god-form.tsx";
import { type HeroChoice, HeroPicker } from "./hero-picker.tsx";
import { useGameStarter } from "./start-game.ts";

const RIVAL_COUNTS = Array.from({ length: GOD_COUNT.max - 1 }, (_, index) => index + 1);

export function CustomGamePage() {
  const problem = useSignal("");
  const start = useGameStarter(problem);
  const [god, setGod] = useState<GodChoices>({ name: "", race: "human", life: STARTING_LIFE.usual, picked: [] });
  const [rules, setRules] = useState<RuleSetId>("standard");
  const [size, setSize] = useState<MapSizeId>("standard");
  const [rivals, setRivals] = useState(3);
  const [level, setLevel] = useState<AiLevel>("normal");
  const [quick, setQuick] = useState(false);
  const [hero, setHero] = useState<HeroChoice>();
  const [conflicts, setConflicts] = useState(STANDARD_SETTINGS);
  const [seed, setSeed] = useState("");

  function submit() {
    const { race, life } = god;
    const me = { ai: null, name: god.name.trim() || bannerOf(0).god, race, life, traits: traitsFor(god, rules), hero };
    const gods = [me, ...Array.from({ length: rivals }, () => ({ ai: level }))];
    start({ rules, size, quick, conflicts, gods, ...(seed.trim() && { seed }) });
  }

  return (
    <main class="front">
      <div class="panel custom">
        <h1>{CUSTOM.title}</h1>
        <hr />
        <div class="custom-columns">
          <GodForm god={god} rules={rules} onChange={setGod} />
          <section>
            <h2>{CUSTOM.world}</h2>
            <h3>{CUSTOM.rules}</h3>
            <Choice
              label={CUSTOM.rules}
              options={keysOf(RULE_SETS).map((id) => [id, RULE_SETS[id].name])}
              value={rules}
              onChange={setRules}
            />
            <p class="muted">{RULE_SETS[rules].text}</p>
            <h3>{CUSTOM.size}</h3>
            <Choice
              label={CUSTOM.size}
              options={keysOf(MAP_SIZES).map((id) => [id, MAP_SIZES[id].name])}
              value={size}
              onChange={setSize}
            />
            <h3>{CUSTOM.rivals}</h3>
            <Choice
              label={CUSTOM.rivals}
              options={RIVAL_COUNTS.map((count) => [count, count])}
              value={rivals}
              onChange={setRivals}
            />
            <h3>{CUSTOM.level}</h3>
            <Choice
              label={CUSTOM.level}
              options={AI_LEVELS.map((id) => [id, CUSTOM.levels[id]])}
              value={level}
              onChange={setLevel}
            />
            <label class="field">
              <h3>{CUSTOM.seed}</h3>
              <input
                value={seed}
                maxLength={MAX_SEED_LENGTH}
                placeholder={CUSTOM.seedHint}
                onInput={(event) => setSeed(event.currentTarget.value)}
              />
            </label>
            <Switch on={quick} onChange={setQuick}>
              {CUSTOM.quick}
            </Switch>
          </section>
          <section>
            <h2>{BUILDER.adventure}</h2>
            <HeroPicker hero={hero} onChange={setHero} />
            <h3>{BUILDER.conflicts}</h3>
            {keysOf(BUILDER.settings).map((setting) => (
              <Switch
                key={setting}
                on={conflicts[setting]}
                onChange={(on) => setConflicts({ ...conflicts, [setting]: on })}
              >
                <span>
                  <b>{BUILDER.settings[setting][0]}</b> <span class="note">{BUILDER.settings[setting][1]}</span>
                </span>
              </Switch>
            ))}
          </section>
        </div>
        <p class="bad" role="alert">
          {problem}
        </p>
        <div class="actions">
          <a class="button" href="/">
            {CUSTOM.back}
          </a>
          <button type="button" class="button gold grand" onClick={submit}>
            {CUSTOM.start}
          </button>
        </div>
      </div>
    </main>
  );
}
