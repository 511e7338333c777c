import { isEnemy } from "../../advice/dealings/regard.ts";
import { isAcceptable, nextOffer } from "../../advice/dealings/replies.ts";
import { worthOfTerms } from "../../advice/dealings/terms.ts";
import type { Outlook } from "../../advice/outlook.ts";
import { firstOf } from "../../advice/steps/step.ts";
import { combined, shareOf, totalOf } from "../../kernel/counts.ts";
import type { Offer, Terms } from "../../model/dealings.ts";
import { attempt, type Tactic } from "../tactic.ts";

/** In tenths of what was asked. An offer that is further off than the last is not worth an answer in kind. */
const SMALLER_SHARES = [8, 6, 4, 3];
const SWEETENERS = [3, 6, 10];
/** It holds out for a little more than breaking even. */
const MARGIN = 0.5;
const MIRRORED = { none: "none", given: "asked", asked: "given", mutual: "mutual" } as const;

/** Terms near to the rival's, as the rival would have put them, nearest first. */
function nearTo({ give, want, truce, leave }: Offer): Terms[] {
  const terms = { give, want, truce, leave };
  const isPact = truce > 0 || leave !== "none";
  const forLess = SMALLER_SHARES.map((share) => ({ ...terms, want: shareOf(want, share, 10) }));
  return [
    ...(leave === "asked" ? [{ ...terms, leave: "mutual" } as const] : []),
    ...forLess.filter((less) => totalOf(less.want) > 0),
    ...(isPact ? SWEETENERS.map((food) => ({ ...terms, want: {}, give: combined([give, { food }]) })) : []),
  ];
}

function counterTo(outlook: Outlook, offer: Offer) {
  const { from, id } = offer;
  return firstOf(nearTo(offer), (terms) => {
    if (worthOfTerms(outlook, from, terms) < MARGIN) return null;
    const mine = { give: terms.want, want: terms.give, truce: terms.truce, leave: MIRRORED[terms.leave] };
    return attempt(outlook.view, { type: "offer", to: from, ...mine, counters: id });
  });
}

/** Names its own price for an offer that is nearly good enough. It haggles once, and never with an enemy. */
export const haggle: Tactic = (outlook) => {
  const offer = nextOffer(outlook.view);
  if (!offer || offer.counters !== null || isEnemy(outlook.view, offer.from)) return null;
  return isAcceptable(outlook, offer) ? null : counterTo(outlook, offer);
};
