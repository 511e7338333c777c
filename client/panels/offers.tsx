import { useState } from "preact/hooks";
import type { Offer } from "../../shared/model/dealings.ts";
import type { View } from "../../shared/model/game.ts";
import { counterTo, isGift, replyTo } from "../../shared/rules/trade/offers.ts";
import { heraldryAt } from "../art/heraldry.ts";
import { openParley } from "../store/parley.ts";
import { currentView } from "../store/session.ts";
import { OFFERS, termsText } from "../text/diplomacy.ts";
import { godName } from "../text/events.ts";
import { Button, CommandButton, reasonAgainst } from "../widgets/button.tsx";
import { Row } from "../widgets/row.tsx";

const incomingIn = ({ offers, me }: View): Offer[] => offers.filter((offer) => replyTo(me, offer)?.accepted !== false);

/** A counter-offer takes the place of the offer that it answers. */
const outgoingIn = (view: View): Offer[] => view.me.offers.filter((offer) => !counterTo(incomingIn(view), offer));

const needsAnswer = ({ me }: View, offer: Offer): boolean => !replyTo(me, offer) && !isGift(offer);

const lookOf = (view: View, seat: number) => {
  const { emblem, shades } = heraldryAt(view, seat);
  return { icon: emblem, shades };
};

const termOf = ({ board }: View, { lastTurn }: Offer): string => OFFERS.stands(lastTurn - board.turn);

function Incoming({ offer }: { offer: Offer }) {
  const view = currentView();
  const { from, id } = offer;
  const reply = (accept: boolean) => ({ type: "reply", from, offer: id, accept }) as const;
  const isOpen = needsAnswer(view, offer);
  const fault = isOpen && reasonAgainst(reply(true));
  const state = isOpen ? termOf(view, offer) : isGift(offer) ? OFFERS.gift : OFFERS.accepted;
  return (
    <Row
      {...lookOf(view, from)}
      lit={isOpen}
      name={termsText(offer, godName(view, from), false)}
      note={
        <>
          {offer.counters !== null && isOpen && OFFERS.countered} {state} {fault && <span class="bad">{fault}</span>}
        </>
      }
    >
      {isOpen && (
        <>
          <CommandButton command={reply(true)} look="gold">
            {OFFERS.accept}
          </CommandButton>
          <Button reason={reasonAgainst(reply(false))} hint={OFFERS.counterTip} onClick={() => openParley(from, offer)}>
            {OFFERS.counter}
          </Button>
        </>
      )}
      {!replyTo(view.me, offer) && <CommandButton command={reply(false)}>{OFFERS.decline}</CommandButton>}
    </Row>
  );
}

function Outgoing({ offer }: { offer: Offer }) {
  const view = currentView();
  const answer = view.answers.find((given) => given.offer === offer.id);
  const unanswered = isGift(offer) ? OFFERS.gift : `${OFFERS.waiting} ${termOf(view, offer)}`;
  return (
    <Row
      {...lookOf(view, offer.to)}
      name={termsText(offer, godName(view, offer.to), true)}
      note={answer ? (answer.accepted ? OFFERS.accepted : OFFERS.declined) : unanswered}
    >
      {!answer?.accepted && (
        <CommandButton command={{ type: "withdraw", offer: offer.id }}>{OFFERS.withdraw}</CommandButton>
      )}
    </Row>
  );
}

/** The offers to and from one rival, or all of them. */
export function OfferRows({ rival }: { rival?: number }) {
  const view = currentView();
  const isListed = ({ from, to }: Offer) => rival === undefined || from === rival || to === rival;
  return (
    <>
      {incomingIn(view)
        .filter(isListed)
        .map((offer) => (
          <Incoming key={`${offer.from} ${offer.id}`} offer={offer} />
        ))}
      {outgoingIn(view)
        .filter(isListed)
        .map((offer) => (
          <Outgoing key={offer.id} offer={offer} />
        ))}
    </>
  );
}

export function Offers() {
  const view = currentView();
  const incoming = incomingIn(view);
  const all = [...incoming, ...outgoingIn(view)];
  const keyOf = ({ from, id }: Offer) => `${from} ${id}`;
  // The list unfolds again for an offer that was not there when it was folded.
  const [folded, setFolded] = useState<string[]>([]);
  if (all.length === 0) return null;
  const isShown = all.some((offer) => !folded.includes(keyOf(offer)));
  return (
    <section class="panel offers" aria-label={OFFERS.title}>
      <div class="line">
        <h3>{OFFERS.summary(incoming.filter((offer) => needsAnswer(view, offer)).length, all.length)}</h3>
        <Button look="quiet" onClick={() => setFolded(isShown ? all.map(keyOf) : [])}>
          {isShown ? OFFERS.hide : OFFERS.show}
        </Button>
      </div>
      {isShown && (
        <div class="scroll">
          <OfferRows />
        </div>
      )}
    </section>
  );
}
