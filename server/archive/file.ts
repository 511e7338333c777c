import type { Leaf } from "../../shared/model/fable.ts";
import { SAVE_FORMAT } from "../../shared/saves/format.ts";
import { MAX_FILE_BYTES } from "../../shared/saves/game-file.ts";
import { type Table, withHall } from "../hall/hall.ts";

export interface TableWithHistory extends Table, Past {}

interface Past {
  history: readonly Leaf[];
}

export const MARKER = "worlds-fable-game";

/** A game as one file. `npm run schema` makes schema.json from this type. */
export interface GameFile extends TableWithHistory {
  type: "worlds-fable-game";
  /** The save format of `game`. */
  format: number;
}

/** Browsers and links open a game on one server only, so no file holds them or brings them in. */
export const withoutAccess = (table: Table): Table =>
  withHall(table, {
    members: table.hall.members.map((member) => ({ ...member, guests: [] })),
    keys: [],
    barred: [],
    rematch: null,
  });

/** A patch could turn a conflict into anything, so no file holds the steps that a GM could undo. */
const withoutSteps = ({ game, ...table }: Table): Table => ({
  ...table,
  game: game && { ...game, joints: game.joints.map((joint) => ({ ...joint, undo: [] })) },
});

/** Of a file's limits in bytes and in entries, the share that its history may take. */
const MOST_HISTORY = { characters: MAX_FILE_BYTES / 2, turns: 5000 };

/** However long a game has gone on, its file can be imported. */
function earliestThatFit(history: readonly Leaf[]): Leaf[] {
  let room = MOST_HISTORY.characters;
  return history.slice(0, MOST_HISTORY.turns).filter((leaf) => {
    room -= JSON.stringify(leaf).length;
    return room >= 0;
  });
}

export const fileOf = (table: Table, history: readonly Leaf[] = []): GameFile => ({
  type: MARKER,
  format: SAVE_FORMAT,
  ...withoutSteps(withoutAccess(table)),
  history: earliestThatFit(history),
});
