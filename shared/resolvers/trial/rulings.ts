import { TRIAL_LIMITS } from "../../vocabulary/trials.ts";
import type { GmRuling } from "../resolver.ts";
import { pendingRoll } from "./figures.ts";
import { moveValues } from "./trial.ts";
import type { Trial, TrialEnding } from "./types.ts";

const whileRolling = (trial: Trial) => (pendingRoll(trial) ? "A roll is waiting for the god's answer." : null);

const moving = (by: number, name: string, verb: string): GmRuling<Trial> => ({
  name,
  told: `The GM ${verb} the Challenge Values by 1.`,
  fault: whileRolling,
  apply: (trial) => moveValues(trial, by),
});

const ending = (as: TrialEnding, name: string, word: string): GmRuling<Trial> => ({
  name,
  told: `The GM rules that the trial is ${word}.`,
  apply(trial) {
    trial.ending = as;
  },
});

export const TRIAL_RULINGS: Record<string, GmRuling<Trial>> = {
  easier: moving(-1, "Easier", "lowers"),
  harder: moving(1, "Harder", "raises"),
  reprieve: {
    name: "Reprieve",
    told: "The GM forgives one more failure.",
    fault: ({ scenario }) =>
      scenario.spare < TRIAL_LIMITS.spare ? null : `A trial forgives at most ${TRIAL_LIMITS.spare} failures.`,
    apply({ scenario }) {
      scenario.spare++;
    },
  },
  win: ending("granted", "Rule it won", "won"),
  lose: ending("denied", "Rule it lost", "lost"),
};
