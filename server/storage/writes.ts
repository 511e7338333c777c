import { crc32 } from "node:zlib";
import type { Session, Statement } from "./sql.ts";
import type { Change, Heading, NewGame, Seating } from "./store.ts";

/** All the SQL that writes games. */

export type Write =
  | { kind: "create"; game: NewGame }
  | { kind: "change"; change: Change }
  | { kind: "delete"; gameId: string }
  | { kind: "forget"; gameId: string; guest: string }
  | { kind: "shelve"; owner: string; shelf: string; items: Record<string, string | null> }
  | { kind: "shelveOnce"; owner: string; shelf: string; name: string; json: string };

const SHELVE = "INSERT INTO shelf VALUES (?, ?, ?, ?) ON CONFLICT DO NOTHING";
const PUT_PART = `INSERT INTO parts VALUES (?, ?, ?, ?)
  ON CONFLICT (game, name) DO UPDATE SET checksum = excluded.checksum, json = excluded.json`;
/** A turn that is written already stays as it is. */
const PUT_LEAF = "INSERT INTO history VALUES (?, ?, ?, ?) ON CONFLICT DO NOTHING";

/** They belong in one transaction. */
export function* statementsOf(write: Write): Generator<Statement> {
  if (write.kind === "change") yield* applyChange(write.change);
  else if (write.kind === "create") {
    yield [
      "INSERT INTO games (id, format, summaries, created_at) VALUES (?, 0, '', ?)",
      write.game.gameId,
      write.game.at,
    ];
    yield* fill(write.game);
  } else if (write.kind === "delete") yield ["DELETE FROM games WHERE id = ?", write.gameId];
  else if (write.kind === "forget") {
    yield ["DELETE FROM seats WHERE game = ? AND guest = ?", write.gameId, write.guest];
    yield ["DELETE FROM games WHERE id = ? AND NOT EXISTS (SELECT 1 FROM seats WHERE game = id)", write.gameId];
  } else if (write.kind === "shelveOnce") yield [SHELVE, write.owner, write.shelf, write.name, write.json];
  else
    for (const [name, json] of Object.entries(write.items)) {
      yield ["DELETE FROM shelf WHERE owner = ? AND kind = ? AND name = ?", write.owner, write.shelf, name];
      if (json !== null) yield [SHELVE, write.owner, write.shelf, name, json];
    }
}

export async function carryOut(transaction: Session, write: Write): Promise<void> {
  for (const statement of statementsOf(write)) await transaction.run(...statement);
}

function* applyChange(change: Change): Generator<Statement> {
  const { gameId, command, droppedParts } = change;
  if (command) {
    const { turn, position, member, id, json, at } = command;
    yield ["INSERT INTO commands VALUES (?, ?, ?, ?, ?, ?, ?)", gameId, turn, member, id, position, json, at];
  }
  for (const name of droppedParts) yield ["DELETE FROM parts WHERE game = ? AND name = ?", gameId, name];
  yield* fill(change);
}

function* fill({ gameId, parts, history, heading, seating }: NewGame | Change): Generator<Statement> {
  for (const [name, json] of Object.entries(parts)) yield [PUT_PART, gameId, name, crc32(json), json];
  for (const { turn, json } of history) yield [PUT_LEAF, gameId, turn, crc32(json), json];
  if (heading) yield putHeading(gameId, heading);
  if (seating) yield* putSeating(gameId, seating);
}

const putHeading = (gameId: string, { format, summaries, listing, deadline }: Heading): Statement => [
  "UPDATE games SET format = ?, summaries = ?, listing = ?, deadline = ? WHERE id = ?",
  format,
  JSON.stringify(summaries),
  listing && JSON.stringify(listing),
  deadline,
  gameId,
];

function* putSeating(gameId: string, seating: Seating[]): Generator<Statement> {
  yield ["DELETE FROM seats WHERE game = ?", gameId];
  for (const { member, guest } of seating) yield ["INSERT INTO seats VALUES (?, ?, ?)", gameId, guest, member];
}
