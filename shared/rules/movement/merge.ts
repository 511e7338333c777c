import * as z from "zod";
import { addAll, keysOf } from "../../kernel/counts.ts";
import type { God, Party, Travel } from "../../model/god.ts";
import { allow, refuse } from "../../model/result.ts";
import { idSchema } from "../../model/schemas.ts";
import { defineCommand } from "../command.ts";
import { isHeld } from "../joint/holds.ts";

/** People keep their own roll, so two parties with different journeys behind them stop where they meet. */
export function sharedTravel(one: Party, other: Party): Travel | null {
  const travel = one.travel ?? other.travel;
  if (!travel) return null;
  const differs = keysOf(travel).some((part) => one.travel?.[part] !== other.travel?.[part]);
  return { ...travel, halted: travel.halted || differs };
}

export const merge = defineCommand({
  schema: z.strictObject({ type: z.literal("merge"), party: idSchema, with: idSchema }),
  until: "movement",
  check({ me }, command) {
    // The elder survives, so that a camp stays the camp.
    const [elder, younger] = me.parties.filter(({ id }) => id === command.party || id === command.with);
    if (!elder || !younger) return refuse("noSuch", "pair of parties");
    return elder.hex === younger.hex ? allow({ elder, younger }) : refuse("notTogether");
  },
  run: ({ me }, { elder, younger }) => unite(me, elder, younger),
});

function unite(me: God, elder: Party, younger: Party): void {
  addAll(elder.units, younger.units);
  addAll(elder.pack, younger.pack);
  for (const order of younger.orders) {
    const same = elder.orders.find(
      ({ task, target, unit }) => task === order.task && target === order.target && unit === order.unit,
    );
    if (same) same.count += order.count;
    else elder.orders.push(order);
  }
  elder.travel = sharedTravel(elder, younger);
  elder.boats += younger.boats;
  elder.laden ||= younger.laden;
  elder.raid ??= younger.raid;
  if (elder.raid) elder.march = null;
  elder.safeUntil = Math.max(elder.safeUntil, younger.safeUntil);
  elder.veiledUntil = Math.min(elder.veiledUntil, younger.veiledUntil);
  if (me.hero?.party === younger.id) me.hero.party = elder.id;
  elder.lineage = [...new Set([...elder.lineage, ...younger.lineage])];
  for (const offer of [...me.offers, ...me.thisTurn.replies]) if (offer.party === younger.id) offer.party = elder.id;
  me.parties = me.parties.filter((party) => party !== younger);
}

/** Once the marching is over, those who were sent home join whoever stands where they arrived. */
export function rejoinHomecomers(god: God): void {
  for (const id of god.thisTurn.homecomers) {
    const party = god.parties.find((own) => own.id === id);
    const hosts = party && god.parties.find((other) => other !== party && other.hex === party.hex && !other.march);
    const [elder, younger] = god.parties.filter((own) => own === party || own === hosts);
    if (elder && younger && !party?.march && !isHeld(god, elder) && !isHeld(god, younger)) unite(god, elder, younger);
  }
}
