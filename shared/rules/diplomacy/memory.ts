import { TRUST_TURNS } from "../../content/basics.ts";
import type { Dealing } from "../../model/dealings.ts";
import type { Board } from "../../model/game.ts";
import type { God } from "../../model/god.ts";
import { leaveFor } from "./pacts.ts";

const REMEMBERED = 24;

export function remember(god: God, dealing: Dealing): void {
  god.dealings = [...god.dealings, dealing].slice(-REMEMBERED);
}

/** A raid is a betrayal when the raider is a guest, or has only just traded with its victim. */
export function wouldBetray(board: Board, raider: { seat: number; me: God }, victim: number): boolean {
  const isRecentTrade = ({ seat, turn, kind }: Dealing) =>
    seat === victim && kind === "trade" && board.turn - turn <= TRUST_TURNS;
  return leaveFor(board, victim, raider.seat) !== undefined || raider.me.dealings.some(isRecentTrade);
}
