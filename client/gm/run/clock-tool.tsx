import { useState } from "preact/hooks";
import { keysOf } from "../../../shared/kernel/counts.ts";
import { type ClockDesign, DESIGN_LIMITS } from "../../../shared/model/design.ts";
import type { Joint } from "../../../shared/model/joint.ts";
import { CLOCK } from "../../text/conflict.ts";
import { Choice, Switch } from "../../widgets/controls.tsx";
import { Heading } from "../../widgets/row.tsx";
import { DecreeButton } from "../decree-button.tsx";
import { CLOCKS } from "./words.ts";

const SIZES = [4, 6, 8, 10, 12].map((size) => [size, size] as const);
const OWNERS = keysOf(CLOCKS.owners).map((side) => [side, CLOCKS.owners[side]] as const);

const BLANK: ClockDesign = {
  name: "",
  text: CLOCKS.text,
  owner: "foes",
  size: 6,
  difficulty: 10,
  approaches: [
    { name: CLOCKS.approaches.force, attributes: ["dexterity", "might"] },
    { name: CLOCKS.approaches.wits, attributes: ["insight", "willpower"] },
  ],
  tick: 0,
  payoff: [],
};

function NewClock({ joint }: { joint: Joint }) {
  const [clock, setClock] = useState(BLANK);
  const change = (changes: Partial<ClockDesign>) => setClock({ ...clock, ...changes });
  return (
    <>
      <Heading>{CLOCKS.create}</Heading>
      <input
        aria-label={CLOCKS.name}
        placeholder={CLOCKS.example}
        maxLength={DESIGN_LIMITS.name}
        value={clock.name}
        onInput={({ currentTarget }) => change({ name: currentTarget.value })}
      />
      <div class="run-pair">
        {CLOCKS.owner}
        <Choice label={CLOCKS.owner} options={OWNERS} value={clock.owner} onChange={(owner) => change({ owner })} />
      </div>
      <div class="run-pair">
        {CLOCKS.size}
        <Choice label={CLOCKS.size} options={SIZES} value={clock.size} onChange={(size) => change({ size })} />
      </div>
      <Switch on={clock.payoff === "victory"} onChange={(wins) => change({ payoff: wins ? "victory" : [] })}>
        {CLOCKS.wins}
      </Switch>
      <Switch on={clock.tick > 0} onChange={(ticks) => change({ tick: Number(ticks) })}>
        {CLOCKS.ticks}
      </Switch>
      <DecreeButton
        look="gold"
        command={{ type: "makeClock", joint: joint.id, clock }}
        reason={clock.name.trim() ? undefined : CLOCKS.needsName}
        after={() => setClock(BLANK)}
      >
        {CLOCKS.make}
      </DecreeButton>
    </>
  );
}

export function ClockTool({ joint }: { joint: Joint }) {
  const { scene, clocks } = joint.conflict;
  const running = [...scene.objectives.entries()].filter(([, { isGone }]) => !isGone);
  return (
    <>
      {running.map(([clock, { name, size }]) => {
        const which = { joint: joint.id, clock };
        return (
          <div key={clock} class="row run-amount">
            <span>
              <b>{name}</b> {CLOCK.count(clocks[clock] ?? 0, size)}
            </span>
            <DecreeButton look="square" label={CLOCKS.empty(name)} command={{ type: "tickClock", ...which, by: -1 }}>
              −
            </DecreeButton>
            <DecreeButton look="square" label={CLOCKS.fill(name)} command={{ type: "tickClock", ...which, by: 1 }}>
              +
            </DecreeButton>
            <DecreeButton look="square danger" label={CLOCKS.remove(name)} command={{ type: "dropClock", ...which }}>
              ×
            </DecreeButton>
          </div>
        );
      })}
      {running.length === 0 && <p class="note">{CLOCKS.none}</p>}
      <NewClock joint={joint} />
    </>
  );
}
