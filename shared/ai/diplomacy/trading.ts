import { isEnemy } from "../../advice/dealings/regard.ts";
import { gainFromTrade } from "../../advice/dealings/terms.ts";
import { FEWEST_RAIDERS } from "../../advice/dealings/threats.ts";
import type { Outlook } from "../../advice/outlook.ts";
import { firstOf } from "../../advice/steps/step.ts";
import { PRICES } from "../../advice/worth.ts";
import { best } from "../../kernel/counts.ts";
import { pick } from "../../kernel/random.ts";
import type { Briefing, View } from "../../model/game.ts";
import { waresAt } from "../../rules/trade/escrow.ts";
import { partyOf, peopleIn } from "../../rules/tribe/people.ts";
import { RESOURCES, type Resource } from "../../vocabulary/goods.ts";
import { attempt, type Move, type Tactic } from "../tactic.ts";
import { whimOf } from "../whims.ts";
import { isInTalks } from "./talks.ts";

/** An offer stands for two turns and a pause follows it, so a neighbour hears from the AI once in four at most. */
const OFFERING_PERIOD = 2;
const LOT = { least: 2, most: 6 };
/** It asks a little less than it gives, at plain prices, so that a rival has reason to agree. */
const ASKING_SHARE = 0.7;
/** A passing traveller has little to pay with. */
const TRAVELLERS_MEANS = 2;
/** Only what any rival is likely to have. */
const ASKED_FOR: readonly Resource[] = ["food", "wood", "stone"];
/** It picks among offers nearly as good as its best, so that a refusal is not met with the same terms for ever. */
const NEARLY_AS_GOOD = 0.6;

/** What it will give away for a neighbour's good opinion, when no deal would profit it. */
const GOODWILL = 1;

type Contact = Briefing["contacts"][number];

function isTimeToOffer(view: View, contact: Contact): boolean {
  const { me, board, briefing, seat } = view;
  const hasJustTraded = briefing.report.some((event) => event.kind === "traded" && event.seat === contact.seat);
  if (hasJustTraded || isInTalks(view, contact.seat) || isEnemy(view, contact.seat)) return false;
  if (me.parties.some(({ raid }) => raid?.seat === contact.seat)) return false;
  // An offer would keep a whole band waiting for its answer.
  if (peopleIn(partyOf(me, contact.party)?.units ?? {}) >= FEWEST_RAIDERS) return false;
  // A traveller may be gone tomorrow, so it speaks at once.
  return contact.party !== null || (board.turn + seat) % OFFERING_PERIOD === 0;
}

function offerTo(outlook: Outlook, contact: Contact): Move | null {
  const { view } = outlook;
  const held = waresAt(view.me, contact.party);
  const isVisiting = view.atlas.settlements.some(({ seat }) => seat === contact.seat) && contact.party !== null;
  const mostAsked = isVisiting ? LOT.most : TRAVELLERS_MEANS;
  const deals = RESOURCES.flatMap((spare) =>
    ASKED_FOR.flatMap((needed) => {
      const matching = Math.ceil((mostAsked * PRICES[needed]) / PRICES[spare] / ASKING_SHARE);
      const amount = Math.min(LOT.most, matching, (held[spare] ?? 0) - 1);
      if (needed === spare || amount < LOT.least) return [];
      const asked = Math.max(1, Math.floor((amount * PRICES[spare] * ASKING_SHARE) / PRICES[needed]));
      const [give, want] = [{ [spare]: amount }, { [needed]: asked }];
      return { give, want, gain: gainFromTrade(outlook, contact.seat, want, give) + GOODWILL };
    }),
  );
  const top = best(deals, ({ gain }) => gain)?.gain ?? 0;
  const deal = pick(
    whimOf(view, "offer"),
    deals.filter(({ gain }) => gain > 0 && gain >= top * NEARLY_AS_GOOD),
  );
  return deal ? attempt(view, { type: "offer", to: contact.seat, give: deal.give, want: deal.want }) : null;
}

export const makeOffer: Tactic = (outlook) =>
  firstOf(outlook.view.briefing.contacts, (contact) =>
    isTimeToOffer(outlook.view, contact) ? offerTo(outlook, contact) : null,
  );
