import { AGES, ageAt } from "../../shared/content/ages.ts";
import { GOALS, type GoalId } from "../../shared/content/goals.ts";
import { goalXp } from "../../shared/content/rule-sets.ts";
import { entriesOf, sum, totalOf } from "../../shared/kernel/counts.ts";
import { rulesOf } from "../../shared/rules/tribe/effects.ts";
import { goalsOfAge, measuresOf, xpFor } from "../../shared/rules/wonders/goals.ts";
import { consult } from "../codex/consult.ts";
import { Prose } from "../codex/prose.tsx";
import { QuestGlance } from "../quests/quest-glance.tsx";
import { currentView } from "../store/session.ts";
import { GOALS_TEXT } from "../text/frame.ts";
import { Meter } from "../widgets/controls.tsx";
import { Tick } from "../widgets/icon.tsx";
import { tip } from "../widgets/tooltip.tsx";

export function Goals() {
  const view = currentView();
  const { me } = view;
  const { ceiling } = ageAt(me.age);
  const next = AGES[me.age + 1];
  const isMet = (goal: GoalId) => Number(me.goals.includes(goal));
  return (
    <section class="goals" aria-label={GOALS_TEXT.title}>
      <div class="line">
        <h3>{GOALS_TEXT.title}</h3>
        <b class="gilt">{GOALS_TEXT.progress(me.xp, ceiling)}</b>
      </div>
      <p class="note">
        <Prose>
          {next
            ? GOALS_TEXT.toNextAge(ceiling, next.name)
            : view.board.outcome
              ? GOALS_TEXT.decided
              : GOALS_TEXT.toVictory(ceiling, rulesOf(view).finalTurns)}{" "}
          {next?.settled && me.settlements.length === 0 && GOALS_TEXT.needsVillage}
        </Prose>
      </p>
      <hr />
      <QuestGlance />
      {goalsOfAge(view)
        .sort((a, b) => isMet(a) - isMet(b))
        .map((goal) => (
          <Goal key={goal} id={goal} />
        ))}
    </section>
  );
}

function Goal({ id }: { id: GoalId }) {
  const view = currentView();
  const { me } = view;
  const { name, needs, text } = GOALS[id];
  const worth = goalXp(rulesOf(view), id);
  const measures = measuresOf(me);
  const isMet = me.goals.includes(id);
  const xp = isMet ? worth : xpFor(view, id);
  const parts = entriesOf(needs).map(([measure, needed]) => ({
    measure,
    needed,
    have: Math.min(needed, measures[measure] ?? 0),
  }));
  // A half-built village or wonder is half of the way there.
  const begun = me.projects.find(
    ({ kind }) => (kind === "village" && needs.villages) || (kind === "wonder" && needs.wonders),
  );
  const have = sum(parts, (part) => part.have);
  const share = isMet ? 1 : (have + (begun?.progress ?? 0) / 100) / totalOf(needs);
  const explanation = (
    <>
      <b>{name}</b>
      <p>{text}</p>
      {parts.length > 1 && <p>{parts.map((part) => `${part.have}/${part.needed} ${part.measure}`).join(", ")}</p>}
      {xp < worth && <p>{GOALS_TEXT.capped(worth)}</p>}
      {share >= 1 && <p class="good">{isMet ? GOALS_TEXT.met : GOALS_TEXT.due}</p>}
    </>
  );
  return (
    <button
      type="button"
      class={`explains goal ${isMet ? "met" : ""}`}
      {...tip(explanation)}
      onClick={consult(`goals/${id}`)}
    >
      <span class="line">
        <span>{name}</span>
        <b class={isMet ? "good" : "gilt"}>{isMet ? <Tick /> : GOALS_TEXT.xp(xp)}</b>
      </span>
      {!isMet && (
        <span class="line">
          <Meter share={share} tone={share >= 1 ? "good" : ""} />
          <span class="note">{begun ? `${begun.progress}%` : `${have}/${totalOf(needs)}`}</span>
        </span>
      )}
    </button>
  );
}
