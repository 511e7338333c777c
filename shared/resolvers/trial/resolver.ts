import type { Resolver } from "../resolver.ts";
import { automaticTrialChoice } from "./automatic.ts";
import { checkTrialChoice, trialChoices } from "./choices.ts";
import { trialOdds } from "./odds.ts";
import { TRIAL_RULINGS } from "./rulings.ts";
import { applyTrialChoice, startTrial, trialOutcome } from "./trial.ts";
import { type Trial, type TrialChoice, type TrialOutcome, type TrialSetup, trialChoiceSchema } from "./types.ts";

export const TRIAL_RESOLVER: Resolver<TrialSetup, Trial, Trial, TrialChoice, TrialOutcome> = {
  choiceSchema: trialChoiceSchema,
  start: startTrial,
  view: (trial) => trial,
  choices: trialChoices,
  check: checkTrialChoice,
  apply: applyTrialChoice,
  automatic: automaticTrialChoice,
  powerIn: ({ power }) => power,
  outcome: trialOutcome,
  odds: (setup) => trialOdds(startTrial(setup)),
  rulings: TRIAL_RULINGS,
};
