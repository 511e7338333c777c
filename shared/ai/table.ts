import { applyCommand } from "../engine/apply.ts";
import { closeTurn, isReadyToClose, seatsToPlay } from "../engine/close-turn.ts";
import { viewFor } from "../engine/view.ts";
import type { Game, View } from "../model/game.ts";
import type { Refusal } from "../model/result.ts";
import type { Command } from "../rules/commands.ts";
import { answersTo } from "../rules/turn/answer.ts";
import { playTurn, type Script } from "./turn.ts";

export interface AiMove {
  seat: number;
  command: Command;
  /** Always a fault in the AI. */
  refusal: Refusal | null;
  /** Set on the first plain command after the AI threw or ran on too long. Always a fault too. */
  error?: unknown;
}

/** Several times the longest honest turn. */
const MOST_COMMANDS = 400;

/** Ends the turn on standing orders, with no judgement that could fail. */
function* endPlainly(start: View): Script {
  let view = start;
  for (;;) {
    const [first = "accept"] = answersTo(view);
    view = yield view.me.question ? { type: "answer", choice: first } : { type: "endTurn" };
  }
}

/** The last resort: one people leaves, so that everyone else's game goes on. */
function* giveUp(): Script {
  yield { type: "resign" };
}

/** Plays one seat's whole turn from its own view. Whatever goes wrong, the turn ends. */
export function playSeat(start: Game, seat: number, onMove?: (move: AiMove) => void): Game {
  return playSeatBy(playTurn, start, seat, onMove);
}

/** The same, by any script. */
export function playSeatBy(
  judgement: (view: View) => Script,
  start: Game,
  seat: number,
  onMove?: (move: AiMove) => void,
): Game {
  let game = start;
  let fault: Pick<AiMove, "error"> = {};
  const isPlaying = () => seatsToPlay(game).includes(seat);

  const follow = (script: Script) => {
    for (let sent = 0; isPlaying(); sent++) {
      if (sent === MOST_COMMANDS) throw new Error(`Seat ${seat} did not finish its turn`);
      const { value: command, done } = script.next(viewFor(game, seat));
      if (done) return;
      const result = applyCommand(game, seat, command);
      onMove?.({ seat, command, refusal: result.ok ? null : result, ...fault });
      fault = {};
      if (!result.ok) return;
      game = result.value;
    }
  };

  for (const script of [judgement, endPlainly, giveUp]) {
    if (!isPlaying()) break;
    try {
      follow(script(viewFor(game, seat)));
    } catch (error) {
      fault = { error };
    }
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
