import type { Offer } from "../../model/dealings.ts";
import type { View } from "../../model/game.ts";
import { check } from "../../rules/commands.ts";
import { isGift, movesGoods } from "../../rules/trade/offers.ts";
import type { Outlook } from "../outlook.ts";
import { type Adviser, ifLegal } from "../steps/step.ts";
import { worthOfTerms } from "./terms.ts";

export const nextOffer = ({ offers, me }: View): Offer | undefined =>
  offers.find(({ from, id }) => !me.thisTurn.replies.some((reply) => reply.from === from && reply.offer === id));

export const isAcceptable = (outlook: Outlook, offer: Offer): boolean =>
  check(outlook.view, { type: "reply", from: offer.from, offer: offer.id, accept: true }).ok &&
  (isGift(offer) || worthOfTerms(outlook, offer.from, offer) >= 0);

export const adviseReply: Adviser = (outlook) => {
  const offer = nextOffer(outlook.view);
  if (!offer) return null;
  const accept = isAcceptable(outlook, offer);
  const isPact = !movesGoods(offer);
  const command = { type: "reply", from: offer.from, offer: offer.id, accept } as const;
  return ifLegal(outlook.view, command, { kind: "offer", accept, isPact });
};
