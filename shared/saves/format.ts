import { toFormat2 } from "./to-format-2.ts";

/** A game in any format, past or present. */
export interface StoredGame {
  world: unknown;
  sections: readonly unknown[];
  joints: unknown;
  gm: unknown;
}

export type Migration = (game: StoredGame) => StoredGame;

/**
 * The entry at index N turns format N + 1 into format N + 2. To change the shape of a game or retire content,
 * add an entry here and freeze a new fixture with `npm run fixture`. Never edit an entry that has been released.
 */
export const MIGRATIONS: readonly Migration[] = [toFormat2];

export const SAVE_FORMAT = MIGRATIONS.length + 1;
