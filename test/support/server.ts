import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { tableAround } from "../../server/hall/create.ts";
import type { Table } from "../../server/hall/hall.ts";
import { GUEST_COOKIE, guestFor, newToken } from "../../server/identity/guest.ts";
import { readSave } from "../../server/storage/reads.ts";
import { newGameRecord, openTable } from "../../server/storage/records.ts";
import { DATABASE_FILE, openDatabase } from "../../server/storage/schema.ts";
import type { Sqlite } from "../../server/storage/sqlite.ts";
import { writeAll } from "../../server/storage/sqlite-writes.ts";
import type { Leaf } from "../../shared/model/fable.ts";
import type { Game } from "../../shared/model/game.ts";

export const PROJECT = fileURLToPath(new URL("../..", import.meta.url));

/** Node's arguments to run the command line from its sources, or from the last build. */
export const FROM_SOURCE = ["--import", "tsx", "server/cli/main.ts"];
export const FROM_BUILD = ["dist/server/main.js"];

/** No test may reach a database that its runner happens to have named. */
export const OWN_ENVIRONMENT = { ...process.env, DATABASE_URL: "", REDIS_URL: "" };

export interface Guest {
  token: string;
  /** The value of a Cookie header. */
  cookie: string;
}

export function newGuest(): Guest {
  const token = newToken();
  return { token, cookie: `${GUEST_COOKIE}=${token}` };
}

/** Deals a game's human seats to the guests in order. */
export function seatAround(game: Game, ...guests: Guest[]): Table {
  const waiting = guests.map(({ token }) => guestFor(token));
  return tableAround(game, () => waiting.splice(0, 1));
}

export interface ServerOptions {
  /** The program and its arguments up to `serve`. By default the last build, which starts many times faster. */
  command?: string[];
  flags?: string[];
}

export type TestServer = Awaited<ReturnType<typeof startServer>>;

export const apiAt = (url: string) => (guest: Guest | null, method: string, path: string, body?: unknown) =>
  fetch(`${url}/api${path}`, {
    method,
    headers: { "Content-Type": "application/json", ...(guest && { Cookie: guest.cookie }) },
    body: JSON.stringify(body),
  });

/** Resolves once the server has printed its address. */
export async function launch([program, ...args]: string[], options: object, onLog = (_text: string) => {}) {
  const child = spawn(program, args, { stdio: ["ignore", "pipe", "pipe", "ipc"], ...options });
  const killOrphan = () => child.kill("SIGKILL");
  process.on("exit", killOrphan);
  const exited = once(child, "close").finally(() => process.off("exit", killOrphan));
  let log = "";
  child.stderr.on("data", (text) => {
    log += text;
    onLog(text);
  });
  const [printed] = await Promise.race([once(child.stdout.setEncoding("utf8"), "data"), exited.then(() => [])]);
  if (!printed) throw new Error(`The server did not start: ${log}`);
  return { child, exited, printed, url: printed.match(/http\S+/)[0] };
}

/** A real server process on a free loopback port, with a data folder of its own. */
export async function startServer({ command = [process.execPath, ...FROM_BUILD], flags = [] }: ServerOptions = {}) {
  const data = mkdtempSync(join(tmpdir(), "worlds-fable-"));
  let log = "";

  const serveOn = (program: string[], port: string) =>
    launch([...program, "serve", "--port", port, "--data", data, ...flags], { cwd: PROJECT }, (text) => {
      log += text;
    });

  let running = await serveOn(command, "0");
  const { url } = running;

  /** Resolves with the exit code, which is null after `kill -9`. */
  async function kill(signal: NodeJS.Signals = "SIGKILL"): Promise<number | null> {
    running.child.kill(signal);
    return (await running.exited)[0];
  }

  function withDatabase<T>(use: (database: Sqlite) => T): T {
    const database = openDatabase(join(data, DATABASE_FILE));
    try {
      return use(database);
    } finally {
      database.close();
    }
  }

  /** Saves a table, and gives its id. */
  function plantTable(table: Table, history: readonly Leaf[] = []): string {
    const record = newGameRecord(table, history);
    const [error] = withDatabase((database) => writeAll(database, [{ kind: "create", game: record }]));
    if (error) throw new Error(error);
    return record.gameId;
  }

  const savedTable = (gameId: string): Table => withDatabase((database) => openTable(database.ask(readSave(gameId))));

  return {
    plantTable,
    savedTable,
    url,
    data,
    kill,
    withDatabase,
    child: () => running.child,
    printed: () => running.printed,
    /** All that it has written to stderr. */
    log: () => log,

    /** `kill -9`, then a new process on the same port and data. */
    async restart(nextCommand = command) {
      await kill();
      running = await serveOn(nextCommand, new URL(url).port);
    },

    async stop() {
      await kill();
      rmSync(data, { recursive: true, force: true });
    },

    /** Saves a game, deals its human seats to the guests in order, and gives its id. */
    plant: (game: Game, ...guests: Guest[]): string => plantTable(seatAround(game, ...guests)),

    /** The game as it is on the disk, secrets and all. */
    saved: (gameId: string): Game => savedTable(gameId).game,

    api: apiAt(url),
  };
}
