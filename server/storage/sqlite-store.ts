import { join } from "node:path";
import { UnreadableSave } from "../../shared/saves/open.ts";
import { GroupCommit } from "./group-commit.ts";
import { readCommands, readReports, readSave, readSeat, readSummaries, type Write, writeAll } from "./queries.ts";
import { DATABASE_FILE, openDatabase } from "./schema.ts";
import type { Store } from "./store.ts";

export async function openSqliteStore(folder: string): Promise<Store> {
  const database = openDatabase(join(folder, DATABASE_FILE));
  const writes = new GroupCommit<Write>(async (group) => writeAll(database, group));
  return {
    createGame: (game) => writes.add({ kind: "create", game }),
    commit: (change) => writes.add({ kind: "change", change }),
    deleteGame: (gameId) => writes.add({ kind: "delete", gameId }),
    async loadSave(gameId) {
      const save = readSave(database, gameId);
      if (save && !save.isIntact) throw new UnreadableSave("damaged");
      return save && { format: save.format, parts: save.parts };
    },
    commandsOf: async (gameId, turn) => readCommands(database, gameId, turn),
    reportsOf: async (gameId, turn) => readReports(database, gameId, turn),
    seatOf: async (gameId, guest) => readSeat(database, gameId, guest),
    listGames: async (guest) => readSummaries(database, guest),
    async close() {
      await writes.idle();
      // libsql does not really close until its statements are collected, so the log would be left to merge.
      database.exec("PRAGMA wal_checkpoint(TRUNCATE)");
      database.close();
    },
  };
}
