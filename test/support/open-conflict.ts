import { playAutomatically } from "../../shared/resolvers/fabula/automatic.ts";
import { startConflict } from "../../shared/resolvers/fabula/conflict.ts";
import { setupFor } from "../../shared/rules/hero/challenge.ts";

/** Starts a conflict with the game running the foes, and plays up to the heroes' first prompt. */
export function openConflict(challenge, dice) {
  const conflict = startConflict(setupFor(challenge), dice);
  playAutomatically(conflict, ["foes"], dice);
  return conflict;
}
