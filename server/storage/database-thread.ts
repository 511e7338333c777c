import { type MessagePort, parentPort } from "node:worker_threads";
import { createBirpc } from "birpc";
import { openDatabase } from "./schema.ts";
import type { Statement } from "./sql.ts";
import type { Sqlite } from "./sqlite.ts";
import { writeAll } from "./sqlite-writes.ts";
import type { Write } from "./writes.ts";

/** The thread that owns the database, so that no game waits while the disk syncs another's command. */

let database: Sqlite;

const calls = {
  open(path: string) {
    database = openDatabase(path);
  },
  writeAll: (writes: Write[]) => writeAll(database, writes),
  all: (statement: Statement) => database.all<unknown>(...statement),
  close() {
    // libsql does not really close until its statements are collected, so the log would be left to merge.
    database.exec("PRAGMA wal_checkpoint(TRUNCATE)");
    database.close();
  },
};

export type DatabaseCalls = typeof calls;

/** libsql's errors are not true Errors, and would reach the main thread without their message. */
const withPlainErrors =
  (call: (...values: unknown[]) => unknown) =>
  (...values: unknown[]) => {
    try {
      return call(...values);
    } catch (error) {
      throw new Error(error instanceof Error ? error.message : String(error));
    }
  };

const port = parentPort as MessagePort;
createBirpc(calls, {
  post: (message) => port.postMessage(message),
  on: (listener) => port.on("message", listener),
  resolver: (_name, call) => withPlainErrors(call),
});
