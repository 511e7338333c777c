import { addAll, combined, shortfall } from "../kernel/counts.ts";
import type { View } from "../model/game.ts";
import type { Party } from "../model/god.ts";
import { peopleIn, unitsOf } from "../rules/tribe/people.ts";
import type { Goods } from "../vocabulary/goods.ts";
import { isGatheringSure, reserveFor } from "./household.ts";
import { ADVISOR, type Mind } from "./mind.ts";
import { planOf } from "./plan/plan.ts";
import type { Wish } from "./plan/wish.ts";
import { Demand, type Need, priceOf, SPARE } from "./worth.ts";

const RESERVE_URGENCY = 1.4;
/** Where gathering often fails, tomorrow's meal and fire come first, and a village before more hunting. */
const DIRE_URGENCY = 2;
const DIRE_FIREWOOD = 2;
/** A wish matters half as much for each time this much must be found before its turn comes. */
const HALVING_WORK = 12;
/** Travellers keep a day's food more than those at home, who can fall back on each other. */
const RATIONS_PER_TRAVELLER = 1;

/** One view with the plan that follows from it, shared by every judgement made on that view. */
export class Outlook {
  readonly view: View;
  readonly mind: Mind;
  private plan: readonly Wish[] | undefined;
  private ranked: readonly Need[] | undefined;

  constructor(view: View, mind = ADVISOR, plan?: readonly Wish[]) {
    this.mind = mind;
    this.view = view;
    this.plan = plan;
  }

  get wishes(): readonly Wish[] {
    this.plan ??= planOf(this.view, this.mind);
    return this.plan;
  }

  /** The same plan, for a view in which nothing has been bought since. */
  carriedTo(view: View): Outlook {
    return new Outlook(view, this.mind, this.plan);
  }

  get reserve(): Goods {
    return reserveFor(this.view, unitsOf(this.view.me.parties));
  }

  private get needs(): readonly Need[] {
    if (this.ranked) return this.ranked;
    const promised: Goods = {};
    this.ranked = this.wishes.map(({ cost, purpose }) => {
      const workAhead = priceOf(shortfall(this.view.me.stock, promised));
      addAll(promised, cost);
      if (purpose === "village" && !isGatheringSure(this.view)) return { cost, urgency: DIRE_URGENCY };
      return { cost, urgency: SPARE + (1 - SPARE) / (1 + workAhead / HALVING_WORK) };
    });
    return this.ranked;
  }

  /** What goods are worth at home, once this turn's meals and fire are paid and `more` has come in. */
  demand(more: Goods = {}): Demand {
    const { me } = this.view;
    const food = -peopleIn(unitsOf(me.parties.filter(({ away }) => !away)));
    const held = combined([me.stock, more, { food, wood: -1 }]);
    const dire = isGatheringSure(this.view) ? {} : { food: -food, wood: DIRE_FIREWOOD };
    const reserves = [
      { cost: dire, urgency: DIRE_URGENCY },
      { cost: shortfall(dire, this.reserve), urgency: RESERVE_URGENCY },
    ];
    return new Demand([...reserves, ...this.needs], held);
  }

  /** Travellers see to their own rations, and then to what home still lacks. */
  demandOf(party: Party): Demand {
    const people = peopleIn(party.units);
    const rations = addAll(reserveFor(this.view, party.units), { food: people * RATIONS_PER_TRAVELLER });
    const left = { ...this.view.me.stock };
    const lacking = this.needs.map(({ cost, urgency }) => {
      const missing = shortfall(left, cost);
      addAll(addAll(left, cost, -1), missing);
      return { cost: missing, urgency };
    });
    const held = combined([party.pack, { food: -people }]);
    return new Demand([{ cost: rations, urgency: RESERVE_URGENCY }, ...lacking], held);
  }
}
