import { LEAVE_TURNS } from "../../content/basics.ts";
import type { Offer, Pact } from "../../model/dealings.ts";
import type { Board } from "../../model/game.ts";

type Pacts = Pick<Board, "pacts">;

export const truceBetween = ({ pacts }: Pacts, one: number, other: number): Pact | undefined =>
  pacts.find(({ kind, seats }) => kind === "truce" && seats.includes(one) && seats.includes(other));

export const leaveFor = ({ pacts }: Pacts, host: number, guest: number): Pact | undefined =>
  pacts.find(({ kind, seats }) => kind === "leave" && seats[0] === host && seats[1] === guest);

/** The gods into whose settlements this one's parties may walk. */
export const hostsOf = ({ pacts }: Pacts, guest: number): number[] =>
  pacts.flatMap(({ kind, seats }) => (kind === "leave" && seats[1] === guest ? seats[0] : []));

/** The pacts that an offer makes if it is agreed at the close of `turn`. */
export function pactsIn({ from, to, truce, leave }: Offer, turn: number): Pact[] {
  const pacts: Pact[] = truce > 0 ? [{ kind: "truce", seats: [from, to], until: turn + 1 + truce }] : [];
  const until = turn + 1 + LEAVE_TURNS;
  if (leave === "given" || leave === "mutual") pacts.push({ kind: "leave", seats: [from, to], until });
  if (leave === "asked" || leave === "mutual") pacts.push({ kind: "leave", seats: [to, from], until });
  return pacts;
}

/** A second pact of one kind between two gods can lengthen the first, and never cut it short. */
export function withPact(board: Pacts, pact: Pact): Pact[] {
  const old = (pact.kind === "truce" ? truceBetween : leaveFor)(board, ...pact.seats);
  return [...board.pacts.filter((other) => other !== old), { ...pact, until: Math.max(pact.until, old?.until ?? 0) }];
}
