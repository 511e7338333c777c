import { maySeeAll } from "../../shared/fable/unveiling.ts";
import { type Game, isOver, type Outcome } from "../../shared/model/game.ts";
import type { GameOptions } from "../../shared/rules/options.ts";
import { type Table, withHall } from "../hall/hall.ts";
import { Refused } from "../play/refusals.ts";

/** Throws `Refused` unless the game is over. */
export function endOf({ game }: Table): { game: Game; outcome: Outcome } {
  const outcome = game && isOver(game.world.board) && game.world.board.outcome;
  if (!outcome) throw new Refused("This game is still being played. Its replay opens when it is over.");
  return { game, outcome };
}

/** Throws `Refused`, or gives the table as it must be saved before anybody is shown the whole of its history. */
export function unveil(table: Table): Table {
  endOf(table);
  return maySeeAll(table.hall) ? table : withHall(table, { isDisclosed: true });
}

/** A solo game on the same map and among the same gods. Its dice are its own, as no option can set them. */
export function sameWorld({ world }: Game, played: number | null): GameOptions {
  const { standings } = world.board;
  const firstPerson = standings.findIndex(({ ai }) => ai === null);
  const mine = played ?? Math.max(0, firstPerson);
  const gods = standings.map(({ ai, name, race, banner, colour, temperament }, seat) => ({
    ...{ name, race, banner, colour, temperament },
    ai: seat === mine ? null : (ai ?? "normal"),
  }));
  return { ...world.setup, seed: world.seed, gods };
}
