import { isEnemy } from "../../advice/dealings/regard.ts";
import { firstOf } from "../../advice/steps/step.ts";
import type { LineId } from "../../content/voices.ts";
import { totalOf } from "../../kernel/counts.ts";
import type { Dealing } from "../../model/dealings.ts";
import type { GameEvent } from "../../model/events.ts";
import type { View } from "../../model/game.ts";
import { isGift } from "../../rules/trade/offers.ts";
import { attempt, type Tactic } from "../tactic.ts";

/** A god speaks only on an occasion, and of the weightiest. Its words arrive with the close. */

const FOR_DEEDS: Partial<Record<Dealing["kind"], LineId>> = { betrayal: "betrayed", raid: "raided", gift: "thanks" };

const ofDeeds = ({ me, board }: View, rival: number): LineId | null =>
  firstOf(
    me.dealings,
    ({ seat, turn, kind }) => (seat === rival && turn === board.turn - 1 && FOR_DEEDS[kind]) || null,
  );

function ofOwnOffer({ me, board }: View, rival: number): LineId | null {
  const offer = me.offers.find(({ to, lastTurn }) => to === rival && lastTurn > board.turn);
  if (!offer) return null;
  if (offer.counters !== null) return "haggle";
  if (offer.truce > 0) return totalOf(offer.want) > 0 ? "tribute" : "peace";
  return offer.leave !== "none" ? "lodging" : isGift(offer) ? "present" : null;
}

function ofReply(view: View, rival: number): LineId | null {
  const reply = view.me.thisTurn.replies.find(({ from }) => from === rival);
  const offer = reply && view.offers.find(({ from, id }) => from === rival && id === reply.offer);
  if (!reply || !offer || isGift(offer)) return null;
  if (reply.accepted) return offer.truce > 0 ? "sworn" : null;
  return isEnemy(view, rival) ? "grudge" : "refusal";
}

function ofNews({ seat, atlas }: View, rival: number, event: GameEvent): LineId | null {
  if (event.kind === "finalTurns") return event.seat === seat ? "triumph" : null;
  if (!atlas.settlements.some((town) => town.seat === rival)) return null;
  if (event.kind === "wonder") return event.seat === seat ? "boast" : event.seat === rival ? "envy" : null;
  return null;
}

const lineFor = (view: View, rival: number): LineId | null =>
  (view.me.parties.some(({ raid }) => raid?.seat === rival) ? "warCry" : null) ??
  ofDeeds(view, rival) ??
  ofOwnOffer(view, rival) ??
  ofReply(view, rival) ??
  firstOf(view.briefing.report, (event) => ofNews(view, rival, event));

export const speak: Tactic = ({ view }) =>
  firstOf(view.board.standings.keys(), (to) => {
    const line = to === view.seat ? null : lineFor(view, to);
    return line && attempt(view, { type: "speak", to, line });
  });
