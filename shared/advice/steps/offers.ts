import { WARNING_XP } from "../../content/basics.ts";
import { addAll, covers, sum } from "../../kernel/counts.ts";
import type { Offer } from "../../model/dealings.ts";
import { check } from "../../rules/commands.ts";
import { waresAt } from "../../rules/trade/escrow.ts";
import { partyOf } from "../../rules/tribe/people.ts";
import { ANIMALS, type Wares } from "../../vocabulary/goods.ts";
import { grazingRoom } from "../household.ts";
import type { Outlook } from "../outlook.ts";
import { priceOf } from "../worth.ts";
import { type Adviser, ifLegal } from "./step.ts";

/** A plan looks only a few turns ahead, so a bargain at plain prices counts for something too, up to a point. */
const MOST_FOR_A_BARGAIN = 3;
/** A rival who is about to win has to pay this share more. */
const LEADERS_PREMIUM = 0.25;

/** What an exchange with a rival does for a people's plan; negative for one that it should not make. */
export function gainFromTrade(outlook: Outlook, seat: number, got: Wares, given: Wares): number {
  const { view, reserve } = outlook;
  const carrier = view.briefing.contacts.find((contact) => contact.seat === seat)?.party ?? null;
  const party = partyOf(view.me, carrier);
  const left = addAll(waresAt(view.me, carrier), given, -1);
  const kept = { food: given.food ? (reserve.food ?? 0) : 0, wood: given.wood ? (reserve.wood ?? 0) : 0 };
  const animals = sum(ANIMALS, (animal) => got[animal] ?? 0);
  if ((!party?.away && !covers(left, kept)) || (animals > 0 && animals > grazingRoom(view)))
    return Number.NEGATIVE_INFINITY;
  const demand = party?.away ? outlook.demandOf(party) : outlook.demand();
  const isLeader = (view.board.standings[seat]?.xp ?? 0) >= WARNING_XP;
  // Netted, so that a good on both sides of an offer is not counted twice.
  const net = addAll({ ...got }, given, -1);
  return demand.worthOfAll(net) - (isLeader ? priceOf(given) * LEADERS_PREMIUM : 0);
}

export const adviseReply: Adviser = (outlook) => {
  const { view } = outlook;
  const isAnswered = ({ from, id }: Offer) =>
    view.me.thisTurn.replies.some((reply) => reply.from === from && reply.offer === id);
  const offer = view.offers.find((open) => !isAnswered(open));
  if (!offer) return null;
  const reply = { type: "reply", from: offer.from, offer: offer.id } as const;
  const bargain = Math.min(MOST_FOR_A_BARGAIN, priceOf(offer.give) - priceOf(offer.want));
  const accept =
    check(view, { ...reply, accept: true }).ok &&
    gainFromTrade(outlook, offer.from, offer.give, offer.want) + bargain > 0;
  return ifLegal(view, { ...reply, accept }, { kind: "offer", accept });
};
