import type { Resolver } from "../resolver.ts";
import { automaticChoice } from "./automatic.ts";
import { checkChoice, openChoices } from "./choices.ts";
import { applyChoice, outcomeOf, startDuel } from "./duel.ts";
import { duelOdds } from "./odds.ts";
import { DUEL_RULINGS } from "./rulings.ts";
import { type Duel, type DuelChoice, type DuelOutcome, type DuelSetup, duelChoiceSchema } from "./types.ts";

export const DUEL_RESOLVER: Resolver<DuelSetup, Duel, Duel, DuelChoice, DuelOutcome> = {
  choiceSchema: duelChoiceSchema,
  start: startDuel,
  view: (duel) => duel,
  choices: openChoices,
  check: checkChoice,
  apply: applyChoice,
  automatic: automaticChoice,
  powerIn: (duel) => duel.fighters[0].power,
  outcome: outcomeOf,
  odds: duelOdds,
  rulings: DUEL_RULINGS,
};
