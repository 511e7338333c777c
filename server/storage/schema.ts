import { Sqlite } from "./sqlite.ts";
import { toTables2 } from "./to-tables-2.ts";

export const DATABASE_FILE = "games.sqlite";

export const FIRST_TABLES = `
   CREATE TABLE games (
     id TEXT PRIMARY KEY,
     format INTEGER NOT NULL,
     summaries TEXT NOT NULL,
     created_at INTEGER NOT NULL
   ) STRICT;
   CREATE TABLE seats (
     game TEXT NOT NULL REFERENCES games ON DELETE CASCADE,
     seat INTEGER NOT NULL,
     guest TEXT NOT NULL,
     PRIMARY KEY (game, seat)
   ) STRICT, WITHOUT ROWID;
   CREATE INDEX seats_by_guest ON seats (guest);
   CREATE TABLE parts (
     game TEXT NOT NULL REFERENCES games ON DELETE CASCADE,
     name TEXT NOT NULL,
     checksum INTEGER NOT NULL,
     json TEXT NOT NULL,
     PRIMARY KEY (game, name)
   ) STRICT;
   CREATE TABLE commands (
     game TEXT NOT NULL REFERENCES games ON DELETE CASCADE,
     turn INTEGER NOT NULL,
     position INTEGER NOT NULL,
     seat INTEGER NOT NULL,
     id TEXT NOT NULL,
     json TEXT NOT NULL,
     at INTEGER NOT NULL,
     PRIMARY KEY (game, turn, position)
   ) STRICT, WITHOUT ROWID;
   CREATE TABLE reports (
     game TEXT NOT NULL REFERENCES games ON DELETE CASCADE,
     turn INTEGER NOT NULL,
     json TEXT NOT NULL,
     PRIMARY KEY (game, turn)
   ) STRICT;`;

/** Step N brings the tables from version N to N + 1. Add steps; never edit one that has been released. */
const STEPS: ((database: Sqlite) => void)[] = [(database) => database.exec(FIRST_TABLES), toTables2];

export function openDatabase(path: string): Sqlite {
  const database = new Sqlite(path);
  const version = database.all<{ user_version: number }>("PRAGMA user_version")[0]?.user_version ?? 0;
  if (version > STEPS.length) throw new Error("it was written by a newer version of World's Fable");
  // macOS reaches the disk only with fullfsync; other systems ignore it.
  database.exec(
    "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA fullfsync = ON; PRAGMA foreign_keys = ON",
  );
  if (version < STEPS.length)
    database.transaction(() => {
      for (const step of STEPS.slice(version)) step(database);
      database.exec(`PRAGMA user_version = ${STEPS.length}`);
    });
  return database;
}
