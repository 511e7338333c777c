import { crc32 } from "node:zlib";
import type { GameSummary } from "../../shared/model/protocol.ts";
import type { Parts } from "../../shared/saves/parts.ts";
import type { Sqlite } from "./sqlite.ts";
import type { Change, LoggedCommand, NewGame } from "./store.ts";

/** All the SQL that reads and writes games. */

export type Write =
  { kind: "create"; game: NewGame } | { kind: "change"; change: Change } | { kind: "delete"; gameId: string };

/** Does all the writes in one transaction, and so with one sync. Gives each write's error, or null. */
export function writeAll(database: Sqlite, writes: readonly Write[]): (string | null)[] {
  try {
    database.transaction(() => {
      for (const write of writes) {
        if (write.kind === "create") insertGame(database, write.game);
        else if (write.kind === "change") applyChange(database, write.change);
        else database.run("DELETE FROM games WHERE id = ?", write.gameId);
      }
    });
    return writes.map(() => null);
  } catch (error) {
    // One game's failure must not fail the others that happened to share its transaction.
    return writes.length > 1 ? writes.flatMap((write) => writeAll(database, [write])) : [String(error)];
  }
}

function insertGame(database: Sqlite, { gameId, at, heading, parts, guests }: NewGame): void {
  database.run("INSERT INTO games VALUES (?, ?, ?, ?)", gameId, heading.format, JSON.stringify(heading.summaries), at);
  for (const [seat, guest] of guests.entries())
    if (guest !== null) database.run("INSERT INTO seats VALUES (?, ?, ?)", gameId, seat, guest);
  putParts(database, gameId, parts);
}

function applyChange(database: Sqlite, { gameId, command, parts, heading, reports }: Change): void {
  const { turn, position, seat, id, json, at } = command;
  database.run("INSERT INTO commands VALUES (?, ?, ?, ?, ?, ?, ?)", gameId, turn, position, seat, id, json, at);
  putParts(database, gameId, parts);
  if (reports !== null) database.run("INSERT INTO reports VALUES (?, ?, ?)", gameId, turn, reports);
  if (heading === null) return;
  const summaries = JSON.stringify(heading.summaries);
  database.run("UPDATE games SET format = ?, summaries = ? WHERE id = ?", heading.format, summaries, gameId);
}

const PUT_PART = `INSERT INTO parts VALUES (?, ?, ?, ?)
  ON CONFLICT DO UPDATE SET checksum = excluded.checksum, json = excluded.json`;

function putParts(database: Sqlite, gameId: string, parts: Parts): void {
  for (const [name, json] of Object.entries(parts)) database.run(PUT_PART, gameId, name, crc32(json), json);
}

export function readSave(database: Sqlite, gameId: string): { format: number; parts: Parts; isIntact: boolean } | null {
  const [game] = database.all<{ format: number }>("SELECT format FROM games WHERE id = ?", gameId);
  if (!game) return null;
  // Read as bytes, because libsql aborts the process on text that damage has left invalid UTF-8.
  const rows = database.all<{ name: string; checksum: number; bytes: ArrayBuffer }>(
    "SELECT name, checksum, CAST(json AS BLOB) AS bytes FROM parts WHERE game = ?",
    gameId,
  );
  return {
    format: game.format,
    parts: Object.fromEntries(rows.map(({ name, bytes }) => [name, Buffer.from(bytes).toString()])),
    isIntact: rows.every(({ checksum, bytes }) => crc32(Buffer.from(bytes)) === checksum),
  };
}

export const readCommands = (database: Sqlite, gameId: string, turn: number): LoggedCommand[] =>
  database.all(
    "SELECT turn, position, seat, id, json, at FROM commands WHERE game = ? AND turn = ? ORDER BY position",
    gameId,
    turn,
  );

export const readSeat = (database: Sqlite, gameId: string, guest: string): number | null =>
  database.all<{ seat: number }>("SELECT seat FROM seats WHERE game = ? AND guest = ?", gameId, guest)[0]?.seat ?? null;

const LIST_GAMES = `
  SELECT games.id, seat, summaries, coalesce(
    (SELECT at FROM commands WHERE game = games.id ORDER BY turn DESC, position DESC LIMIT 1), created_at
  ) AS updatedAt
  FROM seats JOIN games ON games.id = seats.game WHERE guest = ? ORDER BY updatedAt DESC`;

export const readSummaries = (database: Sqlite, guest: string): GameSummary[] =>
  database
    .all<{ id: string; seat: number; summaries: string; updatedAt: number }>(LIST_GAMES, guest)
    .map(({ id, seat, summaries, updatedAt }) => ({ id, ...JSON.parse(summaries)[seat], updatedAt }));
