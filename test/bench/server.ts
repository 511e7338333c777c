import { on } from "node:events";
import { rmSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import manifest from "../../package.json" with { type: "json" };
import { newGameRecord } from "../../server/storage/records.ts";
import { writeAll } from "../../server/storage/sqlite-writes.ts";
import { type Recording, recordGame } from "../server/games.ts";
import { openTab } from "../server/tab.ts";
import { FROM_BUILD, newGuest, seatAround, startServer, type TestServer } from "../support/server.ts";

const RECORDINGS = 8;
const SEATS = 4;
/** Games are saved ahead in batches, so that replacing a finished one seldom takes the database from the server. */
const SPARE_GAMES = 200;

/** Gives a function that seats four sockets at a new game. */
function dealer(server: TestServer, recordings: Recording[], games: number) {
  const guests = Array.from({ length: SEATS }, newGuest);
  let spares = [];
  return async () => {
    if (spares.length === 0) {
      spares = Array.from({ length: games + SPARE_GAMES }, (_, index) => {
        const { start, moves } = recordings[index % recordings.length];
        return { kind: "create", game: newGameRecord(seatAround(start, ...guests)), moves };
      });
      server.withDatabase((database) => writeAll(database, spares));
    }
    const { game, moves } = spares.pop();
    return { moves, tabs: await Promise.all(guests.map((guest) => openTab(server, guest, game.gameId))) };
  };
}

/** Closed loop: one command is outstanding, and after a close the next waits until all four seats have the new turn. */
async function play({ moves, tabs }, deal, record: (ms: number) => void): Promise<never> {
  for (;;) {
    let open = 1;
    for (const { seat, turn, command } of moves) {
      if (turn > open) await Promise.all(tabs.map((tab) => tab.reachTurn(turn)));
      open = turn;
      const sent = performance.now();
      const reply = await tabs[seat].send(command);
      if (!reply.ok) throw new Error(`${JSON.stringify(command)} was refused: ${reply.message}`);
      record(performance.now() - sent);
    }
    for (const tab of tabs) tab.close();
    ({ moves, tabs } = await deal());
  }
}

const round = (value: number) => Math.round(value * 100) / 100;

function describeMix(recordings: Recording[]): string {
  const moves = recordings.flatMap(({ moves }) => moves);
  const counts = new Map<string, number>();
  for (const { command } of moves) counts.set(command.type, (counts.get(command.type) ?? 0) + 1);
  const shares = [...counts]
    .sort((a, b) => b[1] - a[1])
    .map(([type, n]) => `${type} ${round((100 * n) / moves.length)}%`);
  const turns = recordings.reduce((sum, { moves }) => sum + moves.at(-1).turn, 0);
  return `${round(moves.length / turns)} commands a turn: ${shares.join(", ")}`;
}

export async function benchServer({ games, seconds, warmup, profile }) {
  console.error(`Recording ${RECORDINGS} whole games between AIs, to play again through sockets`);
  const recordings = Array.from({ length: RECORDINGS }, (_, index) => recordGame(`bench-${index}`, "standard"));
  console.error(describeMix(recordings));

  const profiling = profile ? ["--cpu-prof", "--cpu-prof-dir", profile] : [];
  const server = await startServer({
    command: [process.execPath, ...profiling, "--import", "./test/bench/counters.js", ...FROM_BUILD],
    flags: ["--rate-scale", "10000"],
  });
  process.on("exit", () => rmSync(server.data, { recursive: true, force: true }));
  const counters = async () => {
    server.child().send("counters");
    // Colyseus's monitoring library talks on the same channel.
    for await (const [message] of on(server.child(), "message")) if (message.cpuMicros) return message;
  };

  const deal = dealer(server, recordings, games);
  const tables = [];
  while (tables.length < games) tables.push(await deal());
  let rtts: number[] = [];
  const failure = Promise.race(tables.map((table) => play(table, deal, (ms) => rtts.push(ms))));
  await Promise.race([failure, sleep(warmup * 1000)]);

  const before = await counters();
  const start = performance.now();
  const clientStart = process.cpuUsage();
  rtts = [];
  await Promise.race([failure, sleep(seconds * 1000)]);
  const after = await counters();
  const elapsed = (performance.now() - start) / 1000;
  const clientCpu = process.cpuUsage(clientStart);
  const sorted = rtts.toSorted((a, b) => a - b);
  await server.kill("SIGTERM");

  const commands = sorted.length;
  if (commands === 0) throw new Error("no command completed");
  const percentile = (share: number) => round(sorted[Math.ceil(share * commands) - 1]);
  const cpuMicros = after.cpuMicros - before.cpuMicros;
  return {
    peer: `${manifest.name}@${manifest.version}`,
    games,
    store: "sqlite",
    deltaState: true,
    seconds: round(elapsed),
    commands,
    commandsPerSecond: round(commands / elapsed),
    serverCpuMicrosPerCommand: round(cpuMicros / commands),
    rttP50Ms: percentile(0.5),
    rttP99Ms: percentile(0.99),
    bytesToClientsPerCommand: round((after.bytes - before.bytes) / commands),
    serverRssMb: round(after.rss / 2 ** 20),
    serverCores: round(cpuMicros / 1e6 / elapsed),
    clientCores: round((clientCpu.user + clientCpu.system) / 1e6 / elapsed),
  };
}
