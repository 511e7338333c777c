import * as z from "zod";
import { BUILDINGS, MARKET_PRICES } from "../../content/buildings.ts";
import { addTo } from "../../kernel/counts.ts";
import type { View } from "../../model/game.ts";
import { refuse } from "../../model/result.ts";
import { keySchema } from "../../model/schemas.ts";
import { RESOURCES } from "../../vocabulary/goods.ts";
import { defineCommand } from "../command.ts";
import { countBuildings, quantityOf, rulesOf } from "../tribe/effects.ts";
import { extraDice, type Pool, poolFor } from "../tribe/pools.ts";
import { rollIntoTray, starsOf } from "../tribe/rolls.ts";
import { afford, pay } from "../tribe/stores.ts";

/** Each star is 1 of the resource bought. */
export function marketPool(view: View, give: keyof typeof MARKET_PRICES): Pool {
  const rules = rulesOf(view);
  const coinDice = give === "gold" ? quantityOf(view.me, "goldTradeDice") : 0;
  const extras = [extraDice("Currency", coinDice), { source: `${rules.name} rules`, dice: 0, free: rules.marketBonus }];
  return poolFor(
    view,
    "market",
    extras.filter(({ dice, free }) => dice + free > 0),
  );
}

export const market = defineCommand({
  schema: z.strictObject({ type: z.literal("market"), give: keySchema(MARKET_PRICES), get: z.enum(RESOURCES) }),
  until: "growth",
  check(view, { give, get }) {
    const { me } = view;
    const markets = countBuildings(me, "market");
    if (markets === 0) return refuse("needs", `a ${BUILDINGS.market.name}`);
    if (me.thisTurn.marketTrades >= markets) return refuse("marketsUsed");
    if (me.thisTurn.hasHiredOrBuilt) return refuse("marketClosed");
    if (give === get) return refuse("sameGood");
    const cost = { [give]: MARKET_PRICES[give] };
    return afford(me.stock, cost, { cost, resource: get, pool: marketPool(view, give) });
  },
  run(draft, { cost, resource, pool }) {
    const { me } = draft;
    pay(me.stock, cost);
    addTo(me.deeds, "barters", 1);
    const roll = rollIntoTray(draft, { kind: "market", resource }, pool, "market", me.thisTurn.marketTrades++);
    addTo(me.stock, resource, starsOf(roll));
  },
});
