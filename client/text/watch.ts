import type { Outcome } from "../../shared/model/game.ts";
import { ENDING } from "./frame.ts";
import { listOf } from "./words.ts";

export const WATCH = {
  cannotWatch: "You cannot watch this game",
  notStarted: "The gods are still gathering",
  willStart: "This page will follow the game as soon as it starts.",
  watching: (spectators: number) => `${spectators} watching`,
  waitingFor: (names: string[]) => `Waiting for ${listOf(names)}`,
  leave: "Leave",
  ai: "AI",
  hero: (name: string) => `Hero: ${name}`,
  mapHidden: "The map is hidden from spectators in this game, so that nobody can spy for a friend.",
  map: "World map",
  look: "Show",
  lookAt: (name: string) => `Show ${name} on the map`,
  verdict: ({ reason, turn }: Outcome, winner: string) =>
    reason === "abandoned"
      ? `The players' peoples are gone, and the world goes on under ${winner}.`
      : ENDING.reasons[reason](winner, turn),
};
