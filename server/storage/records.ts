import { randomBytes } from "node:crypto";
import { type Game, isOver } from "../../shared/model/game.ts";
import { SAVE_FORMAT } from "../../shared/saves/format.ts";
import { changedParts } from "../../shared/saves/parts.ts";
import type { Change, Heading, LoggedCommand, NewGame, SeatSummary } from "./store.ts";

/** Turns games into what a store keeps. */

export const newGameRecord = (game: Game, guests: NewGame["guests"]): NewGame => ({
  gameId: randomBytes(8).toString("hex"),
  at: Date.now(),
  heading: headingOf(game),
  parts: changedParts(null, game),
  guests,
});

/** `saved` is what the store holds now, or null if that must all be replaced. */
export const changeRecord = (gameId: string, saved: Game | null, game: Game, command: LoggedCommand): Change => ({
  gameId,
  command,
  parts: changedParts(saved, game),
  heading: game.world === saved?.world ? null : headingOf(game),
  reports:
    game.world.board.turn > command.turn ? JSON.stringify(game.world.briefings.map(({ report }) => report)) : null,
});

function headingOf({ world: { board, setup } }: Game): Heading {
  const { standings, outcome } = board;
  const turn = outcome && isOver(board) ? outcome.turn : board.turn;
  const summaries = standings.map(({ name, race, banner, colour, age, xp, out }, seat): SeatSummary => {
    const result = out || outcome ? (!out && outcome?.winner === seat ? "won" : "lost") : null;
    return {
      name,
      race,
      banner,
      colour,
      turn,
      age,
      xp,
      gods: standings.length,
      rules: setup.rules,
      size: setup.size,
      result,
    };
  });
  return { format: SAVE_FORMAT, summaries };
}
