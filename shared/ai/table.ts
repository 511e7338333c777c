import { defaultAnswer } from "../advice/answers.ts";
import { applyCommand } from "../engine/apply.ts";
import { closeTurn, isReadyToClose, seatsToPlay } from "../engine/close-turn.ts";
import { viewFor } from "../engine/view.ts";
import type { Game } from "../model/game.ts";
import type { Refusal } from "../model/result.ts";
import type { Command } from "../rules/commands.ts";

export interface AiMove {
  seat: number;
  command: Command;
  /** Always a fault in the AI. */
  refusal: Refusal | null;
}

/** Plays one seat's whole turn from its own view. */
export function playSeat(start: Game, seat: number, onMove?: (move: AiMove) => void): Game {
  let game = start;
  while (seatsToPlay(game).includes(seat)) {
    const view = viewFor(game, seat);
    const command: Command = view.me.question ? { type: "answer", choice: defaultAnswer(view) } : { type: "endTurn" };
    const result = applyCommand(game, seat, command);
    onMove?.({ seat, command, refusal: result.ok ? null : result });
    if (result.ok) game = result.value;
  }
  return game;
}

/** Once no human is left to play, plays the AI seats and closes the turn. Until then it returns `start` itself. */
export function settleTurn(start: Game, onMove?: (move: AiMove) => void): Game {
  const waiting = seatsToPlay(start);
  if (waiting.some((seat) => start.world.board.standings[seat]?.ai === null)) return start;
  const game = waiting.reduce((played, seat) => playSeat(played, seat, onMove), start);
  return isReadyToClose(game) ? closeTurn(game) : game;
}
