import { mkdirSync } from "node:fs";
import { join } from "node:path";
import { Sqlite } from "./sqlite.ts";

/** Takes the data folder for this process. The system frees a file lock however its holder dies, so none goes stale. */
export function lockFolder(folder: string): { release(): void } {
  mkdirSync(folder, { recursive: true, mode: 0o700 });
  const lock = new Sqlite(join(folder, "server.lock"), 0);
  try {
    lock.exec("PRAGMA journal_mode = OFF; BEGIN EXCLUSIVE");
  } catch (error) {
    const isHeld = error instanceof Error && "code" in error && error.code === "SQLITE_BUSY";
    throw isHeld ? new Error("another server is using it") : error;
  }
  return { release: () => lock.close() };
}
