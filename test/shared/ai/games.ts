import { type AiMove, settleTurn } from "../../../shared/ai/table.ts";
import type { AiLevel } from "../../../shared/content/basics.ts";
import { createGame } from "../../../shared/engine/create.ts";
import { type Game, isOver } from "../../../shared/model/game.ts";
import type { GameOptions } from "../../../shared/rules/options.ts";

export const seats = (...levels: (AiLevel | null)[]) => levels.map((ai) => ({ ai }));

export const newGame = (seed: string, options: Partial<GameOptions> = {}): Game =>
  createGame(
    {
      rules: "standard",
      size: "standard",
      quick: false,
      gods: seats("normal", "normal", "normal", "normal"),
      ...options,
    },
    seed,
    seed,
  );

export const failOnFault = ({ command, refusal, error }: AiMove): void => {
  if (error) throw error;
  if (refusal) throw new Error(`${JSON.stringify(command)} was refused: ${refusal.message}`);
};

/** Plays a game of AI seats to its end, and shows `onTurn` each turn as it opens. */
export function playOut(start: Game, onTurn?: (game: Game) => void): Game {
  let game = start;
  while (!isOver(game.world.board)) {
    game = settleTurn(game, failOnFault);
    onTurn?.(game);
  }
  return game;
}
