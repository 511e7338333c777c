import { crc32 } from "node:zlib";
import type { Parts } from "../../shared/saves/parts.ts";
import type { Sqlite } from "./sqlite.ts";
import type { Change, Heading, NewGame, Seating, StoredLeaf } from "./store.ts";

/** All the SQL that writes. */

export type Write =
  | { kind: "create"; game: NewGame }
  | { kind: "change"; change: Change }
  | { kind: "delete"; gameId: string }
  | { kind: "forget"; gameId: string; guest: string }
  | { kind: "shelve"; owner: string; shelf: string; items: Record<string, string | null> };

/** Does all the writes in one transaction, and so with one sync. Gives each write's error, or null. */
export function writeAll(database: Sqlite, writes: readonly Write[]): (string | null)[] {
  try {
    database.transaction(() => {
      for (const write of writes) carryOut(database, write);
    });
    return writes.map(() => null);
  } catch (error) {
    // One game's failure must not fail the others that happened to share its transaction.
    return writes.length > 1 ? writes.flatMap((write) => writeAll(database, [write])) : [String(error)];
  }
}

function carryOut(database: Sqlite, write: Write): void {
  if (write.kind === "change") applyChange(database, write.change);
  else if (write.kind === "create") insertGame(database, write.game);
  else if (write.kind === "delete") database.run("DELETE FROM games WHERE id = ?", write.gameId);
  else if (write.kind === "forget") forget(database, write.gameId, write.guest);
  else
    for (const [name, json] of Object.entries(write.items)) {
      database.run("DELETE FROM shelf WHERE owner = ? AND kind = ? AND name = ?", write.owner, write.shelf, name);
      if (json !== null) database.run("INSERT INTO shelf VALUES (?, ?, ?, ?)", write.owner, write.shelf, name, json);
    }
}

function insertGame(database: Sqlite, { gameId, at, heading, parts, seating, history }: NewGame): void {
  database.run("INSERT INTO games (id, format, summaries, created_at) VALUES (?, 0, '', ?)", gameId, at);
  putHeading(database, gameId, heading);
  putSeating(database, gameId, seating);
  putParts(database, gameId, parts);
  putHistory(database, gameId, history);
}

function applyChange(database: Sqlite, change: Change): void {
  const { gameId, command, parts, droppedParts, heading, seating, history } = change;
  if (command) {
    const { turn, position, member, id, json, at } = command;
    database.run("INSERT INTO commands VALUES (?, ?, ?, ?, ?, ?, ?)", gameId, turn, member, id, position, json, at);
  }
  putParts(database, gameId, parts);
  for (const name of droppedParts) database.run("DELETE FROM parts WHERE game = ? AND name = ?", gameId, name);
  putHistory(database, gameId, history);
  if (heading) putHeading(database, gameId, heading);
  if (seating) putSeating(database, gameId, seating);
}

function forget(database: Sqlite, gameId: string, guest: string): void {
  database.run("DELETE FROM seats WHERE game = ? AND guest = ?", gameId, guest);
  database.run("DELETE FROM games WHERE id = ? AND NOT EXISTS (SELECT 1 FROM seats WHERE game = id)", gameId);
}

function putHeading(database: Sqlite, gameId: string, { format, summaries, listing, deadline }: Heading): void {
  database.run(
    "UPDATE games SET format = ?, summaries = ?, listing = ?, deadline = ? WHERE id = ?",
    format,
    JSON.stringify(summaries),
    listing && JSON.stringify(listing),
    deadline,
    gameId,
  );
}

function putSeating(database: Sqlite, gameId: string, seating: Seating[]): void {
  database.run("DELETE FROM seats WHERE game = ?", gameId);
  for (const { member, guest } of seating) database.run("INSERT INTO seats VALUES (?, ?, ?)", gameId, guest, member);
}

/** A turn that is written already stays as it is. */
function putHistory(database: Sqlite, gameId: string, history: StoredLeaf[]): void {
  for (const { turn, json } of history)
    database.run("INSERT INTO history VALUES (?, ?, ?, ?) ON CONFLICT DO NOTHING", gameId, turn, crc32(json), json);
}

const PUT_PART = `INSERT INTO parts VALUES (?, ?, ?, ?)
  ON CONFLICT DO UPDATE SET checksum = excluded.checksum, json = excluded.json`;

function putParts(database: Sqlite, gameId: string, parts: Parts): void {
  for (const [name, json] of Object.entries(parts)) database.run(PUT_PART, gameId, name, crc32(json), json);
}
