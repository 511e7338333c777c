import { totalOf } from "../../kernel/counts.ts";
import type { Offer, Reply } from "../../model/dealings.ts";
import type { Draft } from "../../model/game.ts";
import { remember } from "../diplomacy/memory.ts";
import { pactsIn, withPact } from "../diplomacy/pacts.ts";
import { giveWares, lapse, returnEscrow } from "../trade/escrow.ts";
import { carrierTo, counterTo, isGift } from "../trade/offers.ts";
import { type Closing, proclaim } from "./closing.ts";

export function deliverTrades(closing: Closing): void {
  const { drafts, turn } = closing;
  for (const taker of drafts) for (const reply of taker.me.thisTurn.replies) settleReply(closing, taker, reply);
  for (const maker of drafts) {
    for (const offer of [...maker.me.offers]) {
      const taker = drafts[offer.to];
      const carrier = taker && !taker.me.out && isGift(offer) ? carrierTo(taker, offer.from) : null;
      if (taker && carrier?.ok) strikeDeal(closing, maker, taker, offer, carrier.value);
      else if (offer.lastTurn <= turn || taker?.me.out) lapse(maker.me, offer);
    }
  }
}

function settleReply(closing: Closing, taker: Draft, reply: Reply): void {
  const maker = closing.drafts[reply.from];
  const offer = maker?.me.offers.find(({ id }) => id === reply.offer);
  if (!maker || !offer) {
    giveWares(taker.me, reply.party, reply.escrow);
    if (reply.accepted) taker.me.journal.push({ kind: "offerEnded", seat: reply.from, how: "lapsed" });
  } else if (reply.accepted) strikeDeal(closing, maker, taker, offer, reply.party);
  else {
    returnEscrow(maker.me, offer);
    const isCountered = counterTo(taker.me.offers, offer);
    maker.me.journal.push({ kind: "offerEnded", seat: taker.seat, how: isCountered ? "countered" : "declined" });
  }
}

function strikeDeal(closing: Closing, maker: Draft, taker: Draft, offer: Offer, takersCarrier: number | null): void {
  const { turn } = closing;
  maker.me.offers = maker.me.offers.filter((open) => open !== offer);
  for (const [{ me }, { seat }, carrier, gave, got] of [
    [maker, taker, offer.party, offer.give, offer.want],
    [taker, maker, takersCarrier, offer.want, offer.give],
  ] as const) {
    giveWares(me, carrier, got);
    if (totalOf(gave) + totalOf(got) > 0) me.journal.push({ kind: "traded", seat, gave, got });
    if (totalOf(got) > 0) remember(me, { seat, turn, kind: totalOf(gave) > 0 ? "trade" : "gift", size: totalOf(got) });
    if (pactsIn(offer, turn).length > 0) remember(me, { seat, turn, kind: "pact", size: 0 });
  }
  for (const pact of pactsIn(offer, turn)) {
    closing.board.pacts = withPact(closing.board, pact);
    proclaim(closing, { kind: "pact", pact });
  }
}
