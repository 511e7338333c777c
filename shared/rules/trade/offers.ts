import * as z from "zod";
import { LONGEST_TRUCE, MAX_OPEN_OFFERS } from "../../content/basics.ts";
import { addAll, covers, keysOf, scaled, shortfall, totalOf } from "../../kernel/counts.ts";
import { LEAVES, type Offer, type Reply, type Terms } from "../../model/dealings.ts";
import type { View } from "../../model/game.ts";
import type { God } from "../../model/god.ts";
import { allow, type Result, refuse } from "../../model/result.ts";
import { countsSchema, idSchema } from "../../model/schemas.ts";
import { RESOURCES, WARES, type Ware, type Wares } from "../../vocabulary/goods.ts";
import { defineCommand } from "../command.ts";
import { newId, partyOf } from "../tribe/people.ts";
import { returnEscrow, shareStore, takeWares, waresAt } from "./escrow.ts";

export const movesGoods = ({ give, want }: Terms): boolean => totalOf(give) + totalOf(want) > 0;
export const makesPact = ({ truce, leave }: Terms): boolean => truce > 0 || leave !== "none";

export const isResource = (ware: Ware): boolean => RESOURCES.some((resource) => resource === ware);

/** It needs no answer. Animals and slaves must be fed, so nobody is given them unasked. */
export const isGift = (terms: Terms): boolean =>
  !makesPact(terms) && totalOf(terms.want) === 0 && keysOf(terms.give).every(isResource);

/** The party (null for home) through which goods pass to and from a rival. */
export function carrierTo({ me, briefing }: View, seat: number): Result<number | null> {
  const contact = briefing.contacts.find((met) => met.seat === seat);
  if (!contact) return refuse("noContact");
  const met = contact.party;
  // The party that met them may since have merged into another, or died.
  const party = met === null ? null : (partyOf(me, met) ?? me.parties.find(({ lineage }) => lineage.includes(met)));
  if (party === undefined) return refuse("noContact");
  return allow(party?.away ? party.id : null);
}

/** What a carrier can pay with, counting the goods of an offer that is about to be taken back. */
export const meansOf = (god: God, carrier: number | null, freed?: Offer): Wares =>
  addAll(waresAt(god, carrier), freed && shareStore(god, freed.party, carrier) ? freed.give : {});

/** The carrier, if it can hand over this side's wares. Gods agree on a pact from any distance. */
function payer(view: View, rival: number, terms: Terms, wares: Wares, freed?: Offer): Result<number | null> {
  const carrier = movesGoods(terms) ? carrierTo(view, rival) : allow(null);
  if (!carrier.ok) return carrier;
  const held = meansOf(view.me, carrier.value, freed);
  return covers(held, wares) ? carrier : refuse("cannotAfford", shortfall(held, wares));
}

export const replyTo = (god: God, { from, id }: Offer): Reply | undefined =>
  god.thisTurn.replies.find((given) => given.from === from && given.offer === id);

function unanswered({ offers, me }: View, from: number, id: number): Result<Offer> {
  const open = offers.find((made) => made.from === from && made.id === id);
  if (!open) return refuse("noSuch", "offer");
  return replyTo(me, open) ? refuse("alreadyAnswered") : allow(open);
}

const declining = ({ from, id }: Pick<Offer, "from" | "id">): Reply => ({
  from,
  offer: id,
  accepted: false,
  escrow: {},
  party: null,
});

/** The offer among these that answers `made`. */
export const counterTo = (offers: readonly Offer[], made: Offer): Offer | undefined =>
  offers.find(({ from, to, counters }) => from === made.to && to === made.from && counters === made.id);

/** This god's own offer that a counter-offer answers, while it still stands. */
export const counteredBy = (god: God, { from, counters }: Offer): Offer | undefined =>
  god.offers.find(({ id, to }) => id === counters && to === from);

interface Proposal {
  made: Omit<Offer, "id">;
  freed: Offer | undefined;
}

/** With `counters`, it also declines that offer of the rival's, and takes back its own offer that that one answered. */
export const offer = defineCommand({
  schema: z.strictObject({
    type: z.literal("offer"),
    to: idSchema,
    give: countsSchema(WARES),
    want: countsSchema(WARES),
    truce: z.int().min(0).max(LONGEST_TRUCE).optional(),
    leave: z.enum(LEAVES).optional(),
    counters: idSchema.optional(),
  }),
  until: "wonders",
  check(view, { to, give, want, truce = 0, leave = "none", counters = null }): Result<Proposal> {
    const terms = { give: scaled(give, 1), want: scaled(want, 1), truce, leave };
    if (to === view.seat || view.board.standings[to]?.out !== false) return refuse("noSuch", "rival");
    const countered = counters === null ? null : unanswered(view, to, counters);
    if (countered && !countered.ok) return countered;
    if (!movesGoods(terms) && !makesPact(terms)) return refuse("emptyOffer");
    const freed = countered ? counteredBy(view.me, countered.value) : undefined;
    const carrier = payer(view, to, terms, terms.give, freed);
    if (!carrier.ok) return carrier;
    if (!freed && view.me.offers.length >= MAX_OPEN_OFFERS) return refuse("tooManyOffers", MAX_OPEN_OFFERS);
    const made = { from: view.seat, to, ...terms, party: carrier.value, lastTurn: view.board.turn + 1, counters };
    return allow({ made, freed });
  },
  run(draft, { made, freed }) {
    const { me } = draft;
    if (freed) returnEscrow(me, freed);
    takeWares(me, made.party, made.give);
    me.offers.push({ id: newId(me), ...made });
    if (made.counters !== null) me.thisTurn.replies.push(declining({ from: made.to, id: made.counters }));
    draft.sealed = true;
  },
});

export const withdraw = defineCommand({
  schema: z.strictObject({ type: z.literal("withdraw"), offer: idSchema }),
  until: "wonders",
  check({ me, answers }, command) {
    const open = me.offers.find(({ id }) => id === command.offer);
    if (!open) return refuse("noSuch", "offer");
    return answers.some(({ offer, accepted }) => offer === open.id && accepted) ? refuse("dealStruck") : allow(open);
  },
  run(draft, open) {
    returnEscrow(draft.me, open);
    draft.sealed = true;
  },
});

/** Accepting binds both sides, and puts this one's goods in escrow too. They change hands at the close. */
export const reply = defineCommand({
  schema: z.strictObject({ type: z.literal("reply"), from: idSchema, offer: idSchema, accept: z.boolean() }),
  until: "wonders",
  check(view, { from, offer: id, accept }): Result<{ answer: Reply; freed?: Offer | undefined }> {
    const open = unanswered(view, from, id);
    if (!open.ok) return open;
    if (!accept) return allow({ answer: declining(open.value) });
    const { want } = open.value;
    const freed = counteredBy(view.me, open.value);
    const carrier = payer(view, from, open.value, want, freed);
    if (!carrier.ok) return carrier;
    return allow({ answer: { from, offer: id, accepted: true, escrow: { ...want }, party: carrier.value }, freed });
  },
  run(draft, { answer, freed }) {
    // The goods that it first offered are free to pay for the counter-offer.
    if (freed) returnEscrow(draft.me, freed);
    takeWares(draft.me, answer.party, answer.escrow);
    draft.me.thisTurn.replies.push(answer);
    draft.sealed = true;
  },
});
