import { randomBytes } from "node:crypto";
import { isDeepStrictEqual } from "node:util";
import { firstLeaves } from "../../shared/fable/history.ts";
import type { Leaf } from "../../shared/model/fable.ts";
import { SAVE_FORMAT } from "../../shared/saves/format.ts";
import { openSave, UnreadableSave } from "../../shared/saves/open.ts";
import { changedParts, type Parts, type Save } from "../../shared/saves/parts.ts";
import type { Hall, Table } from "../hall/hall.ts";
import { godsToPlay } from "../hall/waiting.ts";
import { headingOf } from "./heading.ts";
import type { Change, LoggedCommand, NewGame, Seating, StoredLeaf } from "./store.ts";

/** Turns tables into what a store keeps, and back. */

const HALL_PART = "hall";
const CHAT_PART = "chat:";

const stored = (leaves: readonly Leaf[]): StoredLeaf[] =>
  leaves.map((leaf) => ({ turn: leaf.turn, json: JSON.stringify(leaf) }));

export const newGameRecord = (table: Table, history: readonly Leaf[] = []): NewGame => ({
  gameId: randomBytes(8).toString("hex"),
  at: Date.now(),
  heading: headingOf(table),
  parts: partsOf(null, table),
  seating: seatingOf(table.hall),
  history: stored(history.length === 0 && table.game ? firstLeaves(table.game) : history),
});

/** Unless `isSavedAsIs`, the store holds `before` in an older format, and all of it is replaced. */
export function changeRecord(
  gameId: string,
  before: Table,
  table: Table,
  command: LoggedCommand | null,
  isSavedAsIs: boolean,
  leaves: readonly Leaf[],
): Change {
  const { hall, game } = table;
  const isHallNew = hall !== before.hall;
  const isWorldNew = game?.world !== before.game?.world;
  const isHeadingNew =
    !isSavedAsIs ||
    isHallNew ||
    isWorldNew ||
    game?.joints !== before.game?.joints ||
    godsToPlay(before).length !== godsToPlay(table).length;
  return {
    gameId,
    command,
    parts: partsOf(isSavedAsIs ? before : null, table),
    droppedParts: Object.keys(before.chat).flatMap((thread) => (thread in table.chat ? [] : CHAT_PART + thread)),
    heading: isHeadingNew ? headingOf(table) : null,
    seating: isHallNew && !isDeepStrictEqual(seatingOf(hall), seatingOf(before.hall)) ? seatingOf(hall) : null,
    history: stored(leaves),
  };
}

const seatingOf = ({ members }: Hall): Seating[] =>
  members.flatMap(({ id, guests }) => guests.map((guest) => ({ member: id, guest })));

function partsOf(saved: Table | null, { hall, game, chat }: Table): Parts {
  const parts = game ? changedParts(saved?.game ?? null, game) : {};
  if (hall !== saved?.hall) parts[HALL_PART] = JSON.stringify(hall);
  for (const [thread, lines] of Object.entries(chat))
    if (lines !== saved?.chat[thread]) parts[CHAT_PART + thread] = JSON.stringify(lines);
  return parts;
}

/** Throws `UnreadableSave`. */
export function openTable(save: Save): Table {
  const { format, parts } = save;
  if (format > SAVE_FORMAT) throw new UnreadableSave("newer");
  const json = parts[HALL_PART];
  if (json === undefined) throw new UnreadableSave("damaged");
  const hall: Hall = JSON.parse(json);
  const threads = Object.entries(parts).filter(([name]) => name.startsWith(CHAT_PART));
  const isLobby = Object.keys(parts).length === threads.length + 1 && hall.members.every(({ seat }) => seat === null);
  return {
    hall,
    game: isLobby ? null : openSave(save),
    chat: Object.fromEntries(threads.map(([name, lines]) => [name.slice(CHAT_PART.length), JSON.parse(lines)])),
  };
}
