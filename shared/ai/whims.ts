import { type Random, streamFor } from "../kernel/random.ts";
import type { View } from "../model/game.ts";

/** The AI's own luck. It is keyed on what the seat can see, so it tells nothing of the real dice. */
export const whimOf = ({ seat, board, me }: View, about: string, turn = board.turn): Random =>
  streamFor("whim", about, seat, turn, me.race, me.settlements[0]?.hex ?? 0);
