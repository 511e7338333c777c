import { join } from "node:path";
import { Worker } from "node:worker_threads";
import { createBirpc } from "birpc";
import type { DatabaseCalls } from "./database-thread.ts";
import { GroupCommit } from "./group-commit.ts";
import { readDue } from "./reads.ts";
import { DATABASE_FILE } from "./schema.ts";
import type { Query } from "./sql.ts";
import { storeOver } from "./sql-store.ts";
import type { Store } from "./store.ts";
import type { Write } from "./writes.ts";

/** If its thread dies the process does too, as nobody could then say which writes had landed. */
export async function openSqliteStore(folder: string): Promise<Store> {
  const worker = new Worker(new URL("./worker.js", import.meta.url));
  const database = createBirpc<DatabaseCalls>(
    {},
    {
      post: (message) => worker.postMessage(message),
      on: (listener) => worker.on("message", listener),
      // A write that was given up on might still land, and leave the save ahead of the game.
      timeout: -1,
    },
  );
  await database.open(join(folder, DATABASE_FILE));
  const writes = new GroupCommit<Write>((group) => database.writeAll(group));
  const ask = async <Answer>({ statement, answer }: Query<Answer>) => answer(await database.all(statement));
  return {
    ...storeOver(ask, (write) => writes.add(write)),
    // The folder's lock makes this process the owner of every game.
    take: async (gameId) => ({
      commit: (change) => writes.add({ kind: "change", change }),
      deleteGame: () => writes.add({ kind: "delete", gameId }),
      release() {},
    }),
    gamesDue: (now, most) => ask(readDue(now, most)),
    isHealthy: () => true,
    async close() {
      await writes.idle();
      await database.close();
      await worker.terminate();
    },
  };
}
