import { useSignal } from "@preact/signals";
import { useState } from "preact/hooks";
import { GOD_COUNT } from "../../shared/content/basics.ts";
import type { Setup } from "../../shared/model/game.ts";
import type { Choices } from "../../shared/model/hall.ts";
import { MAX_SEED_LENGTH } from "../../shared/rules/options.ts";
import { STANDARD_SETTINGS } from "../../shared/vocabulary/fabula/scene.ts";
import { createGame } from "../net/api.ts";
import { BUILDER } from "../text/hero.ts";
import { CUSTOM } from "../text/pages.ts";
import { Choice } from "../widgets/controls.tsx";
import { Tooltip } from "../widgets/tooltip.tsx";
import { GodForm, traitsFor } from "./god-form.tsx";
import { HeroPicker } from "./hero-picker.tsx";
import { RivalSeats, USUAL_RIVAL } from "./rival-seats.tsx";
import { ConflictsForm, WorldForm } from "./setup-form.tsx";
import { useGameStarter } from "./start-game.ts";

const RIVAL_COUNTS = Array.from({ length: GOD_COUNT.max - 1 }, (_, index) => index + 1);
const USUAL_SETUP: Setup = {
  rules: "standard",
  size: "standard",
  quick: false,
  conflicts: STANDARD_SETTINGS,
  openMap: false,
  ordealsOff: [],
};

export function CustomGamePage() {
  const problem = useSignal("");
  const start = useGameStarter(problem);
  const [god, setGod] = useState<Choices>({ name: "", banner: 0, colour: 0, race: "human" });
  const [setup, setSetup] = useState(USUAL_SETUP);
  const [rivals, setRivals] = useState([USUAL_RIVAL, USUAL_RIVAL, USUAL_RIVAL]);
  const [seed, setSeed] = useState("");
  const changeSetup = (changes: Partial<Setup>) => setSetup({ ...setup, ...changes });

  function submit() {
    const me = { ...god, ai: null, name: god.name || undefined, traits: traitsFor(god, setup.rules) };
    start(() => createGame({ ...setup, gods: [me, ...rivals], seed: seed.trim() || undefined }));
  }

  return (
    <main class="front">
      <div class="panel custom">
        <h1>{CUSTOM.title}</h1>
        <hr />
        <div class="custom-columns">
          <section>
            <h2>{CUSTOM.yourGod}</h2>
            <GodForm god={god} rules={setup.rules} onChange={setGod} />
          </section>
          <section>
            <h2>{CUSTOM.world}</h2>
            <WorldForm setup={setup} onChange={changeSetup} />
            <h3>{CUSTOM.rivals}</h3>
            <Choice
              label={CUSTOM.rivals}
              options={RIVAL_COUNTS.map((count) => [count, count])}
              value={rivals.length}
              onChange={(length) => setRivals(Array.from({ length }, (_, index) => rivals[index] ?? USUAL_RIVAL))}
            />
            <RivalSeats rivals={rivals} fewest={1} onChange={setRivals} />
            <label class="field">
              <h3>{CUSTOM.seed}</h3>
              <input
                value={seed}
                maxLength={MAX_SEED_LENGTH}
                placeholder={CUSTOM.seedHint}
                onInput={(event) => setSeed(event.currentTarget.value)}
              />
            </label>
          </section>
          <section>
            <h2>{BUILDER.adventure}</h2>
            <HeroPicker hero={god.hero} onChange={(hero) => setGod({ ...god, hero })} />
            <h3>{BUILDER.conflicts}</h3>
            <ConflictsForm setup={setup} onChange={changeSetup} />
          </section>
        </div>
        <div class="start-bar">
          <p class="bad" role="alert">
            {problem}
          </p>

          <a class="button" href="/">
            {CUSTOM.back}
          </a>
          <button type="button" class="button gold grand" onClick={submit}>
            {CUSTOM.start}
          </button>
        </div>
      </div>
      <Tooltip />
    </main>
  );
}
