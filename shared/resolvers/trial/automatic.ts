import { best, totalOf } from "../../kernel/counts.ts";
import { type Approach, NATURE_DICE } from "../../vocabulary/trials.ts";
import { chanceToPass } from "./checks.ts";
import { trialChoices } from "./choices.ts";
import {
  appliesTo,
  checkFor,
  costOf,
  failuresIn,
  harmTo,
  pendingRoll,
  qualmAt,
  sourceFor,
  spareOf,
  usesLeft,
} from "./figures.ts";
import { approachIn } from "./trial.ts";
import { type AttemptChoice, AWAKENINGS, type Awakened, type Trial, type TrialChoice } from "./types.ts";

/** An Awakening that adds less than this to the chance is kept for later, if there is a later. */
const LEAST_HELP = 0.04;
/** In points of chance: a Condition, the second try that it takes away, a good paid, and a gain. */
const WEIGHTS = { condition: 0.1, secondTry: 0.4, cost: 0.025, gain: 0.04 };

/** Gives each Aid that applies, the least worn first, the Awakening that helps most. */
export function suggestedAwakenings(trial: Trial, approach: Approach): Awakened {
  const aids = trial.seeker.aids
    .filter((aid) => appliesTo(aid, approach) && usesLeft(trial, aid) > 0)
    .sort((one, other) => usesLeft(trial, other) - usesLeft(trial, one));
  const isLast = trial.at + 1 === trial.scenario.challenges.length;
  const chanceWith = (awakened: Awakened) => {
    const check = checkFor(trial, approach, awakened);
    return check.sizes.some((size) => size > NATURE_DICE.most) ? 0 : chanceToPass(check);
  };
  let awakened: Awakened = {};
  for (const { id } of aids) {
    const options = AWAKENINGS.filter((one) => !awakened[one]).map((one) => ({ [one]: id, ...awakened }));
    const more = best(options, chanceWith);
    if (more && chanceWith(more) > chanceWith(awakened) + (isLast ? 0 : LEAST_HELP)) awakened = more;
  }
  return awakened;
}

/** The chance of passing any Trigger's check, and then the challenge's. */
export function attemptChance(trial: Trial, approach: Approach, awakened: Awakened): number {
  const qualm = qualmAt(trial.seeker, approach);
  return (qualm ? chanceToPass(qualm.check) : 1) * chanceToPass(checkFor(trial, approach, awakened));
}

export function automaticTrialChoice(trial: Trial): TrialChoice {
  if (pendingRoll(trial)) return { kind: "accept" };
  const approachOf = ({ approach }: AttemptChoice) => approachIn(trial, { challenge: trial.at, approach });
  const attempts = trialChoices(trial)
    .filter((choice) => choice.kind === "attempt")
    .map((choice) => ({ ...choice, awakened: suggestedAwakenings(trial, approachOf(choice)) }));
  const hasSecondTry = failuresIn(trial) < spareOf(trial);
  const ruin = WEIGHTS.condition + (hasSecondTry ? WEIGHTS.secondTry : 0);
  const scoreOf = (choice: AttemptChoice) => {
    const approach = approachOf(choice);
    const chance = attemptChance(trial, approach, choice.awakened);
    const isRuinous = harmTo(trial, sourceFor(trial.seeker, approach)) === "condition";
    const extras =
      (Object.keys(approach.gain ?? {}).length > 0 ? chance * WEIGHTS.gain : 0) -
      totalOf(costOf(trial.seeker, approach)) * WEIGHTS.cost;
    return chance - (isRuinous ? (1 - chance) * ruin : 0) + extras;
  };
  return best(attempts, scoreOf) ?? { kind: "giveUp" };
}
