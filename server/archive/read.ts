import * as z from "zod";
import { closeTurn, isReadyToClose, seatsToPlay } from "../../shared/engine/close-turn.ts";
import { timeOut } from "../../shared/engine/time-out.ts";
import { viewFor } from "../../shared/engine/view.ts";
import type { Game } from "../../shared/model/game.ts";
import { BadFile, oneLine } from "../../shared/rules/npc/fultimator/field.ts";
import { parseJson } from "../../shared/rules/npc/fultimator/json.ts";
import { MIGRATIONS, SAVE_FORMAT, type StoredGame } from "../../shared/saves/format.ts";
import { FILE_TOO_LARGE, MAX_FILE_BYTES } from "../../shared/saves/game-file.ts";
import { withHall } from "../hall/hall.ts";
import { damaged } from "./fields.ts";
import { MARKER, type TableWithHistory, withoutAccess } from "./file.ts";
import { asGameFile } from "./shape.ts";
import { checkSizes } from "./sizes.ts";
import { checkGame } from "./sound-game.ts";
import { checkHall } from "./sound-hall.ts";
import { checkHistory } from "./sound-history.ts";

const head = z.looseObject({ type: z.literal(MARKER) });

function migrated(game: unknown, format: number): unknown {
  try {
    return game && MIGRATIONS.slice(format - 1).reduce((older, migrate) => migrate(older), game as StoredGame);
  } catch {
    throw damaged(["game"], `is not a whole game of format ${format}`);
  }
}

/** Plays a turn and throws it away, so that what no check foresaw fails here and not on the server's main thread. */
function rehearse(start: Game): void {
  try {
    const played = seatsToPlay(start).reduce(timeOut, start);
    for (const game of [start, isReadyToClose(played) ? closeTurn(played) : played])
      for (const seat of game.sections.keys()) viewFor(game, seat);
  } catch (error) {
    throw damaged(["game"], `its turn cannot be played (${oneLine(String(error))})`);
  }
}

/** Trusts nothing in the file. It throws a `BadFile`, whose message follows the file's name. It is slow: see `Inspector`. */
export function readGameFile(bytes: Uint8Array): TableWithHistory {
  if (bytes.length > MAX_FILE_BYTES) throw new BadFile(FILE_TOO_LARGE);
  const { data: stored } = head.safeParse(parseJson(bytes, { values: 0 }));
  if (!stored) throw new BadFile(`is not a World's Fable game: it has no "type": "${MARKER}"`);
  const { data: format } = z.int().min(1).safeParse(stored.format);
  if (!format) throw damaged(["format"], "must be a whole number from 1");
  if (format > SAVE_FORMAT)
    throw new BadFile(
      `was saved by a newer version of World's Fable, in format ${format}. This one reads up to format ${SAVE_FORMAT}: update it`,
    );
  const file = { ...stored, game: migrated(stored.game, format) };
  checkSizes(file, []);
  const { hall, game, chat, history } = asGameFile(file, []);
  if (game) checkGame(game);
  checkHall({ hall, game, chat });
  checkHistory(history, game);
  if (game) rehearse(game);
  const table = withoutAccess({ hall, game, chat });
  // Its deadlines have long passed. The timer starts afresh when somebody opens the game.
  const isAsleep = game !== null && hall.pace.turnSeconds !== null;
  const clock = { ...hall.clock, turnEndsAt: null, isAsleep, prompts: [], gmUntil: null };
  return { ...withHall(table, { clock, clockTurn: game?.world.board.turn ?? 0, isListed: false }), history };
}
