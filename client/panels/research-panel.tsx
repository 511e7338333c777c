import { ageAt } from "../../shared/content/ages.ts";
import { FIELDS, type FieldId, POINTS_PER_STAR, TECHNOLOGIES } from "../../shared/content/technologies.ts";
import { keysOf } from "../../shared/kernel/counts.ts";
import { expectation } from "../../shared/kernel/odds.ts";
import {
  fieldOfStudy,
  isMastered,
  isResearchOpen,
  nextThreshold,
  researchPool,
  technologiesIn,
} from "../../shared/rules/research/progress.ts";
import { rulesOf } from "../../shared/rules/tribe/effects.ts";
import { MAX_RESEARCH_DICE } from "../../shared/rules/turn/policy.ts";
import { heraldryAt, SHADES } from "../art/heraldry.ts";
import { FIELD_ICONS } from "../art/icons.ts";
import { consult } from "../codex/consult.ts";
import { act, currentView } from "../store/session.ts";
import { RESEARCH } from "../text/phases.ts";
import { rounded } from "../text/words.ts";
import { CommandButton } from "../widgets/button.tsx";
import { Meter, StepperLine } from "../widgets/controls.tsx";
import { PoolSize } from "../widgets/dice.tsx";
import { Tick } from "../widgets/icon.tsx";
import { Row } from "../widgets/row.tsx";
import { tip } from "../widgets/tooltip.tsx";
import { PhaseHead } from "./phase-head.tsx";

export function ResearchPanel() {
  const view = currentView();
  const rules = rulesOf(view);
  const isOpen = isResearchOpen(view);
  const pool = researchPool(view);
  return (
    <>
      <PhaseHead phase="research">
        {isOpen && (
          <>
            <PoolSize pool={pool} /> ·{" "}
            {RESEARCH.expected(rounded(expectation(pool, (stars) => stars * POINTS_PER_STAR)))}
          </>
        )}
      </PhaseHead>
      <div class="scroll">
        <p class="note">{isOpen ? RESEARCH.hint(POINTS_PER_STAR) : RESEARCH.opens(ageAt(rules.researchAge).name)}</p>
        {keysOf(FIELDS).map((field) => (
          <Field key={field} field={field} />
        ))}
      </div>
      {isOpen && (
        <div class="phase-foot">
          <StepperLine
            label={RESEARCH.buy(rules.goldPerResearchDie)}
            value={view.me.policy.researchDice}
            most={MAX_RESEARCH_DICE}
            onChange={(researchDice) => act({ type: "policy", researchDice })}
          />
          <CommandButton command={{ type: "rollResearch" }} look="gold wide" hint={RESEARCH.rollTip}>
            {RESEARCH.roll}
          </CommandButton>
        </div>
      )}
    </>
  );
}

function Field({ field }: { field: FieldId }) {
  const view = currentView();
  const { me } = view;
  const points = me.research[field] ?? 0;
  const next = isMastered(me, field) ? undefined : nextThreshold(view, field);
  const isStudied = isResearchOpen(view) && fieldOfStudy(view) === field;
  const technologies = (
    <div class="technologies">
      {technologiesIn(field).map((id) => {
        const { name, text } = TECHNOLOGIES[id];
        const isKnown = me.technologies.includes(id);
        return (
          <button
            key={id}
            type="button"
            class={`explains ${isKnown ? "good" : "muted"}`}
            {...tip(text)}
            onClick={consult(`technologies/${id}`)}
          >
            {isKnown && <Tick />} {name}
          </button>
        );
      })}
    </div>
  );
  const progress = next && (
    <span class="line">
      <Meter share={points / next} /> {RESEARCH.points(points, next)}
    </span>
  );
  return (
    <Row
      lit={isStudied}
      icon={FIELD_ICONS[field]}
      shades={isStudied ? heraldryAt(view, view.seat).shades : SHADES.lapis}
      name={FIELDS[field].name}
      note={progress ?? RESEARCH.mastered}
      footer={technologies}
    >
      {isResearchOpen(view) && next && !isStudied && (
        <CommandButton command={{ type: "policy", field }} label={RESEARCH.studyField(FIELDS[field].name)}>
          {RESEARCH.study}
        </CommandButton>
      )}
    </Row>
  );
}
