import { SAVE_FORMAT } from "../../shared/saves/format.ts";
import { type Table, withHall } from "../hall/hall.ts";

export const MARKER = "worlds-fable-game";

/** A game as one file. `npm run schema` makes schema.json from this type. */
export interface GameFile extends Table {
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

export const fileOf = (table: Table): GameFile => ({
  type: MARKER,
  format: SAVE_FORMAT,
  ...withoutSteps(withoutAccess(table)),
});
