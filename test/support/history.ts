import { playSeat, settleTurn } from "../../shared/ai/table.ts";
import { seatsToPlay } from "../../shared/engine/close-turn.ts";
import { firstLeaves, leafBetween } from "../../shared/fable/history.ts";
import type { Game } from "../../shared/model/game.ts";

export const endingAt = (game: Game, lastTurn: number): Game => ({
  ...game,
  world: { ...game.world, board: { ...game.world.board, lastTurn } },
});

/** Lets the AI play every seat to the end. `games` holds the game as each leaf left it. */
export function playOut(start: Game) {
  const [games, leaves] = [[start], firstLeaves(start)];
  let [game, last] = [start, null];
  while (!game.world.board.outcome) {
    const next = settleTurn(seatsToPlay(game).reduce((played, seat) => playSeat(played, seat), game));
    const { leaf, scene } = leafBetween(game, next, last);
    games.push(next);
    leaves.push(leaf);
    [game, last] = [next, scene];
  }
  return { game, games, leaves };
}
