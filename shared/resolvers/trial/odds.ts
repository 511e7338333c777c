import { klona } from "klona/json";
import { sum } from "../../kernel/counts.ts";
import { automaticTrialChoice } from "./automatic.ts";
import { chanceToPass } from "./checks.ts";
import { checkFor, marginOf, pendingRoll, qualmAt } from "./figures.ts";
import { approachIn, beginAttempt, endAttempt, failureOf, isWon } from "./trial.ts";
import type { AttemptChoice, AttemptResult, Trial } from "./types.ts";

const copyOf = (trial: Trial): Trial => ({
  ...trial,
  seeker: klona(trial.seeker),
  purse: { ...trial.purse },
  attempts: [...trial.attempts],
});

/** The trial as it would be if the roll that is waiting were accepted. */
export function ifAccepted(trial: Trial): Trial {
  const [next, attempt, roll] = [copyOf(trial), trial.attempts.at(-1), pendingRoll(trial)];
  if (!attempt || !roll) return next;
  const failed = { ...attempt };
  next.attempts.splice(-1, 1, failed);
  endAttempt(next, failed, failureOf(roll), roll.source);
  return next;
}

/** The exact chance that automatic play wins from here, or after `first`. No roll may be waiting. */
export function trialOdds(trial: Trial, first?: AttemptChoice): number {
  if (trial.ending) return Number(isWon(trial));
  const choice = first ?? automaticTrialChoice(trial);
  if (choice.kind !== "attempt") return 0;
  const approach = approachIn(trial, { challenge: trial.at, approach: choice.approach });
  const [qualm, check] = [qualmAt(trial.seeker, approach), checkFor(trial, approach, choice.awakened)];
  const dares = qualm ? chanceToPass(qualm.check) : 1;
  const [passes, soars] = [chanceToPass(check), chanceToPass(check, marginOf(trial.seeker))];
  const chances: [AttemptResult, number][] = [
    ["balked", 1 - dares],
    ["failed", dares * (1 - passes)],
    ["passed", dares * (passes - soars)],
    ["soared", dares * soars],
  ];
  return sum(chances, ([result, chance]) => {
    if (chance <= 0) return 0;
    const next = copyOf(trial);
    endAttempt(next, beginAttempt(next, choice), result, result === "balked" ? "mental" : check.source);
    return chance * trialOdds(next);
  });
}
