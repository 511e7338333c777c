import { entriesOf, keysOf, sum } from "../kernel/counts.ts";
import { type Goods, RESOURCES, type Resource, type Ware, type Wares } from "../vocabulary/goods.ts";

/** One scale for every judgement: the work that it takes to get 1 food. */

export const PRICES: Record<Ware, number> = {
  food: 1,
  wood: 0.9,
  stone: 1.2,
  metal: 1.8,
  gold: 2,
  dogs: 1,
  horses: 1,
  cattle: 3,
  slaves: 3,
};

/** What one person makes in a turn. */
export const DAYS_WORK = 2.2;
export const LIFE_WORTH = 12;
export const XP_WORTH = 13;

/** The share of its price that a good keeps when nothing in the plan calls for it. */
export const SPARE = 0.3;

export const priceOf = (wares: Wares): number => sum(keysOf(wares), (ware) => PRICES[ware] * (wares[ware] ?? 0));

export interface Need {
  cost: Goods;
  urgency: number;
}

/** What goods are worth to a people: most where they meet its first needs, and little past its last. */
export class Demand {
  private readonly tiers: Record<Resource, { upTo: number; urgency: number }[]> = {
    food: [],
    wood: [],
    stone: [],
    metal: [],
    gold: [],
  };
  private readonly held: Goods;

  constructor(needs: readonly Need[], held: Goods) {
    this.held = held;
    for (const { cost, urgency } of needs) {
      for (const resource of RESOURCES) {
        const [amount, tiers] = [cost[resource], this.tiers[resource]];
        if (amount) tiers.push({ upTo: amount + (tiers.at(-1)?.upTo ?? 0), urgency });
      }
    }
  }

  /** The worth of gaining this much, or of losing it if it is negative. */
  worthOf(resource: Resource, amount: number): number {
    if (amount === 0) return 0;
    const held = this.held[resource] ?? 0;
    const end = Math.max(held, held + amount);
    let reached = Math.min(held, held + amount);
    let worth = 0;
    for (const { upTo, urgency } of this.tiers[resource]) {
      if (upTo <= reached) continue;
      const next = Math.min(upTo, end);
      worth += (next - reached) * urgency;
      reached = next;
      if (reached === end) break;
    }
    return (worth + (end - reached) * SPARE) * PRICES[resource] * Math.sign(amount);
  }

  /** Animals and slaves are in no plan, so they count at their plain price. */
  worthOfAll(wares: Wares): number {
    return sum(entriesOf(wares), ([ware, amount]) => {
      const resource = RESOURCES.find((known) => known === ware);
      return resource ? this.worthOf(resource, amount) : PRICES[ware] * amount;
    });
  }
}
