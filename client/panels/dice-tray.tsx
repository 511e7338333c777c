import type { ComponentChildren } from "preact";
import { FORD_STARS } from "../../shared/content/basics.ts";
import { FIELDS, POINTS_PER_STAR } from "../../shared/content/technologies.ts";
import type { View } from "../../shared/model/game.ts";
import type { Roll } from "../../shared/model/god.ts";
import { hexesFor } from "../../shared/rules/movement/travel.ts";
import { travellerOf } from "../../shared/rules/tribe/people.ts";
import { starsOf } from "../../shared/rules/tribe/rolls.ts";
import { starsToTell } from "../../shared/rules/turn/intervene.ts";
import { yieldOf } from "../../shared/rules/work/yields.ts";
import { useSpoken } from "../access/speech.ts";
import { BUILDING_ICONS, FIELD_ICONS, ICONS, TASK_ICONS } from "../art/icons.ts";
import { Prose } from "../codex/prose.tsx";
import { jobName, partyName } from "../store/names.ts";
import { currentView } from "../store/session.ts";
import { TRAY, WORK } from "../text/phases.ts";
import { Produce } from "../widgets/amounts.tsx";
import { CommandButton, shortcut, Unsaid } from "../widgets/button.tsx";
import { Dice } from "../widgets/dice.tsx";
import { Gem, Icon } from "../widgets/icon.tsx";

/** With more rolls than this, the dice are drawn small. */
const ROOMY = 3;

interface RollLook {
  icon: string;
  name: string;
  outcome: (stars: number) => ComponentChildren;
}

function lookOf(view: View, { purpose }: Roll): RollLook {
  switch (purpose.kind) {
    case "move":
      return { icon: ICONS.march, name: TRAY.march, outcome: (stars) => TRAY.hexes(hexesFor(view, stars)) };
    case "ford":
      return {
        icon: ICONS.ford,
        name: TRAY.ford,
        outcome: (stars) => (stars >= FORD_STARS ? TRAY.across : TRAY.swept),
      };
    case "market":
      return {
        icon: BUILDING_ICONS.market,
        name: TRAY.market,
        outcome: (stars) => <Produce made={stars > 0 ? { [purpose.resource]: stars } : {}} />,
      };
    case "research":
      return {
        icon: FIELD_ICONS[purpose.field],
        name: TRAY.research(FIELDS[purpose.field].name),
        outcome: (stars) => TRAY.points(stars * POINTS_PER_STAR),
      };
    case "work":
      return {
        icon: TASK_ICONS[purpose.crew.task],
        name: jobName(view, purpose.crew),
        outcome(stars) {
          const made = yieldOf(view, purpose.crew, stars);
          const project = view.me.projects.find(({ id }) => id === purpose.crew.target);
          return project && made.progress === 100 - project.progress ? WORK.finished : <Produce made={made} />;
        },
      };
  }
}

interface RollLineProps {
  roll: Roll;
  small?: boolean;
  children?: ComponentChildren;
}

export function RollLine({ roll, small, children }: RollLineProps) {
  const view = currentView();
  const { icon, name, outcome } = lookOf(view, roll);
  const spoken = useSpoken<HTMLDivElement>();
  const { purpose } = roll;
  const party = travellerOf(
    view.me,
    "crew" in purpose ? purpose.crew.party : "party" in purpose ? purpose.party : null,
  );
  return (
    <div ref={spoken} class="roll">
      <div class="roll-name">
        <Icon path={icon} tint="gold" />
        <span>
          <b>
            <Prose>{name}</Prose>
          </b>{" "}
          {party && party !== view.me.parties[0] && <small class="muted">{partyName(view, party)}</small>}
          <span class="roll-outcome">{outcome(starsOf(roll))}</span>
        </span>
      </div>
      <div class="felt">
        <Dice faces={roll.faces} free={roll.free} power={roll.power} small={small} />
      </div>
      {children}
    </div>
  );
}

function Intervention({ roll }: { roll: Roll }) {
  const view = currentView();
  const stars = starsToTell(view, roll);
  if (stars === null) return <span class="intervene" />;
  const { name, outcome } = lookOf(view, roll);
  const label = TRAY.interveneFor(stars, name);
  return (
    <CommandButton command={{ type: "intervene", roll: roll.id, stars }} look="intervene" purpose={label} hint={label}>
      <b aria-hidden="true">
        {TRAY.intervene} {stars}
        <Gem lit />
      </b>
      <span>→ {roll.purpose.kind === "move" ? TRAY.further : outcome(starsOf(roll) + stars)}</span>
    </CommandButton>
  );
}

export function DiceTray() {
  const { tray, phase, power } = currentView().me;
  return (
    <section class="panel tray" aria-label={TRAY.title} {...shortcut("Space")}>
      <div class="line">
        <h3>{phase === "work" ? TRAY.work : TRAY.title}</h3>
        <span class="muted">
          <Gem lit={power > 0} /> {TRAY.powerLeft(power)}
        </span>
        {phase === "work" && (
          <CommandButton command={{ type: "acceptWork" }} look="gold">
            {TRAY.accept}{" "}
            <Unsaid>
              <kbd>R</kbd>
            </Unsaid>
          </CommandButton>
        )}
      </div>
      <div class="scroll">
        {(phase === "work" ? tray : tray.toReversed()).map((roll) => (
          <RollLine key={roll.id} roll={roll} small={tray.length > ROOMY}>
            <Intervention roll={roll} />
          </RollLine>
        ))}
      </div>
    </section>
  );
}
