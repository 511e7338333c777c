import { giveWares } from "../trade/escrow.ts";
import { returnEscrow } from "../trade/offers.ts";
import type { Closing } from "./closing.ts";

export function deliverTrades({ drafts, turn }: Closing): void {
  for (const { me, seat } of drafts) {
    for (const reply of me.thisTurn.replies) {
      const rival = drafts[reply.from]?.me;
      const offer = rival?.offers.find(({ id }) => id === reply.offer);
      if (!rival || !offer) {
        giveWares(me, reply.party, reply.escrow);
        if (reply.accepted) me.journal.push({ kind: "offerEnded", seat: reply.from, how: "withdrawn" });
      } else if (reply.accepted) {
        rival.offers = rival.offers.filter((open) => open !== offer);
        giveWares(me, reply.party, offer.give);
        giveWares(rival, offer.party, reply.escrow);
        me.journal.push({ kind: "traded", seat: reply.from, gave: reply.escrow, got: offer.give });
        rival.journal.push({ kind: "traded", seat, gave: offer.give, got: reply.escrow });
      } else {
        returnEscrow(rival, offer);
        rival.journal.push({ kind: "offerEnded", seat, how: "declined" });
      }
    }
  }
  for (const { me } of drafts) {
    for (const offer of me.offers.filter(({ lastTurn }) => lastTurn <= turn)) {
      returnEscrow(me, offer);
      me.journal.push({ kind: "offerEnded", seat: offer.to, how: "lapsed" });
    }
  }
}
