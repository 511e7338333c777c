import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { MAP_SIZES } from "../../shared/content/map-sizes.ts";
import { ORDEALS } from "../../shared/content/ordeals.ts";
import { RULE_SETS } from "../../shared/content/rule-sets.ts";
import { keysOf } from "../../shared/kernel/counts.ts";
import { kindsIn } from "../../shared/world/ordeals.ts";
import { ConflictsForm, Setting, WorldForm } from "../pages/setup-form.tsx";
import { amHost, currentHall } from "../store/hall.ts";
import { tellHall } from "../store/tell-hall.ts";
import { BUILDER } from "../text/hero.ts";
import { LOBBY, PACE } from "../text/lobby.ts";
import { Heading } from "../widgets/row.tsx";
import { PacePicker } from "./pace-picker.tsx";
import type { PlanProps } from "./seats.tsx";
import { ShareLink } from "./share-link.tsx";
import { useHopeful } from "./use-hopeful.ts";

/** Its contents exist only while it is open, so that a link is made only for somebody who wants it. */
function Fold({ title, gist, children }: { title: string; gist: string; children: ComponentChildren }) {
  const [isOpen, setOpen] = useState(false);
  return (
    <details class="row fold" onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
      <summary>
        <b>{title}</b> <span class="muted">{gist}</span>
      </summary>
      {isOpen && children}
    </details>
  );
}

export function Settings({ plan, onChange }: PlanProps) {
  const { pace, isListed, takesLatecomers, spectators } = currentHall();
  const [door, admit] = useHopeful({ isListed, takesLatecomers }, (changes) => tellHall({ type: "admit", ...changes }));
  const world = [
    LOBBY.worldLine(RULE_SETS[plan.rules].name, MAP_SIZES[plan.size].name),
    plan.quick && LOBBY.quick,
    plan.openMap && LOBBY.openMap,
  ];
  const conflicts = [
    ...kindsIn(plan).map((kind) => ORDEALS[kind].plural),
    ...keysOf(BUILDER.settings).flatMap((id) => (plan.conflicts[id] ? BUILDER.settings[id][0] : [])),
  ];
  return (
    <section class="settings">
      <Heading aside={!amHost() && LOBBY.onlyHost}>{LOBBY.settings}</Heading>
      <Fold title={PACE.title} gist={PACE.line(pace)}>
        <PacePicker />
      </Fold>
      <Fold title={LOBBY.world} gist={world.filter(Boolean).join(" · ")}>
        <fieldset disabled={!amHost()}>
          <WorldForm setup={plan} onChange={onChange} />
        </fieldset>
      </Fold>
      <Fold title={BUILDER.conflicts} gist={conflicts.join(" · ") || LOBBY.plainConflicts}>
        <fieldset disabled={!amHost()}>
          <ConflictsForm setup={plan} onChange={onChange} />
        </fieldset>
      </Fold>
      <Fold title={LOBBY.door} gist={LOBBY.doorLine(door.isListed, door.takesLatecomers)}>
        <fieldset disabled={!amHost()}>
          <Setting words={LOBBY.listed} on={door.isListed} onChange={(on) => admit({ isListed: on })} />
          <Setting
            words={LOBBY.latecomers}
            on={door.takesLatecomers}
            onChange={(on) => admit({ takesLatecomers: on })}
          />
        </fieldset>
      </Fold>
      <Fold title={LOBBY.spectators} gist={LOBBY.watching(spectators)}>
        <fieldset>
          <p class="note">{LOBBY.watchHint}</p>
          <ShareLink kind="watch" label={LOBBY.watch} />
        </fieldset>
      </Fold>
    </section>
  );
}
