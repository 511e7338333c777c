import { WARNING_XP } from "../../content/basics.ts";
import { addAll, covers } from "../../kernel/counts.ts";
import type { Offer } from "../../model/god.ts";
import { check } from "../../rules/commands.ts";
import { waresAt } from "../../rules/trade/escrow.ts";
import { partyOf } from "../../rules/tribe/people.ts";
import type { Wares } from "../../vocabulary/goods.ts";
import { grazingRoom } from "../household.ts";
import type { Outlook } from "../outlook.ts";
import { priceOf } from "../worth.ts";
import { type Adviser, ifLegal } from "./step.ts";

/** However badly a people needs something, it will not pay more than this many times its plain price. */
const MOST_MARKUP = 1.5;
/** A rival who is about to win has to pay this many times over. */
const LEADERS_PREMIUM = 1.5;

/** What a people gains by an exchange with a rival, by its own plan; negative for one that it should not make. */
export function gainFromTrade(outlook: Outlook, seat: number, got: Wares, given: Wares): number {
  const { view } = outlook;
  const carrier = view.briefing.contacts.find((contact) => contact.seat === seat)?.party ?? null;
  const party = partyOf(view.me, carrier);
  const left = addAll(waresAt(view.me, carrier), given, -1);
  const keepsReserve =
    party?.away || covers(left, { food: given.food ? (outlook.reserve.food ?? 0) : 0, wood: given.wood ? 1 : 0 });
  const { dogs = 0, horses = 0, cattle = 0 } = got;
  const animals = dogs + horses + cattle;
  const isBurden = animals > 0 && animals > grazingRoom(view);
  if (!keepsReserve || isBurden || priceOf(given) > priceOf(got) * MOST_MARKUP) return -1;
  const demand = party?.away ? outlook.demandOf(party) : outlook.demand();
  const premium = (view.board.standings[seat]?.xp ?? 0) >= WARNING_XP ? LEADERS_PREMIUM : 1;
  // Netted, so that a good on both sides of an offer cannot be counted twice.
  const net = addAll({ ...got }, given, -1);
  return demand.worthOfAll(net) + demand.worthOfAll(given, -1) * (premium - 1);
}

export const adviseReply: Adviser = (outlook) => {
  const { view } = outlook;
  const isAnswered = ({ from, id }: Offer) =>
    view.me.thisTurn.replies.some((reply) => reply.from === from && reply.offer === id);
  const offer = view.offers.find((open) => !isAnswered(open));
  if (!offer) return null;
  const reply = { type: "reply", from: offer.from, offer: offer.id } as const;
  const accept =
    check(view, { ...reply, accept: true }).ok && gainFromTrade(outlook, offer.from, offer.give, offer.want) > 0;
  return ifLegal(view, { ...reply, accept }, { kind: "offer", accept });
};
