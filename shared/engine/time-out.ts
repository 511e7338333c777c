import { defaultAnswer } from "../advice/answers.ts";
import type { Game, View } from "../model/game.ts";
import type { Command } from "../rules/commands.ts";
import { applyCommand } from "./apply.ts";
import { seatsToPlay } from "./close-turn.ts";
import { viewFor } from "./view.ts";

/** The default answer, unless that would spend Power or lead an absent god's people deeper into danger. */
function absentAnswer(view: View): string {
  const { question, adventure } = view.me;
  if (question?.kind === "ford" || question?.kind === "hardship") return "accept";
  if (question?.kind === "fight") return "auto";
  return question?.kind === "conflict" && adventure?.result ? "done" : defaultAnswer(view);
}

/** Ends a god's turn on standing orders when their time has run out. It never closes the turn. */
export function timeOut(start: Game, seat: number): Game {
  let game = start;
  while (seatsToPlay(game).includes(seat)) {
    const view = viewFor(game, seat);
    const command: Command = view.me.question ? { type: "answer", choice: absentAnswer(view) } : { type: "endTurn" };
    const result = applyCommand(game, seat, command);
    if (!result.ok) throw new Error(`Seat ${seat} cannot be timed out: ${result.message}`);
    game = result.value;
  }
  return game;
}
