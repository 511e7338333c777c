import { WARNING_XP } from "../../content/basics.ts";
import { addAll, covers, sum } from "../../kernel/counts.ts";
import { distance } from "../../kernel/hex.ts";
import type { Terms } from "../../model/dealings.ts";
import type { View } from "../../model/game.ts";
import { leaveFor, truceBetween } from "../../rules/diplomacy/pacts.ts";
import { waresAt } from "../../rules/trade/escrow.ts";
import { movesGoods } from "../../rules/trade/offers.ts";
import { partyOf, peopleIn } from "../../rules/tribe/people.ts";
import { ANIMALS, type Wares } from "../../vocabulary/goods.ts";
import { grazingRoom, turnsLeft } from "../household.ts";
import type { Outlook } from "../outlook.ts";
import { priceOf } from "../worth.ts";
import { isEnemy, isFriend, regardFor } from "./regard.ts";
import { FEWEST_RAIDERS, threatsTo } from "./threats.ts";

/** What a rival's terms are worth, in the scale of `PRICES`. */

/** A plan looks only a few turns ahead, so a bargain at plain prices counts for something too, up to a point. */
const MOST_FOR_A_BARGAIN = 3;
/** A rival who is about to win has to pay this share more. */
const LEADERS_PREMIUM = 0.25;
/** The share of the price that each point of regard takes off. It is a share, so that no gift buys more than it gave. */
const FAVOUR = { perPoint: 0.04, most: 0.15, least: -0.6 };
/** For each turn of truce. */
const TRUCE = { friend: 0.7, enemy: -0.5, leader: -0.3 };
/** Keeping off a band that is at the gate, for each of its people; and calling off a raid of its own. */
const STAYED_RAID = { perRaider: 1.5, own: -25 };
const MARCHING_ON = 3;
const LEAVE = { lodging: 0.8, hosting: -0.3, hostingAnEnemy: -20 };

const isLeader = ({ board }: View, seat: number): boolean => (board.standings[seat]?.xp ?? 0) >= WARNING_XP;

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
  const favour = Math.max(FAVOUR.least, Math.min(FAVOUR.most, regardFor(view, seat) * FAVOUR.perPoint));
  const discount = favour - (isLeader(view, seat) ? LEADERS_PREMIUM : 0);
  // Netted, so that a good on both sides of an offer is not counted twice.
  const net = addAll({ ...got }, given, -1);
  return demand.worthOfAll(net) + discount * (discount > 0 ? Math.min(priceOf(got), priceOf(given)) : priceOf(given));
}

function isMarchingOn({ me, atlas }: View, seat: number): boolean {
  const towns = atlas.settlements.filter((town) => town.seat === seat);
  return me.parties.some(
    ({ raid, march, units }) =>
      raid?.seat === seat ||
      (march && peopleIn(units) >= FEWEST_RAIDERS && towns.some(({ hex }) => distance(hex, march.to) <= MARCHING_ON)),
  );
}

export function truceWorth({ view, mind }: Outlook, seat: number, turns: number): number {
  const { board } = view;
  const agreed = Math.max(0, (truceBetween(board, view.seat, seat)?.until ?? 0) - board.turn - 1);
  const more = Math.max(0, Math.min(turns, turnsLeft(view)) - agreed);
  if (turns === 0 || more === 0) return 0;
  const isWarlike = mind.peace < 0;
  const perTurn =
    mind.peace +
    (isFriend(view, seat) ? TRUCE.friend : 0) +
    (isEnemy(view, seat) ? TRUCE.enemy : 0) +
    (isWarlike && isLeader(view, seat) ? TRUCE.leader : 0);
  const raiders = sum(threatsTo(view), (band) => (band.seat === seat ? peopleIn(band.units) : 0));
  const forgone = isWarlike && isMarchingOn(view, seat) ? STAYED_RAID.own : 0;
  return more * perTurn + raiders * STAYED_RAID.perRaider + forgone;
}

/** `leave` is as the rival sees it. */
function leaveWorth({ view, mind }: Outlook, seat: number, leave: Terms["leave"]): number {
  const isGuest = (leave === "given" || leave === "mutual") && !leaveFor(view.board, seat, view.seat);
  const isHost = leave === "asked" || leave === "mutual";
  const hosting = isEnemy(view, seat) ? LEAVE.hostingAnEnemy : LEAVE.hosting + mind.peace + regardFor(view, seat) / 10;
  // An open gate is never worth paying for.
  return (isGuest ? LEAVE.lodging * mind.daring : 0) + (isHost ? Math.min(0, hosting) : 0);
}

/** Terms are worth taking at 0 or more. */
export function worthOfTerms(outlook: Outlook, seat: number, terms: Terms): number {
  const { give, want, truce, leave } = terms;
  const bargain = Math.min(MOST_FOR_A_BARGAIN, priceOf(give) - priceOf(want));
  const goods = movesGoods(terms) ? gainFromTrade(outlook, seat, give, want) + bargain : 0;
  return goods + truceWorth(outlook, seat, truce) + leaveWorth(outlook, seat, leave);
}
