import { playSeat, settleTurn } from "../../shared/ai/table.ts";
import { applyCommand } from "../../shared/engine/apply.ts";
import { seatsToPlay } from "../../shared/engine/close-turn.ts";
import { createGame } from "../../shared/engine/create.ts";
import type { Game } from "../../shared/model/game.ts";
import type { Command } from "../../shared/rules/commands.ts";
import { gameOptionsSchema } from "../../shared/rules/options.ts";

export const SEED = "the-map-seed";
export const SECRET = "5ec2e75ec2e75ec2e75ec2e75ec2e7ff";

export function newGame({ humans = 1, ais = 1, size = "small", seed = SEED } = {}): Game {
  const gods = [...Array(humans).fill({ ai: null }), ...Array(ais).fill({ ai: "normal" })];
  return createGame(gameOptionsSchema.parse({ size, gods }), seed, SECRET);
}

/** The game as the server should leave it after this command. */
export function after(game: Game, seat: number, command: Command): Game {
  const result = applyCommand(game, seat, command);
  if (!result.ok) throw new Error(result.message);
  return settleTurn(result.value);
}

/** Legal at any time in a turn, and its mark is easy to read back. */
export const keepCattle = (cattleKept: number): Command => ({ type: "policy", cattleKept });

export interface Recording {
  start: Game;
  moves: { seat: number; turn: number; command: Command }[];
}

/** What the AI played in four human seats, for sockets to play again. */
export function recordGame(seed: string, size: string, turns = Number.POSITIVE_INFINITY, humans = 4): Recording {
  const moves: Recording["moves"] = [];
  const start = newGame({ humans, ais: 0, size, seed });
  let game = start;
  while (!game.world.board.outcome && game.world.board.turn <= turns) {
    const { turn } = game.world.board;
    const record = ({ seat, command, refusal }) => refusal || moves.push({ seat, turn, command });
    game = settleTurn(seatsToPlay(game).reduce((played, seat) => playSeat(played, seat, record), game));
  }
  return { start, moves };
}
