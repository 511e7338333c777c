import type { View } from "../model/game.ts";
import type { Order } from "../model/god.ts";

/** The orders that the advisor would give, by party id. */
export const adviseOrders = (view: View): Map<number, Order[]> =>
  new Map(
    view.me.parties.map(({ id, units }) => [
      id,
      units.tribesman ? [{ task: "gatherFood", target: null, unit: "tribesman", count: units.tribesman }] : [],
    ]),
  );
