import { sum } from "../../kernel/counts.ts";
import type { Hex } from "../../kernel/hex.ts";
import type { View } from "../../model/game.ts";
import type { Settlement } from "../../model/god.ts";
import { rulesOf } from "../../rules/tribe/effects.ts";
import { homeHexes } from "../../rules/tribe/stores.ts";
import { incomeOf } from "../../rules/upkeep/income.ts";
import { forageRate, meanStars } from "../household.ts";
import { borderland, forestBeside } from "./ground.ts";

/** How much more than a forager a fisherman must bring in to be worth a boat. */
const FISHING_EDGE = 0.3;

/** What every sketch of a plan starts from, worked out once. */
export class Survey {
  readonly view: View;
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

  constructor(view: View) {
    const incomes = incomeOf(view);
    const incomeIn = (good: string) => sum(incomes, ({ resource, amount }) => (resource === good ? amount : 0));
    this.view = view;
    this.capital = view.me.settlements[0];
    this.hearth = homeHexes(view.me)[0] ?? 0;
    this.forageRate = forageRate(view);
    this.buildStars = meanStars(view, "build");
    this.foodIncome = incomeIn("food");
    this.goldIncome = incomeIn("gold");
    this.hasTimber = this.capital?.hexes.some((hex) => forestBeside(view, hex) !== undefined) ?? false;
    this.fishesWell = meanStars(view, "fish") >= this.forageRate + FISHING_EDGE;
    this.retrains = rulesOf(view).retraining !== null;
  }

  get borderland(): readonly Hex[] {
    this.claimable ??= this.capital ? borderland(this.view, this.capital) : [];
    return this.claimable;
  }
}
