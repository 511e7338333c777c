import { existsSync } from "node:fs";
import { resolve } from "node:path";
import { lockFolder } from "../storage/folder-lock.ts";
import { unusable } from "../storage/place.ts";
import { DATABASE_FILE, openDatabase } from "../storage/schema.ts";
import { Sqlite } from "../storage/sqlite.ts";

/** How commands other than `serve` reach a data folder, which a server of any version may be using. */

export const versionOf = (database: Sqlite): number =>
  database.all<{ user_version: number }>("PRAGMA user_version")[0]?.user_version ?? 0;

export function closing<T>(database: Sqlite, use: (database: Sqlite) => T): T {
  try {
    return use(database);
  } finally {
    database.close();
  }
}

const presentVersion = (): number => closing(openDatabase(":memory:"), versionOf);

export function explained<T>(folder: string, open: () => T): T {
  try {
    return open();
  } catch (error) {
    throw unusable({ folder: resolve(folder) }, error);
  }
}

/** Makes nothing, and migrates nothing. */
export const openAsItIs = (folder: string): Sqlite =>
  explained(folder, () => {
    const path = resolve(folder, DATABASE_FILE);
    if (!existsSync(path)) throw new Error(`it has no ${DATABASE_FILE}; name the server's folder with --data`);
    const database = new Sqlite(path);
    if (versionOf(database) === 0) throw new Error(`its ${DATABASE_FILE} holds no games of World's Fable`);
    return database;
  });

export function openToRead(folder: string): Sqlite {
  const database = openAsItIs(folder);
  if (versionOf(database) > presentVersion())
    throw new Error(`the data folder ${resolve(folder)} was written by a newer version of World's Fable`);
  database.exec("PRAGMA query_only = ON; BEGIN");
  return database;
}

/** The tables are made or brought up to date only under the folder's lock, and so never beneath a server. */
export const openToWrite = (folder: string): Sqlite =>
  explained(folder, () => {
    const path = resolve(folder, DATABASE_FILE);
    if (existsSync(path) && closing(new Sqlite(path), versionOf) >= presentVersion()) return openDatabase(path);
    const lock = lockFolder(folder);
    try {
      return openDatabase(path);
    } finally {
      lock.release();
    }
  });
