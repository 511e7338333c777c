import { klona } from "klona/json";
import { addAll, addTo, combined } from "../../kernel/counts.ts";
import type { Approach, Source } from "../../vocabulary/trials.ts";
import type { Dice } from "../resolver.ts";
import { passes, powerToPass, rollNatures, rollTotal } from "./checks.ts";
import {
  checkFor,
  costOf,
  failuresIn,
  harmTo,
  hasArt,
  marginOf,
  pendingRoll,
  qualmAt,
  spareOf,
  valueNow,
} from "./figures.ts";
import type {
  Attempt,
  AttemptChoice,
  AttemptResult,
  NatureRoll,
  Trial,
  TrialChoice,
  TrialOutcome,
  TrialSetup,
} from "./types.ts";

/** A Scenario is won when a Challenge Value falls below the first, and lost when one rises above the second. */
export const VALUE_BOUNDS = { least: 3, most: 20 };

export const startTrial = (setup: TrialSetup): Trial => ({
  ...klona(setup),
  at: 0,
  shift: 0,
  attempts: [],
  ending: null,
});

export function approachIn(
  { scenario }: Pick<TrialSetup, "scenario">,
  at: Pick<Attempt, "challenge" | "approach">,
): Approach {
  const approach = scenario.challenges[at.challenge]?.approaches[at.approach];
  if (!approach) throw new RangeError(`Challenge ${at.challenge} has no approach ${at.approach}`);
  return approach;
}

/** A challenge is as hard as its easiest approach. */
const valuesAhead = (trial: Trial): number[] =>
  trial.scenario.challenges
    .slice(trial.at)
    .map(({ approaches }) => Math.min(...approaches.map((approach) => valueNow(trial, approach))));

export function moveValues(trial: Trial, by: number): void {
  trial.shift += by;
  if (by < 0 && valuesAhead(trial).some((value) => value < VALUE_BOUNDS.least)) trial.ending ??= "eased";
  if (by > 0 && valuesAhead(trial).some((value) => value > VALUE_BOUNDS.most)) trial.ending ??= "overwhelmed";
}

export function beginAttempt(trial: Trial, { approach, awakened }: AttemptChoice): Attempt {
  const attempt = { challenge: trial.at, approach, awakened: { ...awakened }, rolls: [], result: null, harm: null };
  trial.attempts.push(attempt);
  addAll(trial.purse, costOf(trial.seeker, approachIn(trial, attempt)), -1);
  return attempt;
}

/** `source` is the one that was last rolled. */
export function endAttempt(trial: Trial, attempt: Attempt, result: AttemptResult, source: Source): void {
  const { seeker, scenario } = trial;
  attempt.result = result;
  if (result === "passed" || result === "soared") {
    trial.at++;
    if (trial.at === scenario.challenges.length) trial.ending = "cleared";
    else if (result === "soared") moveValues(trial, -1);
    return;
  }
  const used = result === "failed" ? Object.values(attempt.awakened) : [];
  for (const aid of seeker.aids) if (aid.durability !== null && used.includes(aid.id)) aid.durability--;
  attempt.harm = { source, kind: harmTo(trial, source) };
  if (attempt.harm.kind === "hit") addTo(seeker.hits, source, 1);
  if (attempt.harm.kind === "condition") {
    if (!seeker.conditions.includes(source)) seeker.conditions.push(source);
    trial.ending = "succumbed";
  } else if (failuresIn(trial) > spareOf(trial)) trial.ending = "tooLate";
  else if (!hasArt(seeker, "steady")) moveValues(trial, 1);
}

export const failureOf = ({ against }: NatureRoll): AttemptResult => (against === null ? "failed" : "balked");

/** Rolls what is still to be rolled. It stops at a failure that Power could mend, unless that is `accepted`. */
function playAttempt(trial: Trial, attempt: Attempt, dice: Dice, accepted = false): void {
  const approach = approachIn(trial, attempt);
  const last = attempt.rolls.at(-1);
  if (!last || (last.against !== null && passes(last))) {
    const qualm = last ? null : qualmAt(trial.seeker, approach);
    const check = qualm?.check ?? checkFor(trial, approach, attempt.awakened);
    attempt.rolls.push(rollNatures(check, qualm?.name ?? null, dice(trial.attempts.length, qualm ? "qualm" : "check")));
    playAttempt(trial, attempt, dice);
  } else if (passes(last)) {
    const isWide = rollTotal(last) - last.needed >= marginOf(trial.seeker);
    endAttempt(trial, attempt, isWide ? "soared" : "passed", last.source);
  } else if (accepted || powerToPass(last) > trial.power) {
    endAttempt(trial, attempt, failureOf(last), last.source);
  }
}

export function applyTrialChoice(trial: Trial, choice: TrialChoice, dice: Dice): void {
  if (choice.kind === "giveUp") trial.ending = "gaveUp";
  if (choice.kind === "attempt") playAttempt(trial, beginAttempt(trial, choice), dice);
  const [attempt, roll] = [trial.attempts.at(-1), pendingRoll(trial)];
  if (!attempt || !roll || (choice.kind !== "intervene" && choice.kind !== "accept")) return;
  if (choice.kind === "intervene") {
    roll.power = powerToPass(roll);
    trial.power -= roll.power;
  }
  playAttempt(trial, attempt, dice, true);
}

export const isWon = ({ ending }: Pick<Trial, "ending">): boolean =>
  ending === "cleared" || ending === "eased" || ending === "granted";

export function trialOutcome(trial: Trial): TrialOutcome | null {
  const { ending, seeker, attempts } = trial;
  if (!ending) return null;
  return {
    hasWon: isWon(trial),
    ending,
    seeker,
    paid: combined(attempts.map((attempt) => costOf(seeker, approachIn(trial, attempt)))),
    cleared: attempts
      .filter(({ result }) => result === "passed" || result === "soared")
      .map(({ challenge, approach }) => ({ challenge, approach })),
  };
}
