import { join } from "node:path";
import { Worker } from "node:worker_threads";
import { createBirpc } from "birpc";
import { UnreadableSave } from "../../shared/saves/open.ts";
import type { DatabaseCalls } from "./database-thread.ts";
import { GroupCommit } from "./group-commit.ts";
import { DATABASE_FILE } from "./schema.ts";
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
  return {
    createGame: (game) => writes.add({ kind: "create", game }),
    commit: (change) => writes.add({ kind: "change", change }),
    deleteGame: (gameId) => writes.add({ kind: "delete", gameId }),
    forget: (gameId, guest) => writes.add({ kind: "forget", gameId, guest }),
    async loadSave(gameId) {
      const save = await database.readSave(gameId);
      if (save && !save.isIntact) throw new UnreadableSave("damaged");
      return save && { format: save.format, parts: save.parts };
    },
    loadHistory: database.readHistory,
    commandsOf: database.readCommands,
    hasCommand: database.hasCommand,
    isSeated: database.isSeated,
    countGames: database.countGames,
    listGames: database.readSummaries,
    listLobbies: database.readListings,
    gamesDue: database.readDue,
    shelf: {
      list: database.readShelf,
      put: (owner, shelf, items) => writes.add({ kind: "shelve", owner, shelf, items }),
    },
    async close() {
      await writes.idle();
      await database.close();
      await worker.terminate();
    },
  };
}
