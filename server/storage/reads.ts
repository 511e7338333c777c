import { crc32 } from "node:zlib";
import type { Leaf } from "../../shared/model/fable.ts";
import type { Listing } from "../../shared/model/hall.ts";
import type { GameSummary } from "../../shared/model/protocol.ts";
import { UnreadableSave } from "../../shared/saves/open.ts";
import type { Save } from "../../shared/saves/parts.ts";
import { type Bytes, bufferOf, type Query, query, rowsOf } from "./sql.ts";

/** All the SQL that reads games. */

const MOST_LISTED = 50;

interface Checked {
  checksum: number;
  bytes: Bytes | null;
}

function intactText({ checksum, bytes }: Checked): string | null {
  const buffer = bytes === null ? null : bufferOf(bytes);
  return buffer && crc32(buffer) === checksum ? buffer.toString() : null;
}

const SAVE = `SELECT format, name, checksum, CAST(json AS BLOB) AS bytes
  FROM games LEFT JOIN parts ON game = id WHERE id = ?`;

/** Throws `UnreadableSave` if a part fails its checksum. */
export const readSave = (gameId: string): Query<Save | null> =>
  query([SAVE, gameId], (rows: (Checked & { format: number; name: string })[]) => {
    const parts = rows.map((row) => {
      const json = intactText(row);
      if (json === null) throw new UnreadableSave("damaged");
      return [row.name, json];
    });
    return rows[0] ? { format: rows[0].format, parts: Object.fromEntries(parts) } : null;
  });

const HISTORY = `SELECT checksum, CAST(json AS BLOB) AS bytes FROM history
  WHERE game = ? AND turn >= ? AND turn < ? ORDER BY turn`;

/** A turn that fails its checksum is left out, as the game can do without it. */
export const readHistory = (gameId: string, from: number, until: number): Query<Leaf[]> =>
  query([HISTORY, gameId, from, until], (rows: Checked[]) =>
    rows.flatMap((row) => intactText(row) ?? []).map((json) => JSON.parse(json)),
  );

export const readCommands = (gameId: string, turn: number): Query<{ member: number; id: string }[]> =>
  rowsOf("SELECT member, id FROM commands WHERE game = ? AND turn = ?", gameId, turn);

const isAny = (rows: unknown[]): boolean => rows.length > 0;

export const hasCommand = (gameId: string, turn: number, member: number, id: string): Query<boolean> =>
  query(
    ["SELECT 1 FROM commands WHERE game = ? AND turn = ? AND member = ? AND id = ?", gameId, turn, member, id],
    isAny,
  );

export const isSeated = (gameId: string, guest: string): Query<boolean> =>
  query(["SELECT 1 FROM seats WHERE game = ? AND guest = ?", gameId, guest], isAny);

export const countGames = (guest: string): Query<number> =>
  query(
    ["SELECT count(DISTINCT game) AS count FROM seats WHERE guest = ?", guest],
    ([row]: { count: number }[]) => row?.count ?? 0,
  );

const SEATS = `
  SELECT id, member, summaries, coalesce(
    (SELECT max(at) FROM commands WHERE game = games.id AND turn = (SELECT max(turn) FROM commands WHERE game = games.id)),
    created_at
  ) AS updated
  FROM seats JOIN games ON games.id = seats.game WHERE guest = ? ORDER BY updated DESC, member`;

export const readSummaries = (guest: string): Query<GameSummary[]> =>
  query([SEATS, guest], (seats: { id: string; member: number; summaries: string; updated: number }[]) => {
    const games = new Map<string, GameSummary>();
    for (const { id, member, summaries, updated } of seats) {
      const summary: GameSummary = { id, ...JSON.parse(summaries)[member], updatedAt: updated };
      const listed = games.get(id);
      // A hotseat game is listed once, as the god whose turn it is.
      if (!listed || (summary.isMyTurn && !listed.isMyTurn)) games.set(id, summary);
    }
    return [...games.values()];
  });

export const readListings = (): Query<Listing[]> =>
  query(
    ["SELECT id, listing FROM games WHERE listing IS NOT NULL ORDER BY created_at DESC LIMIT ?", MOST_LISTED],
    (rows: { id: string; listing: string }[]) => rows.map(({ id, listing }) => ({ id, ...JSON.parse(listing) })),
  );

/** `isOurs` is SQL that passes over the games of other servers. */
export const readDue = (now: number, most: number, isOurs = "TRUE", ...values: string[]): Query<string[]> =>
  query(
    [`SELECT id FROM games WHERE deadline <= ? AND ${isOurs} ORDER BY deadline LIMIT ?`, now, ...values, most],
    (rows: { id: string }[]) => rows.map(({ id }) => id),
  );

export const readShelf = (owner: string, kind: string): Query<{ name: string; json: string }[]> =>
  rowsOf("SELECT name, json FROM shelf WHERE owner = ? AND kind = ? ORDER BY rowid", owner, kind);
