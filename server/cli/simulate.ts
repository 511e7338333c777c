import { randomBytes } from "node:crypto";
import { open } from "node:fs/promises";
import { RACES } from "../../shared/content/races.ts";
import { inOrder } from "./pool.ts";
import { progressBar } from "./progress.ts";
import { reportPage } from "./report/page.ts";
import { Tally } from "./report/tally.ts";
import { type SimulatedGame, type SimulationOptions, seedOfGame } from "./simulation.ts";
import { formatTable } from "./table.ts";

export interface SimulateFlags extends SimulationOptions {
  games: number;
  jobs: number;
  seed?: string;
  json?: boolean;
  report?: string;
}

/** Opened before the games, so that a bad path costs no time, and not emptied until they are over. */
const openReport = (path: string) =>
  open(path, "a").catch((cause) => {
    throw new Error(`cannot write the report: ${cause.message}`, { cause });
  });

export async function simulate(flags: SimulateFlags): Promise<void> {
  const { games, jobs, json, report, seed = randomBytes(6).toString("hex"), gods, size, rules, ai } = flags;
  const options = { gods, size, rules, ai };
  const file = report === undefined ? null : await openReport(report);
  const bar = progressBar("{bar} {value}/{total} games, {eta_formatted} to go");
  const [tally, rows] = [new Tally(), [] as (string | number)[][]];
  const played = inOrder<SimulatedGame>({
    file: new URL("./simulator.js", import.meta.url),
    name: "playAiGame",
    count: games,
    taskAt: (index) => ({ ...options, seed: seedOfGame(seed, index) }),
    jobs,
  });
  // Lines on the same terminal are progress enough, and would break up the bar.
  if (!(json && process.stdout.isTTY)) bar.start(games, 0);
  try {
    for await (const game of played) {
      bar.increment();
      tally.add(game);
      if (json) console.log(JSON.stringify(game.line));
      else rows.push(rowOf(game.line));
    }
    await file?.truncate();
    await file?.appendFile(reportPage(tally, { ...options, seed }));
  } finally {
    bar.stop();
    await file?.close();
  }
  if (!json) console.log(formatTable(HEAD, rows));
}

const HEAD = ["Seed", "Turns", "Ended by", "Winner", "Xp by seat", "State hash", "CPU ms"];

function rowOf({ seed, turns, reason, winner, gods, stateHash, cpuMs }: SimulatedGame["line"]): (string | number)[] {
  const victor = gods[winner];
  const who = victor ? `${RACES[victor.race].name} (${victor.ai}, seat ${winner})` : "";
  return [seed, turns, reason, who, gods.map(({ xp }) => xp).join(" "), stateHash, cpuMs];
}
