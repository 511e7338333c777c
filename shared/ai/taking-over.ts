import { roughRaidOdds } from "../advice/odds.ts";
import { canMove, fordsSafely } from "../advice/steps/parties.ts";
import { isSettlers } from "../advice/steps/settling.ts";
import { firstOf } from "../advice/steps/step.ts";
import { totalOf } from "../kernel/counts.ts";
import { distanceToNearest } from "../kernel/hex.ts";
import { isSameTarget, quarriesOf } from "../rules/movement/raid.ts";
import { travellersOf } from "../rules/tribe/people.ts";
import { homeHexes } from "../rules/tribe/stores.ts";
import { garrisonOf } from "./plunder.ts";
import { daresToFord } from "./raiding.ts";
import { attempt, type Tactic } from "./tactic.ts";

/** Undoes the standing orders of a seat's last holder that would cost lives or goods. */

/** Further than any errand, quest or raid of the AI's own. */
const FARTHEST_MARCH = 14;
const HOPELESS = 0.3;

export const dismissSteward: Tactic = ({ view }) =>
  view.me.policy.steward ? attempt(view, { type: "policy", steward: false }) : null;

/** For a god who gives no thought to these. */
export const stopFunding: Tactic = ({ view }) =>
  view.me.policy.researchDice > 0 ? attempt(view, { type: "policy", researchDice: 0 }) : null;

export const stopFeasting: Tactic = ({ view }) =>
  view.me.policy.festivities ? attempt(view, { type: "policy", festivities: false }) : null;

/** Goods in the pack of a party that is going nowhere cannot be spent. */
export const dropIdleGoods: Tactic = ({ view }) =>
  firstOf(view.me.parties, (party) =>
    party.away || party.march || totalOf(party.pack) === 0 || isSettlers(view, party)
      ? null
      : attempt(view, { type: "load", party: party.id, pack: {} }),
  );

export const callOffRaid: Tactic = ({ view }) =>
  firstOf(canMove(view) ? view.me.parties : [], ({ id, raid, units }) => {
    const quarry = raid && quarriesOf(view).find(({ target }) => isSameTarget(raid, target));
    const isHopeless = quarry && roughRaidOdds(view, units, quarry, garrisonOf(view, quarry)).win < HOPELESS;
    return isHopeless ? attempt(view, { type: "raid", party: id, target: null }) : null;
  });

/** Halts a party that is bound for the ends of the earth, or for a ford that there is no Power to make safe. */
export const recallStrays: Tactic = ({ view }) =>
  firstOf(travellersOf(view.me), ({ id, march, units }) => {
    if (!march || march.join) return null;
    const isFar = distanceToNearest(march.to, homeHexes(view.me)) > FARTHEST_MARCH;
    const mayDrown = march.ford && totalOf(units) > 0 && !fordsSafely(units) && !daresToFord(view);
    return isFar || mayDrown ? attempt(view, { type: "march", party: id, to: null }) : null;
  });
