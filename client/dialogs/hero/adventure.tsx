import { TENT_IP } from "../../../shared/content/fabula/items.ts";
import type { Adventure, AdventureResult } from "../../../shared/model/hero.ts";
import type { ConflictView } from "../../../shared/resolvers/fabula/view.ts";
import { heroWith } from "../../../shared/rules/adventure/company.ts";
import { adventureAnswers } from "../../../shared/rules/adventure/conflicts.ts";
import { DANGER_OF_REST } from "../../../shared/rules/hero/aftermath.ts";
import { heroStats } from "../../../shared/rules/hero/stats.ts";
import { travellerOf } from "../../../shared/rules/tribe/people.ts";
import { hasCompany } from "../../company/members.ts";
import { Talk } from "../../company/talk.tsx";
import { ConflictScreen } from "../../conflict/conflict-screen.tsx";
import { LessonCard } from "../../guide/lesson-card.tsx";
import { delveText } from "../../store/names.ts";
import { act, currentView } from "../../store/session.ts";
import { PERIL, RESULT } from "../../text/hero.ts";
import { AnswerButton } from "../answer-button.tsx";
import { AskGm } from "./ask-gm.tsx";
import { stageFor } from "./stage.ts";
import { Verdict } from "./verdict.tsx";

/** Joins the conflict screen to the game. */
export function AdventureScreen({ adventure, conflict }: { adventure: Adventure; conflict: ConflictView }) {
  const { site, bout, result } = adventure;
  return (
    <ConflictScreen
      key={`${site} ${bout}`}
      {...stageFor(currentView(), adventure)}
      conflict={conflict}
      seed={site + bout}
      onChoose={(choice) => act({ type: "conflict", choice })}
      strip={
        <>
          {hasCompany() && (
            <div class="muster alone">
              <Talk />
            </div>
          )}
          <LessonCard inScene />
        </>
      }
      extra={<AskGm />}
      onAuto={() => act({ type: "answer", choice: "auto" })}
      ending={result && <Result adventure={adventure} result={result} />}
    />
  );
}

function Result({ adventure, result }: { adventure: Adventure; result: AdventureResult }) {
  const view = currentView();
  const answers = adventureAnswers(view);
  const party = travellerOf(view.me, adventure.party);
  const sheet = party && heroWith(view.me, party)?.sheet;
  return (
    <Verdict result={result}>
      {!result.isCleared && <p class="gilt">{delveText(view, adventure.site, adventure.peril)}</p>}
      {answers.includes("onward") && (
        <>
          <p class="note">
            {PERIL.dangerHint} {answers.includes("tent") && RESULT.tentTerms(TENT_IP, DANGER_OF_REST)}
          </p>
          {sheet && <p>{RESULT.left(sheet, heroStats(sheet))}</p>}
        </>
      )}
      <div class="actions">
        {answers.map((choice) => (
          <AnswerButton key={choice} choice={choice}>
            {choice === "done" && !result.isCleared ? RESULT.leave : RESULT.answers[choice]}
          </AnswerButton>
        ))}
      </div>
    </Verdict>
  );
}
