import type { Pact } from "../../model/dealings.ts";
import type { Closing } from "./closing.ts";

/** Ends the pacts that have run their term or lost a side. */
export function endPacts(closing: Closing): void {
  const { drafts, turn } = closing;
  dissolve(closing, ({ seats, until }) => until <= turn + 1 || seats.some((seat) => drafts[seat]?.me.out));
}

/** Both sides are told. */
export function dissolve({ board, drafts }: Closing, isEnded: (pact: Pact) => boolean): void {
  const ended = board.pacts.filter(isEnded);
  for (const pact of ended) for (const seat of pact.seats) drafts[seat]?.me.journal.push({ kind: "pactEnded", pact });
  if (ended.length > 0) board.pacts = board.pacts.filter((pact) => !ended.includes(pact));
}

export function deliverWords({ drafts }: Closing): void {
  for (const { me, seat } of drafts) {
    for (const { to, line } of me.thisTurn.words) drafts[to]?.me.journal.push({ kind: "spoke", seat, line });
  }
}
