import { best, sum } from "../../kernel/counts.ts";
import { rivalOf } from "../../vocabulary/fabula/basics.ts";
import type { MoveCheck } from "../../vocabulary/fabula/moves.ts";
import {
  type Check,
  isFumble,
  POWER_BONUS,
  rollCheck,
  rollDie,
  rollOpposed,
  standingOf,
  UNBEATABLE,
} from "./checks.ts";
import { checkBonus } from "./figures.ts";
import { endBoons, payHp } from "./harm.ts";
import { knowledgeOf, nextTier, shownRoll } from "./knowledge.ts";
import { land } from "./landing.ts";
import { bestInvocation, priceOfSuccess, rescuesFor, SUCCESS_AT_COST, shortfallOf } from "./rescues.ts";
import type { ConflictChoice } from "./schema.ts";
import { combatantIn, defenceOf, diceOf, perkOf, standing } from "./stats.ts";
import type { Combatant, Conflict, ConflictDice, Deed, Roll } from "./types.ts";

const GUARD_OPPOSITION = 2;
const LUCKY_FACE = 7;

export function rollFor(conflict: Conflict, deed: Deed, formula: MoveCheck, dice: ConflictDice): void {
  const actor = combatantIn(conflict, deed.actor);
  const rivals = standing(conflict, rivalOf(actor.side));
  const sizes = diceOf(actor, formula.attributes);
  const deflection = sum(rivals, (rival) => perkOf(rival, "deflect"));
  const bonus = checkBonus(actor, deed.move, deflection) + deed.bonus;
  const random = dice(conflict.rolls++);
  const oppose = (rival: Combatant) => ({
    sizes: diceOf(rival, formula.attributes),
    bonus: rival.guarding ? GUARD_OPPOSITION : 0,
  });
  const opponent =
    formula.against === "opposed"
      ? best(rivals, (rival) => sum(oppose(rival).sizes, (size) => size / 2) + oppose(rival).bonus)
      : undefined;
  let roll: Roll;
  if (opponent) {
    const [check, answer] = rollOpposed(random, { sizes, bonus }, oppose(opponent));
    conflict.log.push({ kind: "roll", needed: [], ...shownRoll(conflict, opponent, answer) });
    const needed = Math.min(UNBEATABLE, Math.max(2, standingOf(answer)) + 1);
    roll = { deed, check, needed: deed.targets.map(() => needed), bonded: false };
  } else {
    const needed = deed.targets.map((id) => neededAgainst(conflict, formula, combatantIn(conflict, id)));
    roll = { deed, check: rollCheck(random, sizes, bonus), needed, bonded: false };
  }
  conflict.log.push({ kind: "roll", needed: [...roll.needed], ...shownRoll(conflict, actor, roll.check) });
  endBoons(conflict, actor, ({ until }) => until === "check");
  tryLuck(conflict, actor, roll);
  offer(conflict, actor, roll, dice);
}

/** Rolling against a defence shows it at work. */
function neededAgainst(conflict: Conflict, { against }: MoveCheck, target: Combatant): number {
  if (typeof against === "number") return against;
  const knowledge = knowledgeOf(conflict, target);
  if (against === "open" || against === "opposed") return nextTier(knowledge.study);
  knowledge[against] = true;
  return defenceOf(target, against) + (conflict.settings.tactical ? 1 : 0);
}

function tryLuck(conflict: Conflict, actor: Combatant, roll: Roll): void {
  if (perkOf(actor, "luckySeven") === 0 || actor.used.includes("luckySeven")) return;
  const { faces } = roll.check;
  const lucky: Check = { ...roll.check, faces: faces[0] < faces[1] ? [LUCKY_FACE, faces[1]] : [faces[0], LUCKY_FACE] };
  if (isFumble(roll.check) || shortfallOf(roll) === 0 || shortfallOf({ ...roll, check: lucky }) > 0) return;
  actor.used.push("luckySeven");
  roll.check = lucky;
  conflict.log.push({ kind: "invoke", how: "luck", ...shownRoll(conflict, actor, lucky) });
}

/** Stops to ask only if the answer could matter. In tactical play the heroes answered when they posted. */
function offer(conflict: Conflict, actor: Combatant, roll: Roll, dice: ConflictDice): void {
  const power = actor.side === "heroes" ? (conflict.power[actor.patron] ?? 0) : 0;
  const rescues = rescuesFor(roll, actor, power, conflict.settings.successAtCost);
  if (rescues.length === 0) land(conflict, roll.deed, roll, dice);
  else if (conflict.settings.tactical && actor.side === "heroes") {
    answerRoll(conflict, roll, standingOrder(roll, actor, rescues, power), dice);
  } else conflict.prompt = { kind: "roll", side: actor.side, actor: actor.id, roll };
}

function standingOrder(roll: Roll, actor: Combatant, rescues: ConflictChoice[], power: number): ConflictChoice {
  const { insist } = roll.deed;
  if (insist === "power" && power * POWER_BONUS >= shortfallOf(roll)) return { kind: "power" };
  if (insist === "cost" && rescues.some(({ kind }) => kind === "cost")) return { kind: "cost" };
  if (insist !== "fabula" || !rescues.some(({ kind }) => kind === "trait")) return { kind: "accept" };
  // One point at most, so that a bad run cannot empty the purse of a player who is away.
  roll.deed.insist = null;
  return bestInvocation(roll, actor);
}

export function answerRoll(conflict: Conflict, roll: Roll, choice: ConflictChoice, dice: ConflictDice): void {
  const actor = combatantIn(conflict, roll.deed.actor);
  const { check } = roll;
  if (choice.kind === "trait") {
    const random = dice(conflict.rolls++);
    actor.points--;
    if (choice.reroll !== "second") check.faces[0] = rollDie(random, check.sizes[0]);
    if (choice.reroll !== "first") check.faces[1] = rollDie(random, check.sizes[1]);
  } else if (choice.kind === "bond") {
    actor.points--;
    roll.bonded = true;
    check.bonus += actor.bonds.find((bond) => bond.with === choice.with)?.feelings.length ?? 0;
  } else if (choice.kind === "power") {
    conflict.power[actor.patron] = (conflict.power[actor.patron] ?? 0) - 1;
    check.bonus += POWER_BONUS;
  } else {
    if (choice.kind === "cost") {
      actor.used.push(SUCCESS_AT_COST);
      conflict.log.push({ kind: "invoke", how: "cost", ...shownRoll(conflict, actor, check) });
      payHp(conflict, actor, priceOfSuccess(actor));
    }
    land(conflict, roll.deed, roll, dice, choice.kind === "cost");
    return;
  }
  conflict.log.push({ kind: "invoke", how: choice.kind, ...shownRoll(conflict, actor, check) });
  offer(conflict, actor, roll, dice);
}
