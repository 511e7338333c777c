import { isIPv6 } from "node:net";
import { resolve } from "node:path";
import { log } from "../log.ts";
import { type ServerOptions, startServer } from "../start.ts";
import { lockFolder } from "../storage/folder-lock.ts";
import { openSqliteStore } from "../storage/sqlite-store.ts";

export interface ServeFlags extends ServerOptions {
  data: string;
}

async function openData(folder: string) {
  const lock = lockFolder(folder);
  return { lock, store: await openSqliteStore(folder) };
}

export async function serve(flags: ServeFlags): Promise<void> {
  const folder = resolve(flags.data);
  const { lock, store } = await openData(folder).catch((error: Error) => {
    throw new Error(`cannot use the data folder ${folder}: ${error.message}`);
  });
  const server = await startServer(store, flags).catch((error: NodeJS.ErrnoException) => {
    if (error.code === "EADDRINUSE") throw new Error(`port ${flags.port} is in use; choose another with --port`);
    throw new Error(`cannot listen on ${flags.host}, port ${flags.port}: ${error.message}`);
  });

  // Colyseus leaves some of its promises unwatched, and one socket's failure must not end every game.
  process.on("unhandledRejection", (err) => log.error({ err }, "A promise was rejected"));
  const signalled = new Promise((stop) => process.on("SIGINT", stop).on("SIGTERM", stop));
  const host = isIPv6(flags.host) ? `[${flags.host}]` : flags.host;
  console.log(`World's Fable is at http://${host}:${server.port}`);

  await signalled;
  await server.stop();
  await store.close();
  lock.release();
  process.exit(0);
}
