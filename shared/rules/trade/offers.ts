import * as z from "zod";
import { MAX_OPEN_OFFERS } from "../../content/basics.ts";
import { covers, scaled, shortfall, totalOf } from "../../kernel/counts.ts";
import type { View } from "../../model/game.ts";
import type { God, Offer } from "../../model/god.ts";
import { allow, type Result, refuse } from "../../model/result.ts";
import { countsSchema, idSchema } from "../../model/schemas.ts";
import { WARES, type Wares } from "../../vocabulary/goods.ts";
import { defineCommand } from "../command.ts";
import { newId, partyOf } from "../tribe/people.ts";
import { giveWares, takeWares, waresAt } from "./escrow.ts";

/** The party (null for home) that can hand these wares to a rival. */
function carrierFor({ me, briefing }: View, seat: number, wares: Wares): Result<number | null> {
  const contact = briefing.contacts.find((met) => met.seat === seat);
  if (!contact) return refuse("noContact");
  const met = contact.party;
  // The party that met them may since have merged into another, or died.
  const party = met === null ? null : (partyOf(me, met) ?? me.parties.find(({ lineage }) => lineage.includes(met)));
  if (party === undefined) return refuse("noContact");
  const carrier = party?.away ? party.id : null;
  const held = waresAt(me, carrier);
  return covers(held, wares) ? allow(carrier) : refuse("cannotAfford", shortfall(held, wares));
}

export function returnEscrow(god: God, offer: Offer): void {
  god.offers = god.offers.filter(({ id }) => id !== offer.id);
  giveWares(god, offer.party, offer.give);
}

export const offer = defineCommand({
  schema: z.strictObject({
    type: z.literal("offer"),
    to: idSchema,
    give: countsSchema(WARES),
    want: countsSchema(WARES),
  }),
  until: "wonders",
  check(view, command) {
    const [give, want] = [scaled(command.give, 1), scaled(command.want, 1)];
    const carrier = carrierFor(view, command.to, give);
    if (!carrier.ok) return carrier;
    if (totalOf(give) + totalOf(want) === 0) return refuse("emptyOffer");
    if (view.me.offers.length >= MAX_OPEN_OFFERS) return refuse("tooManyOffers", MAX_OPEN_OFFERS);
    return allow({ from: view.seat, to: command.to, give, want, party: carrier.value, lastTurn: view.board.turn + 1 });
  },
  run(draft, terms) {
    takeWares(draft.me, terms.party, terms.give);
    draft.me.offers.push({ id: newId(draft.me), ...terms });
    draft.sealed = true;
  },
});

export const withdraw = defineCommand({
  schema: z.strictObject({ type: z.literal("withdraw"), offer: idSchema }),
  until: "wonders",
  check({ me }, command) {
    const open = me.offers.find(({ id }) => id === command.offer);
    return open ? allow(open) : refuse("noSuch", "offer");
  },
  run(draft, open) {
    returnEscrow(draft.me, open);
    draft.sealed = true;
  },
});

/** Accepting puts this side's goods in escrow too. Both change hands at the close, if the offer still stands. */
export const reply = defineCommand({
  schema: z.strictObject({ type: z.literal("reply"), from: idSchema, offer: idSchema, accept: z.boolean() }),
  until: "wonders",
  check(view, { from, offer: id, accept: accepted }) {
    const open = view.offers.find((made) => made.from === from && made.id === id);
    if (!open) return refuse("noSuch", "offer");
    if (view.me.thisTurn.replies.some((given) => given.from === from && given.offer === id))
      return refuse("alreadyAnswered");
    const escrow = accepted ? { ...open.want } : {};
    const carrier = accepted ? carrierFor(view, from, escrow) : allow(null);
    return carrier.ok ? allow({ from, offer: id, accepted, escrow, party: carrier.value }) : carrier;
  },
  run(draft, answer) {
    takeWares(draft.me, answer.party, answer.escrow);
    draft.me.thisTurn.replies.push(answer);
    draft.sealed = true;
  },
});
