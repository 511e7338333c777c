import { tell } from "../engine/fate.ts";
import type { Hex } from "../kernel/hex.ts";
import type { Game } from "../model/game.ts";
import { GM_LIMITS, type GmGame, type Word } from "../model/gm.ts";
import { allow, type Result, refuse } from "../model/result.ts";

export interface Act {
  /** A sentence for the GM's log, which no god sees. */
  text: string;
  hex?: Hex;
  /** What each god that it touches is told. */
  told?: readonly (readonly [seat: number, word: Word])[];
  /** Gods who learn of it in another way. */
  heardBy?: readonly number[];
}

/** Logs an act of the GM's, and tells the gods that it touches. */
export function record(start: GmGame, { text, hex, told = [], heardBy = [] }: Act): GmGame {
  const game = told.reduce((next, [seat, word]) => tell(next, seat, word), start);
  const { log } = game.gm;
  const seats = [...new Set([...told.map(([seat]) => seat), ...heardBy])];
  const act = { id: (log.at(-1)?.id ?? 0) + 1, turn: game.world.board.turn, text, hex: hex ?? null, seats };
  return { ...game, gm: { ...game.gm, log: [...log, act].slice(-GM_LIMITS.log) } };
}

export const toEach = (seats: readonly number[], word: Word): NonNullable<Act["told"]> =>
  seats.map((seat) => [seat, word]);

export const godsNamed = ({ world }: Game, seats: readonly number[]): string =>
  seats.map((seat) => world.board.standings[seat]?.name).join(", ");

export const livingSeats = ({ sections }: Game): number[] => sections.flatMap(({ god }, seat) => (god.out ? [] : seat));

/** Each seat once, if all of them are still in the game. */
export function checkSeats(game: Game, seats: readonly number[] | "all"): Result<number[]> {
  const living = livingSeats(game);
  if (seats === "all") return allow(living);
  return seats.every((seat) => living.includes(seat))
    ? allow([...new Set(seats)])
    : refuse("noSuch", "god in the game");
}
