import { entriesOf, keysOf, shortfall } from "../../kernel/counts.ts";
import { denied, granted, type Ruling } from "../../vocabulary/fabula/ruling.ts";
import { NATURE_DICE } from "../../vocabulary/trials.ts";
import { appliesTo, approachesAt, checkFor, costOf, pendingRoll, usesLeft } from "./figures.ts";
import type { AttemptChoice, Trial, TrialChoice } from "./types.ts";

/** Why an attempt cannot be made, or null. */
export function attemptFault(trial: Trial, { approach: index, awakened }: AttemptChoice): string | null {
  const { seeker, attempts, at, purse } = trial;
  const approach = approachesAt(trial)[index];
  if (!approach) return "This challenge has no such approach.";
  if (attempts.some((one) => one.challenge === at && one.approach === index)) return "That has been tried, and failed.";
  const lacking = entriesOf(shortfall(purse, costOf(seeker, approach)));
  if (lacking.length > 0) return `Your stores need ${lacking.map(([good, n]) => `${n} more ${good}`).join(" and ")}.`;
  const ids = keysOf(awakened).map((awakening) => awakened[awakening]);
  for (const [place, id] of ids.entries()) {
    const aid = seeker.aids.find((one) => one.id === id);
    if (!aid) return `${seeker.name} has no such Aspect or keepsake.`;
    if (aid.durability === 0) return `${aid.name} is broken.`;
    if (!appliesTo(aid, approach)) return `${aid.name} has no bearing on this approach.`;
    if (usesLeft(trial, aid) <= 0) return `${aid.name} has no uses left in this trial.`;
    if (ids.indexOf(id) < place) return `${aid.name} can Awaken only once in a check.`;
  }
  const isTooLarge = checkFor(trial, approach, awakened).sizes.some((size) => size > NATURE_DICE.most);
  return isTooLarge ? `No die can Flourish beyond a d${NATURE_DICE.most}.` : null;
}

function faultOf(trial: Trial, choice: TrialChoice): string | null {
  if (trial.ending) return "The trial is over.";
  const answersRoll = choice.kind === "intervene" || choice.kind === "accept";
  if (pendingRoll(trial)) return answersRoll ? null : "First accept the roll, or bend it with Power.";
  if (answersRoll) return "No roll is waiting.";
  return choice.kind === "attempt" ? attemptFault(trial, choice) : null;
}

export function checkTrialChoice(trial: Trial, choice: TrialChoice): Ruling<null> {
  const fault = faultOf(trial, choice);
  return fault ? denied(fault) : granted(null);
}

/** Each attempt is listed once, with nothing Awakened. */
export function trialChoices(trial: Trial): TrialChoice[] {
  const all: TrialChoice[] = [
    ...approachesAt(trial).map((_, approach): TrialChoice => ({ kind: "attempt", approach, awakened: {} })),
    { kind: "intervene" },
    { kind: "accept" },
    { kind: "giveUp" },
  ];
  return all.filter((choice) => faultOf(trial, choice) === null);
}
