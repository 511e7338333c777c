import { sum } from "../../kernel/counts.ts";
import type { Hex } from "../../kernel/hex.ts";
import type { View } from "../../model/game.ts";
import type { Settlement } from "../../model/god.ts";
import { rulesOf } from "../../rules/tribe/effects.ts";
import { homeHexes } from "../../rules/tribe/stores.ts";
import { incomeOf } from "../../rules/upkeep/income.ts";
import { threatsTo } from "../dealings/threats.ts";
import { forageRate, meanStars, tendingRate, turnsLikely } from "../household.ts";
import type { Mind } from "../mind.ts";
import { borderland, forestBeside } from "./ground.ts";

/** How much more than a forager somebody must bring in to be worth a boat, or a change of trade. */
const EDGE = { fishing: 0.55, tending: 0.4 };

/** What every sketch of a plan starts from, worked out once. */
export class Survey {
  readonly view: View;
  readonly mind: Mind;
  /** The turns within which a purchase has to repay itself. */
  readonly horizon: number;
  readonly isThreatened: boolean;
  readonly fishingRate: number;
  readonly tendingRate: number;
  readonly tendsWell: boolean;
  readonly capital: Settlement | undefined;
  /** Where new people appear. */
  readonly hearth: Hex;
  readonly forageRate: number;
  readonly buildStars: number;
  readonly foodIncome: number;
  readonly goldIncome: number;
  readonly hasTimber: boolean;
  readonly retrains: boolean;
  readonly fishesWell: boolean;
  private claimable: Hex[] | undefined;

  constructor(view: View, mind: Mind) {
    const incomes = incomeOf(view);
    const incomeIn = (good: string) => sum(incomes, ({ resource, amount }) => (resource === good ? amount : 0));
    this.view = view;
    this.mind = mind;
    this.horizon = Math.min(mind.foresight, turnsLikely(view));
    this.isThreatened = threatsTo(view).length > 0;
    this.capital = view.me.settlements[0];
    this.hearth = homeHexes(view.me)[0] ?? 0;
    this.forageRate = forageRate(view);
    this.buildStars = meanStars(view, "build");
    this.foodIncome = incomeIn("food");
    this.goldIncome = incomeIn("gold");
    this.hasTimber = this.capital?.hexes.some((hex) => forestBeside(view, hex) !== undefined) ?? false;
    this.fishingRate = meanStars(view, "fish");
    this.tendingRate = tendingRate(view);
    this.fishesWell = this.fishingRate >= this.forageRate + EDGE.fishing;
    this.tendsWell = this.tendingRate >= this.forageRate + EDGE.tending;
    this.retrains = rulesOf(view).retraining !== null;
  }

  get borderland(): readonly Hex[] {
    this.claimable ??= this.capital ? borderland(this.view, this.capital) : [];
    return this.claimable;
  }
}
