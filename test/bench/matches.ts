import { playAiGame } from "../../server/cli/simulation.ts";
import { playSeatBy } from "../../shared/ai/table.ts";
import { playTurn } from "../../shared/ai/turn.ts";
import { closeTurn, seatsToPlay } from "../../shared/engine/close-turn.ts";
import { SCRIPTS } from "./scripts.ts";

/** One god in `seat` against three of a level or a script. */
export function playMatch({ seed, seat, one, three }) {
  const script = SCRIPTS[three];
  const ai = [0, 1, 2, 3].map((other) => (other === seat ? one : script ? "hard" : three));
  return playAiGame({ gods: 4, size: "standard", rules: "standard", ai, seed }, (start, onMove) => {
    const play = (game, next) =>
      playSeatBy((view) => playTurn(view, next === seat ? undefined : script), game, next, onMove);
    return closeTurn(seatsToPlay(start).reduce(play, start));
  });
}
