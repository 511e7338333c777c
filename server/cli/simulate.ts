import { randomBytes } from "node:crypto";
import { setImmediate as nextLoop } from "node:timers/promises";
import { RACES } from "../../shared/content/races.ts";
import { progressBar } from "./progress.ts";
import { playAiGame, type SimulatedGame, type SimulationOptions, seedOfGame } from "./simulation.ts";
import { formatTable } from "./table.ts";

export interface SimulateFlags extends SimulationOptions {
  games: number;
  seed?: string;
  json?: boolean;
}

export async function simulate(flags: SimulateFlags): Promise<void> {
  const { games, json, seed = randomBytes(6).toString("hex") } = flags;
  const bar = progressBar("{bar} {value}/{total} games, turn {turn}");
  const played: SimulatedGame[] = [];
  for (let index = 0; index < games; index++) {
    let game: SimulatedGame;
    bar.start(games, index, { turn: 1 });
    try {
      game = playAiGame(flags, seedOfGame(seed, index), (turn) => bar.update({ turn }));
    } finally {
      bar.stop();
    }
    if (json) console.log(JSON.stringify(game));
    else played.push(game);
    // Lets a closed pipe be noticed.
    await nextLoop();
  }
  if (!json) console.log(formatTable(HEAD, played.map(rowOf)));
}

const HEAD = ["Seed", "Turns", "Ended by", "Winner", "Xp by seat", "State hash", "CPU ms"];

function rowOf({ seed, turns, reason, winner, gods, stateHash, cpuMs }: SimulatedGame): (string | number)[] {
  const victor = gods[winner];
  const who = victor ? `${RACES[victor.race].name} (${victor.ai}, seat ${winner})` : "";
  return [seed, turns, reason, who, gods.map(({ xp }) => xp).join(" "), stateHash, cpuMs];
}
