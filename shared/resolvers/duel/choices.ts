import { denied, granted, type Ruling } from "../../vocabulary/fabula/ruling.ts";
import { type Move, movesOf } from "./moves.ts";
import type { Duel, DuelChoice } from "./types.ts";

const WANTED = {
  act: "It is time to choose a move.",
  defend: "It is time to choose how to meet the blow.",
  power: "It is time to say whether to spend Power.",
};

/** An action comes back as its move. */
export function checkChoice(duel: Duel, choice: DuelChoice): Ruling<Move | null> {
  const { prompt } = duel;
  if (!prompt) return denied("The duel is over.");
  if (prompt.kind !== choice.kind) return denied(WANTED[prompt.kind]);
  if (choice.kind === "power") return granted(null);
  if (choice.fortune && duel.fighters[prompt.side].fortune <= 0) return denied("You have no Fortune to spend.");
  if (choice.kind === "defend") {
    return choice.fortune && !choice.dodge ? denied("Fortune helps only one who dodges.") : granted(null);
  }
  const move = movesOf(duel, prompt.side).find(({ id }) => id === choice.move);
  if (!move) return denied("You have no such move.");
  if (move.reason) return denied(move.reason);
  return choice.fortune && !move.blow ? denied("That move has no roll for Fortune to help.") : granted(move);
}

export function openChoices(duel: Duel): DuelChoice[] {
  if (!duel.prompt) return [];
  const moves = movesOf(duel, duel.prompt.side);
  return [false, true]
    .flatMap((fortune): DuelChoice[] => [
      ...moves.map(({ id }): DuelChoice => ({ kind: "act", move: id, fortune })),
      { kind: "defend", dodge: false, fortune },
      { kind: "defend", dodge: true, fortune },
      { kind: "power", spend: fortune },
    ])
    .filter((choice) => checkChoice(duel, choice).ok);
}
