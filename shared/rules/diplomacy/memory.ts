import { TRUST_TURNS } from "../../content/basics.ts";
import type { Dealing } from "../../model/dealings.ts";
import type { Board } from "../../model/game.ts";
import type { God } from "../../model/god.ts";
import { leaveFor } from "./pacts.ts";

/** Of each kind from each rival, so that no shower of trifles can wash out a raid. */
const REMEMBERED = 6;

export function remember(god: God, dealing: Dealing): void {
  const alike = god.dealings.filter(({ seat, kind }) => seat === dealing.seat && kind === dealing.kind);
  const sameTurn = alike.find(({ turn }) => turn === dealing.turn);
  const dropped = sameTurn ?? alike.at(-REMEMBERED);
  const size = dealing.size + (sameTurn?.size ?? 0);
  god.dealings = [...god.dealings.filter((past) => past !== dropped), { ...dealing, size }];
}

/** A raid is a betrayal between host and guest, or just after a trade. */
export function wouldBetray(board: Board, raider: { seat: number; me: God }, victim: number): boolean {
  const isRecentTrade = ({ seat, turn, kind }: Dealing) =>
    seat === victim && kind === "trade" && board.turn - turn <= TRUST_TURNS;
  const leave = leaveFor(board, victim, raider.seat) ?? leaveFor(board, raider.seat, victim);
  return leave !== undefined || raider.me.dealings.some(isRecentTrade);
}
