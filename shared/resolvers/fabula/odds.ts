import { type KeyPart, streamFor } from "../../kernel/random.ts";
import { playAutomatically } from "./automatic.ts";
import { startConflict } from "./conflict.ts";
import type { Conflict, ConflictDice, ConflictSetup } from "./types.ts";

export interface ConflictOdds {
  runs: number;
  winRate: number;
  meanRounds: number;
}

export function playConflict(setup: ConflictSetup, dice: ConflictDice): Conflict {
  const conflict = startConflict(setup, dice);
  playAutomatically(conflict, ["heroes", "foes"], dice);
  return conflict;
}

/** Plays the setups in turn, `runs` times in all, with the automatic player on both sides. */
export function simulateConflicts(
  setups: readonly ConflictSetup[],
  runs: number,
  seed: KeyPart,
  onRun?: (played: number) => void,
): ConflictOdds {
  // Nothing here is saved or resumed, so one stream serves every roll and spares a hash for each.
  const random = streamFor("conflict odds", seed);
  let [played, wins, rounds] = [0, 0, 0];
  for (; played < runs; played++) {
    const setup = setups[played % setups.length];
    if (!setup) break;
    const { ending, round } = playConflict(setup, () => random);
    if (ending?.winner === "heroes") wins++;
    rounds += round;
    onRun?.(played + 1);
  }
  return { runs: played, winRate: wins / Math.max(1, played), meanRounds: rounds / Math.max(1, played) };
}
