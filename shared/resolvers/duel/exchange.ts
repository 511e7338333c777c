import type { Random } from "../../kernel/random.ts";
import { ANSWER_PENALTY, isArmed, meleeBlow } from "./blows.ts";
import { biteOf, isMarked, knows, neededBy } from "./figures.ts";
import { offerPower, wound } from "./harm.ts";
import { setMark, tell } from "./log.ts";
import { openDie, openRoll, pips, swingOf } from "./rolls.ts";
import { type Blow, type Duel, other } from "./types.ts";

const RISING_PHASES = 1;

/** One active dodge a round, and none against what comes too fast or fills the air. */
function canDodge(duel: Duel, blow: Blow): boolean {
  const target = duel.fighters[other(blow.by)];
  if (blow.difficulty !== undefined || blow.rider === "answer" || blow.rider === "whirlwind") return false;
  return target.phase > 0 && !target.duellist.unnamed && !isMarked(target, "dodged") && !isMarked(target, "berserk");
}

export function aim(duel: Duel, blow: Blow, random: Random): void {
  if (canDodge(duel, blow)) duel.prompt = { kind: "defend", side: other(blow.by), blow };
  else throwBlow(duel, blow, { dodge: false, fortune: false }, random);
}

export function throwBlow(duel: Duel, blow: Blow, guard: { dodge: boolean; fortune: boolean }, random: Random): void {
  const { by, name, actionValue } = blow;
  const target = duel.fighters[other(by)];
  let needed = neededBy(duel, blow, guard.dodge);
  if (guard.fortune) {
    target.fortune--;
    needed += pips(openDie(random));
  }
  if (guard.dodge) {
    target.phase--;
    setMark(target, "dodged", true);
    tell(duel, { kind: "feat", side: other(by), feat: "dodges" });
  }
  const roll = blow.rider === "whirlwind" ? null : openRoll(random, blow.fortune);
  duel.fighters[by].rolls++;
  tell(duel, { kind: "blow", side: by, name, roll, actionValue, needed, isUnbidden: !blow.isChosen });
  const outcome = actionValue + (roll ? swingOf(roll) : 0) - needed;
  if (outcome >= 0 || !roll || !offerPower(duel, by, -outcome, blow)) land(duel, blow, outcome, random);
}

/** What follows a blow is put at the head of the agenda, so the last to be added happens first. */
export function land(duel: Duel, blow: Blow, outcome: number, random: Random): void {
  const { by, rider } = blow;
  const [attacker, isHit] = [duel.fighters[by], outcome >= 0];
  if (rider === "torrent" && (isHit || knows(attacker, "twoWeapons"))) {
    if (isHit) attacker.phase--;
    duel.agenda.unshift({ kind: "torrent", side: by, isLast: !isHit });
  }
  if (rider === "leap") duel.gap = knows(attacker, "astoundingLeap") ? 2 : 1;
  // It is worked out now, as the wound that provokes it does not hinder it.
  const answer = answerTo(duel, blow, isHit);
  if (answer) duel.agenda.unshift({ kind: "blow", blow: answer });
  if (isHit) hit(duel, blow, outcome, random);
}

function answerTo(duel: Duel, { by, kind, rider }: Blow, isHit: boolean): Blow | null {
  const target = duel.fighters[other(by)];
  const isOpen =
    rider === undefined || rider === "torrent" || (!isHit && (rider === "knockdown" || rider === "disarm"));
  if (kind !== "melee" || !isOpen || !isArmed(target) || !knows(target, isHit ? "counterattack" : "riposte"))
    return null;
  return meleeBlow(duel, other(by), isHit ? "Counterattack" : "Riposte", ANSWER_PENALTY, "answer");
}

function hit(duel: Duel, blow: Blow, outcome: number, random: Random): void {
  const side = other(blow.by);
  const target = duel.fighters[side];
  if (blow.rider === "disarm") {
    setMark(target, "disarmed", true);
    setMark(target, "parrying", false);
    setMark(target, "whirling", false);
    tell(duel, { kind: "feat", side, feat: "disarmed" });
    return;
  }
  if (blow.damage > 0) {
    wound(duel, side, Math.max(0, outcome + biteOf(duel, blow)), blow.kind === "gaze" ? "stone" : "blow", random);
  }
  if (duel.ending) return;
  if (blow.poison) {
    target.poison = blow.poison;
    tell(duel, { kind: "feat", side, feat: "poisoned" });
  }
  if (blow.rider === "knockdown") {
    target.phase -= RISING_PHASES;
    // The great are felled where they stand.
    if (target.duellist.size <= duel.fighters[blow.by].duellist.size) duel.gap = Math.max(duel.gap, 1);
    tell(duel, { kind: "feat", side, feat: "knockedDown" });
  }
}
