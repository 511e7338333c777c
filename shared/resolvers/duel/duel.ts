import type { Random } from "../../kernel/random.ts";
import type { Dice } from "../resolver.ts";
import { act } from "./actions.ts";
import { automaticChoice, bestMove } from "./automatic.ts";
import { meleeBlow } from "./blows.ts";
import { checkChoice } from "./choices.ts";
import { aim, land, throwBlow } from "./exchange.ts";
import { knows, POWER_BONUS, standOf } from "./figures.ts";
import { collapse, rollGrit, takeDose, tryToCalm, worseOff } from "./harm.ts";
import { end, setMark, tell } from "./log.ts";
import { d6 } from "./rolls.ts";
import {
  type Corner,
  type Duel,
  type DuelChoice,
  type DuelOutcome,
  type DuelSetup,
  type Fighter,
  other,
  SIDES,
  type Side,
  type Step,
  type Survivor,
} from "./types.ts";

/** After this many the less wounded wins. */
export const MOST_ROUNDS = 5;
const DRAWING_PHASES = 1;

const enlist = (corner: Corner): Fighter => ({
  tactic: corner.tactic,
  power: corner.power,
  isAsked: corner.isAsked,
  ...standOf(corner.duellist, corner.wounds),
  // What is owed in phases comes off the next initiative.
  phase: corner.duellist.unnamed || knows(corner, "lightningDraw") ? 0 : -DRAWING_PHASES,
  spent: [],
  rolls: 0,
});

function openRound(duel: Duel, random: Random): void {
  if (duel.round === MOST_ROUNDS) {
    end(duel, worseOff(duel), "outpointed");
    return;
  }
  duel.round++;
  for (const side of SIDES) {
    const fighter = duel.fighters[side];
    tryToCalm(duel, side, random);
    fighter.phase += fighter.duellist.speed + d6(random);
    setMark(fighter, "dodged", false);
  }
  tell(duel, { kind: "round", round: duel.round });
}

/** The higher count acts. At the same count the quicker does, and then the first. */
function nextToAct({ fighters: [one, two] }: Duel): Side | null {
  if (one.phase <= 0 && two.phase <= 0) return null;
  return (one.phase - two.phase || one.duellist.speed - two.duellist.speed) >= 0 ? 0 : 1;
}

function runStep(duel: Duel, step: Step, random: Random): void {
  if (step.kind === "blow") aim(duel, step.blow, random);
  else if (step.kind === "round") openRound(duel, random);
  else if (step.kind === "torrent") {
    const [name, rider] = step.isLast ? ["Off-hand blow", "lastOfTorrent" as const] : ["Torrent of Steel", step.kind];
    aim(duel, meleeBlow(duel, step.side, name, 0, rider), random);
  } else if (step.kind === "grit") rollGrit(duel, step.side, random);
  else takeDose(duel, step.side, random);
}

function answer(duel: Duel, choice: DuelChoice, random: Random): void {
  const { prompt } = duel;
  const checked = checkChoice(duel, choice);
  if (!prompt || !checked.ok) return;
  duel.prompt = null;
  if (choice.kind === "act" && checked.value) act(duel, prompt.side, checked.value, choice.fortune);
  if (choice.kind === "defend" && prompt.kind === "defend") throwBlow(duel, prompt.blow, choice, random);
  if (choice.kind === "power" && prompt.kind === "power") {
    const { side, blow, cost, short } = prompt;
    if (choice.spend) {
      duel.fighters[side].power -= cost;
      tell(duel, { kind: "power", side, spent: cost });
    }
    if (blow) land(duel, blow, (choice.spend ? cost * POWER_BONUS : 0) - short, random);
    else if (!choice.spend) collapse(duel, side, short);
  }
}

function playOn(duel: Duel, random: Random): void {
  while (!duel.ending) {
    const { prompt } = duel;
    if (prompt) {
      if (duel.fighters[prompt.side].isAsked) return;
      answer(duel, prompt.kind === "power" ? { kind: "power", spend: true } : automaticChoice(duel), random);
      continue;
    }
    const step = duel.agenda.shift();
    const side = nextToAct(duel);
    if (step) runStep(duel, step, random);
    else if (side === null)
      duel.agenda.push(...SIDES.map((side) => ({ kind: "poison", side }) as const), { kind: "round" });
    else if (duel.fighters[side].isAsked) duel.prompt = { kind: "act", side };
    else {
      const { move, fortune } = bestMove(duel, side);
      act(duel, side, move, fortune);
    }
  }
}

/** A debt of Fortune is paid a point at a time, to the foe. */
function collectDebts(duel: Duel): void {
  for (const side of SIDES.filter((one) => duel.fighters[one].fortune < 0)) {
    duel.fighters[side].fortune++;
    duel.fighters[other(side)].fortune++;
    tell(duel, { kind: "feat", side, feat: "debt" });
  }
}

export function startDuel({ corners, light }: DuelSetup, dice: Dice, isLogged = true): Duel {
  const duel: Duel = {
    fighters: [enlist(corners[0]), enlist(corners[1])],
    light,
    round: 0,
    gap: 1,
    isBlooded: false,
    agenda: [],
    prompt: null,
    choices: 0,
    ending: null,
    log: isLogged ? [] : null,
  };
  collectDebts(duel);
  playOn(duel, dice("duel", 0));
  return duel;
}

/** An illegal choice changes nothing. */
export function applyChoice(duel: Duel, choice: DuelChoice, dice: Dice): void {
  if (!checkChoice(duel, choice).ok) return;
  const random = dice("duel", ++duel.choices);
  answer(duel, choice, random);
  playOn(duel, random);
}

export function survivorOf({ ending, fighters }: Duel, side: Side): Survivor {
  const { wounds, fortune, rolls } = fighters[side];
  return { wounds, fortune, rolls, fall: ending?.loser === side ? ending.fall : null };
}

export const outcomeOf = (duel: Duel): DuelOutcome | null =>
  duel.ending && { hasWon: duel.ending.loser === 1, after: [survivorOf(duel, 0), survivorOf(duel, 1)] };
