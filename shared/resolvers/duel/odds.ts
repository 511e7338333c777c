import { streamFor } from "../../kernel/random.ts";
import { startDuel } from "./duel.ts";
import type { Corner, DuelSetup } from "./types.ts";

const ENTRY_RUNS = 200;

const unaided = (corner: Corner): Corner => ({ ...corner, power: 0, isAsked: false });

/** The share of duels that the first side wins, with each following its tactic and no Power. */
export function duelOdds(setup: DuelSetup, runs = ENTRY_RUNS): number {
  const random = streamFor("duel odds");
  const alone: DuelSetup = { ...setup, corners: [unaided(setup.corners[0]), unaided(setup.corners[1])] };
  let wins = 0;
  for (let run = 0; run < runs; run++) wins += Number(startDuel(alone, () => random, false).ending?.loser === 1);
  return wins / runs;
}
