import { failuresIn, spareOf } from "../../shared/resolvers/trial/figures.ts";
import { approachIn } from "../../shared/resolvers/trial/trial.ts";
import type { Attempt, Trial } from "../../shared/resolvers/trial/types.ts";
import { signed } from "../text/words.ts";
import { tip } from "../widgets/tooltip.tsx";
import { harmText, TRIAL } from "./text.ts";

function toldOf(trial: Trial, attempt: Attempt): string {
  if (attempt.result === "balked") return TRIAL.balked(trial.seeker.name);
  if (attempt.result === "failed") return trial.scenario.challenges[attempt.challenge]?.slip ?? "";
  return approachIn(trial, attempt).told;
}

/** The attempts that the god has not read of, such as Auto-resolve's, with each challenge that they never saw. */
export function Recap({ trial, from }: { trial: Trial; from: number }) {
  const unread = trial.attempts.slice(from);
  return unread.map((attempt, index) => {
    const isNew = index > 0 && unread[index - 1]?.challenge !== attempt.challenge;
    return (
      <p key={index} class="muted">
        {isNew && trial.scenario.challenges[attempt.challenge]?.text}{" "}
        {unread.length > 1 && <b>{approachIn(trial, attempt).name}:</b>} {toldOf(trial, attempt)}
      </p>
    );
  });
}

/** The page of the story that is open: what has just happened, and the challenge at hand. */
export function Tale({ trial, opening, hint }: { trial: Trial; opening: string; hint: string | null }) {
  const { scenario, at, shift, attempts, ending } = trial;
  const last = attempts.findLast(({ result }) => result !== null);
  const count = scenario.challenges.length;
  const spare = spareOf(trial) - failuresIn(trial);
  return (
    <section class="trial-tale" aria-live="polite">
      <header>
        <ol aria-hidden="true">
          {scenario.challenges.map((challenge, index) => (
            <li key={challenge} class={index < at ? "cleared" : index === at ? "current" : ""} />
          ))}
        </ol>
        <h3>{TRIAL.challenge(Math.min(at + 1, count), count)}</h3>
        {!ending && <span class={spare > 0 ? "" : "grim"}>{TRIAL.spare(spare)}</span>}
        {shift !== 0 && <span {...tip(TRIAL.shiftHint)}>{TRIAL.shift(signed(shift))}</span>}
      </header>
      <div key={`${at} ${failuresIn(trial)}`} class={last ? "turned" : ""}>
        <p class="before">
          {last ? toldOf(trial, last) : opening} {last?.harm && <b class="grim">{harmText(last.harm)}</b>}
        </p>
        {!ending && <p class="now">{scenario.challenges[at]?.text}</p>}
      </div>
      {hint && <p class="first-hint">{hint}</p>}
    </section>
  );
}
