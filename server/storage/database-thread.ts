import { type MessagePort, parentPort } from "node:worker_threads";
import { createBirpc } from "birpc";
import * as reads from "./reads.ts";
import { openDatabase } from "./schema.ts";
import type { Sqlite } from "./sqlite.ts";
import { type Write, writeAll } from "./writes.ts";

/** The thread that owns the database, so that no game waits while the disk syncs another's command. */

let database: Sqlite;

const bound =
  <Values extends unknown[], Answer>(query: (database: Sqlite, ...values: Values) => Answer) =>
  (...values: Values): Answer =>
    query(database, ...values);

const calls = {
  open(path: string) {
    database = openDatabase(path);
  },
  writeAll: (writes: Write[]) => writeAll(database, writes),
  readSave: bound(reads.readSave),
  readHistory: bound(reads.readHistory),
  readCommands: bound(reads.readCommands),
  hasCommand: bound(reads.hasCommand),
  isSeated: bound(reads.isSeated),
  countGames: bound(reads.countGames),
  readSummaries: bound(reads.readSummaries),
  readListings: bound(reads.readListings),
  readDue: bound(reads.readDue),
  readShelf: bound(reads.readShelf),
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
