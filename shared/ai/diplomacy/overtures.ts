import { isEnemy, regardFor } from "../../advice/dealings/regard.ts";
import { gainFromTrade, truceWorth } from "../../advice/dealings/terms.ts";
import { threatsTo } from "../../advice/dealings/threats.ts";
import type { Outlook } from "../../advice/outlook.ts";
import { firstOf } from "../../advice/steps/step.ts";
import { PRICES } from "../../advice/worth.ts";
import { best } from "../../kernel/counts.ts";
import { distanceToNearest } from "../../kernel/hex.ts";
import type { Terms } from "../../model/dealings.ts";
import type { View } from "../../model/game.ts";
import { leaveFor, truceBetween } from "../../rules/diplomacy/pacts.ts";
import { partyOf, soldiersIn } from "../../rules/tribe/people.ts";
import { homeHexes } from "../../rules/tribe/stores.ts";
import { RESOURCES, type Wares } from "../../vocabulary/goods.ts";
import { attempt, type Tactic } from "../tactic.ts";
import { isInTalks } from "./talks.ts";

/** Offers of peace, leave and gifts, and demands for tribute. */

/** With no cause for it, a rival hears an overture once in this many turns. */
const PERIOD = 14;
const TRUCE_TURNS = 8;
/** A truce that is worth less is not worth a rival's time. */
const LEAST_TRUCE_WORTH = 1.5;
const NEIGHBOURHOOD = 11;
const PRESENT = 4;
/** A gift is given only out of what nothing else needs. */
const MOST_GIFT_COST = 2.5;
const TRIBUTE = { soldiers: 3, want: { food: 5 } };

type Overture = (outlook: Outlook, rival: number) => Partial<Terms> | null;

const isDue = ({ board, seat }: View, rival: number, period = PERIOD): boolean =>
  (board.turn + 3 * seat + 5 * rival) % period === 0;

const isNeighbour = ({ atlas, me }: View, rival: number): boolean =>
  atlas.settlements.some(({ seat, hex }) => seat === rival && distanceToNearest(hex, homeHexes(me)) <= NEIGHBOURHOOD);

const contactWith = ({ briefing }: View, rival: number) => briefing.contacts.find(({ seat }) => seat === rival);

/** The present that it would miss least, if there is one that it would hardly miss. */
function presentFor(outlook: Outlook, rival: number): Wares | null {
  if (!contactWith(outlook.view, rival)) return null;
  const presents = RESOURCES.map((good) => ({ [good]: Math.round(PRESENT / PRICES[good]) }));
  const gainOf = (wares: Wares) => gainFromTrade(outlook, rival, {}, wares);
  const present = best(presents, gainOf);
  return present && gainOf(present) >= -MOST_GIFT_COST ? present : null;
}

const seekPeace: Overture = (outlook, rival) => {
  const { view, mind } = outlook;
  if (mind.peace < 0 || truceBetween(view.board, view.seat, rival)) return null;
  const isThreatened = threatsTo(view).some(({ seat }) => seat === rival);
  if (!isThreatened && !(isDue(view, rival) && isNeighbour(view, rival))) return null;
  if (truceWorth(outlook, rival, TRUCE_TURNS) < LEAST_TRUCE_WORTH) return null;
  return { truce: TRUCE_TURNS, give: (isThreatened && presentFor(outlook, rival)) || {} };
};

const seekLodging: Overture = ({ view, mind }, rival) => {
  if (mind.daring <= 1 || !isDue(view, rival) || !isNeighbour(view, rival) || isEnemy(view, rival)) return null;
  return leaveFor(view.board, rival, view.seat) ? null : { leave: "mutual" };
};

/** One who has soldiers at a rival's door, and is not about to use them, offers to keep it that way. */
const demandTribute: Overture = ({ view, mind }, rival) => {
  const { me, board, seat } = view;
  const contact = contactWith(view, rival);
  if (mind.peace >= 0 || !contact || truceBetween(board, seat, rival) || !isDue(view, rival, 2)) return null;
  if (me.parties.some(({ raid }) => raid?.seat === rival)) return null;
  const band = partyOf(me, contact.party) ?? me.parties[0];
  return band && soldiersIn(band.units) >= TRIBUTE.soldiers ? { truce: TRUCE_TURNS, want: TRIBUTE.want } : null;
};

/** A gift is answered with a gift. It is never the larger, so nobody profits by passing goods to and fro. */
const returnGift: Overture = (outlook, rival) => {
  const { view, mind } = outlook;
  const isOwed = view.me.dealings.some(
    ({ seat, kind, size, turn }) => seat === rival && kind === "gift" && size > PRESENT && turn === view.board.turn - 1,
  );
  const give = isOwed && mind.peace >= 0 && regardFor(view, rival) > 0 && presentFor(outlook, rival);
  return give ? { give } : null;
};

const OVERTURES = [returnGift, demandTribute, seekPeace, seekLodging];

export const makeOverture: Tactic = (outlook) => {
  const { view } = outlook;
  if (view.me.settlements.length === 0) return null;
  return firstOf(view.board.standings.keys(), (rival) => {
    if (rival === view.seat || isInTalks(view, rival)) return null;
    const terms = firstOf(OVERTURES, (overture) => overture(outlook, rival));
    return terms && attempt(view, { type: "offer", to: rival, give: {}, want: {}, ...terms });
  });
};
