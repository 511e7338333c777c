import { useMemo } from "preact/hooks";
import { VILLAIN_STAGES } from "../../../shared/content/fabula/villains.ts";
import { designOf } from "../../../shared/gm/designs.ts";
import type { FoeDesign, Spawnable } from "../../../shared/model/design.ts";
import type { Site } from "../../../shared/model/land.ts";
import { npcOf } from "../../../shared/rules/placed/foes.ts";
import { siteLook } from "../../store/names.ts";
import { chosenHex } from "../../store/screen.ts";
import { isPhone } from "../../store/settings.ts";
import { FRAME } from "../../text/frame.ts";
import { SPAWN } from "../../text/gm-spawn.ts";
import { Button } from "../../widgets/button.tsx";
import { Stepper } from "../../widgets/controls.tsx";
import { Medallion } from "../../widgets/icon.tsx";
import { CloseButton } from "../../widgets/modal.tsx";
import { DifficultyGauge } from "../library/difficulty-gauge.tsx";
import { designLine } from "../library/words.ts";
import { reasonAgainstGm } from "../screen.ts";
import { compose } from "./composing.tsx";
import { HabitsForm, habitTags, RunSwitch } from "./habits-form.tsx";
import { changeHabits, commandAt, emptyHand, gathered, habits, newSpawn, putDown, roomLeft, setFoe } from "./hand.ts";

function FoeLine({ foe }: { foe: FoeDesign }) {
  const { name } = npcOf(foe);
  return (
    <div class="line">
      <b>{name}</b>
      {foe.kind === "villain" && (
        <select
          aria-label={SPAWN.stageOf(name)}
          value={foe.stage ?? "minor"}
          onChange={({ currentTarget }) =>
            setFoe({ ...foe, stage: VILLAIN_STAGES[currentTarget.selectedIndex] ?? null })
          }
        >
          {VILLAIN_STAGES.map((stage) => (
            <option key={stage} value={stage}>
              {SPAWN.stages[stage]}
            </option>
          ))}
        </select>
      )}
      <Stepper
        label={name}
        value={foe.count}
        most={foe.count + roomLeft()}
        onChange={(count) => setFoe({ ...foe, count })}
      />
    </div>
  );
}

function Makings({ what, isConflict }: { what: Spawnable; isConflict: boolean }) {
  const design = useMemo(() => designOf(what), [what]);
  const tags = habitTags({ ...habits.value, runByGm: false });
  return (
    <div class="scroll">
      <div class="gm-makings">
        <div class="gm-stack">
          {gathered.value.map((foe, index) => (
            <FoeLine key={index} foe={foe} />
          ))}
          {gathered.value.length === 0 && <p>{designLine(design)}</p>}
          {isConflict && <RunSwitch habits={habits.value} onChange={changeHabits} />}
          <details>
            <summary>
              {SPAWN.options} <span class="muted">{tags.join(" · ") || SPAWN.usualOptions}</span>
            </summary>
            <HabitsForm habits={habits.value} onChange={changeHabits} />
            <Button hint={SPAWN.composeTip} onClick={() => compose(what)}>
              {SPAWN.editAll}
            </Button>
          </details>
        </div>
        <DifficultyGauge design={design} />
      </div>
    </div>
  );
}

/** What is about to be put on the map. */
export function HandCard({ site }: { site: Site }) {
  const { name, icon, shades } = siteLook(site);
  const [what, hex] = [newSpawn.value, chosenHex.value];
  const command = hex !== null && commandAt(hex);
  return (
    <section class="panel gm-hand" aria-label={SPAWN.hand}>
      <header class="row-title">
        <Medallion icon={icon} shades={shades} />
        <div aria-live="polite">
          <h3>{name}</h3>
          <b>{SPAWN.prompt(isPhone.value, !what)}</b>
        </div>
      </header>
      {what && <Makings what={what} isConflict={site.kind === "peril"} />}
      {command && !reasonAgainstGm(command) && (
        <Button look="gold" onClick={() => putDown(hex)}>
          {SPAWN.placeHere}
        </Button>
      )}
      <CloseButton label={FRAME.cancel} onClick={emptyHand} />
    </section>
  );
}
