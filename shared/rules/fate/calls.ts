import { rollFaces, starsIn } from "../../kernel/dice.ts";
import type { Random } from "../../kernel/random.ts";
import type { RollCall } from "../../model/gm.ts";
import { isFumble, POWER_BONUS, resultOf, rollCheck, succeeds } from "../../resolvers/fabula/checks.ts";

/** The rolls that a GM calls for. */

export const isRolled = (call: RollCall): boolean => (call.kind === "check" ? call.check : call.faces) !== null;

export const rolled = (call: RollCall, random: Random): RollCall =>
  call.kind === "check"
    ? { ...call, check: rollCheck(random, call.sizes, call.bonus) }
    : { ...call, faces: rollFaces(random, call.dice) };

/** The result of a check, or the stars of a pool, with any Power. */
export function scoreOf(call: RollCall): number {
  if (call.kind === "dice") return starsIn(call.faces ?? "") + call.power;
  return call.check ? resultOf(call.check) + call.power * POWER_BONUS : 0;
}

export const isSuccess = (call: RollCall): boolean =>
  call.kind === "check"
    ? call.check !== null && succeeds(call.check, call.needed - call.power * POWER_BONUS)
    : scoreOf(call) >= call.needed;

/** The Power that would turn a miss into a success. Null for a success, a fumble or dice not yet rolled. */
export function powerToBend(call: RollCall): number | null {
  if (!isRolled(call) || isSuccess(call) || (call.kind === "check" && call.check && isFumble(call.check))) return null;
  return Math.ceil((call.needed - scoreOf(call)) / (call.kind === "check" ? POWER_BONUS : 1));
}
