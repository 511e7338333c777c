import { accessSync, constants, existsSync, mkdirSync } from "node:fs";
import { join } from "node:path";
import { DATABASE_FILE } from "./schema.ts";
import { Sqlite } from "./sqlite.ts";

const LOCK_FILE = "server.lock";
const FILES = [LOCK_FILE, DATABASE_FILE];
const CAUSES: Record<string, string> = {
  EACCES: "it is read-only for this user",
  EPERM: "it is read-only for this user",
  EROFS: "it is on a read-only disk",
  EEXIST: "it is a file",
  ENOTDIR: "it is inside a file",
};

/** Takes the data folder for this process. The system frees a file lock however its holder dies, so none goes stale. */
export function lockFolder(folder: string): { release(): void } {
  try {
    mkdirSync(folder, { recursive: true, mode: 0o700 });
    // SQLite would open a file that it may not write, and fail at the first move.
    for (const path of [folder, ...FILES.map((name) => join(folder, name)).filter(existsSync)])
      accessSync(path, constants.W_OK);
  } catch (error) {
    const { code = "" } = error as NodeJS.ErrnoException;
    throw code in CAUSES ? new Error(`${CAUSES[code]}; choose another with --data`) : error;
  }
  const lock = new Sqlite(join(folder, LOCK_FILE), 0);
  try {
    lock.exec("PRAGMA journal_mode = OFF; BEGIN EXCLUSIVE");
  } catch (error) {
    const isHeld = error instanceof Error && "code" in error && error.code === "SQLITE_BUSY";
    throw isHeld ? new Error("another server is using it") : error;
  }
  return { release: () => lock.close() };
}
