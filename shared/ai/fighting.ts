import { isGatheringSure } from "../advice/household.ts";
import { isPowerSpare } from "../advice/steps/power.ts";
import type { View } from "../model/game.ts";
import { automaticChoice } from "../resolvers/fabula/automatic.ts";
import { isFumble, POWER_BONUS } from "../resolvers/fabula/checks.ts";
import { shortfallOf } from "../resolvers/fabula/rescues.ts";
import type { ConflictView } from "../resolvers/fabula/view.ts";
import { isWorthInvoking } from "../resolvers/fabula/worth.ts";
import { attempt, type Move } from "./tactic.ts";

/** Auto-resolve never spends Power, so a god who means to spend some plays the conflict itself. */

/** By then most conflicts are decided, and a long one must not use up the turn's commands. */
const LAST_ROUND_PLAYED = 3;
/** The lowest level of conflict that is worth Power. */
const LEAST_LEVEL = { usually: 2, whenSpare: 1 };

function isNearMiss({ prompt }: ConflictView): boolean {
  if (prompt?.kind !== "roll") return false;
  const { roll } = prompt;
  const gap = shortfallOf(roll);
  return gap > 0 && gap <= POWER_BONUS && !isFumble(roll.check) && isWorthInvoking(roll.deed.move);
}

/** The next choice in a hard conflict, or null once the rest can be left to itself. */
export function playConflict(view: View): Move | null {
  const { conflict } = view;
  if (!conflict?.prompt || conflict.power === 0 || conflict.round > LAST_ROUND_PLAYED) return null;
  if (!isGatheringSure(view) || conflict.scene.level < LEAST_LEVEL[isPowerSpare(view) ? "whenSpare" : "usually"]) {
    return null;
  }
  const usual = automaticChoice(conflict);
  const choice = usual?.kind === "accept" && isNearMiss(conflict) ? ({ kind: "power" } as const) : usual;
  return choice && attempt(view, { type: "conflict", choice });
}
