import { crc32 } from "node:zlib";
import type { Leaf } from "../../shared/model/fable.ts";
import type { Listing } from "../../shared/model/hall.ts";
import type { GameSummary } from "../../shared/model/protocol.ts";
import type { Parts } from "../../shared/saves/parts.ts";
import type { Sqlite } from "./sqlite.ts";

/** All the SQL that reads. */

const MOST_LISTED = 50;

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

const HISTORY = `SELECT checksum, CAST(json AS BLOB) AS bytes FROM history
  WHERE game = ? AND turn >= ? AND turn < ? ORDER BY turn`;

/** A turn that fails its checksum is left out, as the game can do without it. */
export const readHistory = (database: Sqlite, gameId: string, from: number, until: number): Leaf[] =>
  database
    .all<{ checksum: number; bytes: ArrayBuffer }>(HISTORY, gameId, from, until)
    .filter(({ checksum, bytes }) => crc32(Buffer.from(bytes)) === checksum)
    .map(({ bytes }) => JSON.parse(Buffer.from(bytes).toString()));

export const readCommands = (database: Sqlite, gameId: string, turn: number): { member: number; id: string }[] =>
  database.all("SELECT member, id FROM commands WHERE game = ? AND turn = ?", gameId, turn);

export const hasCommand = (database: Sqlite, gameId: string, turn: number, member: number, id: string): boolean =>
  database.all("SELECT 1 FROM commands WHERE game = ? AND turn = ? AND member = ? AND id = ?", gameId, turn, member, id)
    .length > 0;

export const isSeated = (database: Sqlite, gameId: string, guest: string): boolean =>
  database.all("SELECT 1 FROM seats WHERE game = ? AND guest = ?", gameId, guest).length > 0;

export const countGames = (database: Sqlite, guest: string): number =>
  database.all<{ count: number }>("SELECT count(DISTINCT game) AS count FROM seats WHERE guest = ?", guest)[0]?.count ??
  0;

const LIST_GAMES = `
  SELECT id, group_concat(member) AS members, summaries, coalesce(
    (SELECT max(at) FROM commands WHERE game = games.id AND turn = (SELECT max(turn) FROM commands WHERE game = games.id)),
    created_at
  ) AS updatedAt
  FROM seats JOIN games ON games.id = seats.game WHERE guest = ? GROUP BY id ORDER BY updatedAt DESC`;

export const readSummaries = (database: Sqlite, guest: string): GameSummary[] =>
  database
    .all<{ id: string; members: string; summaries: string; updatedAt: number }>(LIST_GAMES, guest)
    .map(({ id, members, summaries, updatedAt }) => {
      const byMember = JSON.parse(summaries);
      // A hotseat game is listed once, as the god whose turn it is.
      const own = members.split(",").map((member) => byMember[member]);
      return { id, ...(own.find(({ isMyTurn }) => isMyTurn) ?? own[0]), updatedAt };
    });

export const readListings = (database: Sqlite): Listing[] =>
  database
    .all<{ id: string; listing: string }>(
      "SELECT id, listing FROM games WHERE listing IS NOT NULL ORDER BY created_at DESC LIMIT ?",
      MOST_LISTED,
    )
    .map(({ id, listing }) => ({ id, ...JSON.parse(listing) }));

export const readDue = (database: Sqlite, now: number, most: number): string[] =>
  database
    .all<{ id: string }>("SELECT id FROM games WHERE deadline <= ? ORDER BY deadline LIMIT ?", now, most)
    .map(({ id }) => id);

export const readShelf = (database: Sqlite, owner: string, kind: string): { name: string; json: string }[] =>
  database.all("SELECT name, json FROM shelf WHERE owner = ? AND kind = ? ORDER BY rowid", owner, kind);
