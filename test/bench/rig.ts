import { execSync } from "node:child_process";
import { randomBytes } from "node:crypto";
import { on } from "node:events";
import { rmSync } from "node:fs";
import { newGameRecord } from "../../server/storage/records.ts";
import { writeAll } from "../../server/storage/sqlite-writes.ts";
import { playSeat, settleTurn } from "../../shared/ai/table.ts";
import { seatsToPlay } from "../../shared/engine/close-turn.ts";
import type { Game } from "../../shared/model/game.ts";
import { openTab } from "../server/tab.ts";
import { FROM_BUILD, newGuest, seatAround, startServer } from "../support/server.ts";
import { percentile } from "./percentile.ts";

export const freshSeed = (): string => randomBytes(6).toString("hex");
export const rounded = (value: number): number => Number(value.toFixed(2));
export const megabytes = (bytes: number): number => Math.round(bytes / 2 ** 20);

export function spreadOf(times: number[]) {
  const sorted = times.toSorted((a, b) => a - b);
  const [medianMs, p99Ms] = [0.5, 0.99].map((share) => rounded(percentile(sorted, share)));
  return { count: times.length, medianMs, p99Ms };
}

export const medianBy = <Run>(runs: Run[], figure: (run: Run) => number): Run =>
  runs.toSorted((a, b) => figure(a) - figure(b))[runs.length >> 1];

/** A peer is any shell command whose last line is JSON. */
export const runPeer = (command: string) => JSON.parse(execSync(command).toString().trim().split("\n").at(-1));

/** The AI plays every seat, past the game's end if need be. */
export function playedTo(start: Game, turn: number): Game {
  let game: Game = structuredClone(start);
  while (game.world.board.turn < turn) {
    game = settleTurn(seatsToPlay(game).reduce((played, seat) => playSeat(played, seat), game));
    const { world } = game;
    if (world.board.outcome) game = { ...game, world: { ...world, board: { ...world.board, lastTurn: null } } };
  }
  return game;
}

export type Rig = Awaited<ReturnType<typeof startRig>>;

/** The built server on its default store, with only the rate limits raised. */
export async function startRig(profile?: string) {
  const profiling = profile ? ["--cpu-prof", "--cpu-prof-dir", profile] : [];
  const server = await startServer({
    command: [process.execPath, "--expose-gc", ...profiling, "--import", "./test/bench/counters.js", ...FROM_BUILD],
    flags: ["--rate-scale", "10000"],
  });
  process.on("exit", () => rmSync(server.data, { recursive: true, force: true }));
  const guests = Array.from({ length: 8 }, newGuest);
  return {
    ...server,
    guests,
    /** "collect" has it collect its garbage first. */
    async counters(request = "read") {
      server.child().send(request);
      // Colyseus's monitoring library talks on the same channel.
      for await (const [message] of on(server.child(), "message")) if (message.cpuMicros) return message;
    },
    /** In one write. Gives their ids. */
    plantAll(games: Game[]): string[] {
      const writes = games.map((game) => ({ kind: "create", game: newGameRecord(seatAround(game, ...guests)) }));
      server.withDatabase((database) => writeAll(database, writes));
      return writes.map(({ game }) => game.gameId);
    },
    seat: (id: string, seats: number) => Promise.all(guests.slice(0, seats).map((guest) => openTab(server, guest, id))),
  };
}
