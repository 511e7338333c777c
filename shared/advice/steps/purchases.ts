import { MARKET_PRICES } from "../../content/buildings.ts";
import { addAll, best, covers, keysOf } from "../../kernel/counts.ts";
import { distanceToNearest } from "../../kernel/hex.ts";
import { expectation } from "../../kernel/odds.ts";
import { marketPool } from "../../rules/growth/market.ts";
import { countBuildings } from "../../rules/tribe/effects.ts";
import { populationOf } from "../../rules/tribe/people.ts";
import { homeHexes } from "../../rules/tribe/stores.ts";
import { RESOURCES } from "../../vocabulary/goods.ts";
import { HUNTING_BAND, isGatheringSure } from "../household.ts";
import type { Outlook } from "../outlook.ts";
import type { Wish } from "../plan/wish.ts";
import { xpFromDeed } from "../plan/xp.ts";
import { XP_WORTH } from "../worth.ts";
import { type Adviser, firstOf, ifLegal } from "./step.ts";

/** More works than this at once only spread the builders thin. */
const MOST_PROJECTS = 2;
const LEAST_MARKET_GAIN = 0.3;

/** The wishes that the stock can pay for without robbing the reserve or an earlier wish. */
export function fundedWishes({ view, wishes, reserve }: Outlook): Wish[] {
  const left = addAll({ ...view.me.stock }, reserve, -1);
  // Too few to hunt would only eat their reserve and then starve, so it goes on more hunters.
  const needsHunters = !isGatheringSure(view) && populationOf(view.me) < HUNTING_BAND;
  return wishes.filter(({ cost, purpose, purchase }) => {
    const isUrgent =
      purpose === "hunger" || (needsHunters && purchase?.type === "recruit" && purchase.unit === "tribesman");
    const isFunded = covers(isUrgent ? view.me.stock : left, cost);
    addAll(left, cost, -1);
    return isFunded;
  });
}

export const advisePurchase: Adviser = (outlook) => {
  const { view } = outlook;
  if (view.me.phase !== "growth") return null;
  const rising = view.me.projects.filter(
    ({ progress, hex }) => progress < 100 && distanceToNearest(hex, homeHexes(view.me)) <= 1,
  );
  const isBusy = rising.length >= MOST_PROJECTS;
  return firstOf(fundedWishes(outlook), ({ purchase, purpose, isEarly }) => {
    if (!purchase || isEarly || (purchase.type === "build" && isBusy)) return null;
    const hex = "hex" in purchase ? purchase.hex : null;
    return ifLegal(view, purchase, { kind: "purchase", purchase, purpose }, hex);
  });
};

export const adviseMarket: Adviser = (outlook) => {
  const { view } = outlook;
  const { me } = view;
  if (me.phase !== "growth" || me.thisTurn.marketTrades >= countBuildings(me, "market")) return null;
  const demand = outlook.demand();
  const trades = keysOf(MARKET_PRICES)
    .filter((give) => (me.stock[give] ?? 0) >= MARKET_PRICES[give] + (outlook.reserve[give] ?? 0))
    .flatMap((give) => {
      const bought = expectation(marketPool(view, give), (stars) => stars);
      const paid = demand.worthOf(give, -MARKET_PRICES[give]);
      return RESOURCES.filter((get) => get !== give).map((get) => ({
        give,
        get,
        gain: demand.worthOf(get, bought) + paid,
      }));
    });
  const trade = best(trades, ({ gain }) => gain);
  const glory = xpFromDeed(view, "barters") * XP_WORTH;
  if (!trade || trade.gain + glory < LEAST_MARKET_GAIN) return null;
  const { give, get } = trade;
  return ifLegal(view, { type: "market", give, get }, { kind: "market", give, get });
};
