import { computed } from "@preact/signals";
import { BEASTS } from "../../shared/content/encounters.ts";
import { addAll, addTo, combined, sum } from "../../shared/kernel/counts.ts";
import { rollFaces, starsIn } from "../../shared/kernel/dice.ts";
import { streamFor } from "../../shared/kernel/random.ts";
import type { View } from "../../shared/model/game.ts";
import type { Crew } from "../../shared/model/god.ts";
import { huntOdds } from "../../shared/rules/encounters/odds.ts";
import { isPast } from "../../shared/rules/tribe/phases.ts";
import { type Bill, billsOf, deathsIn } from "../../shared/rules/upkeep/bills.ts";
import { type Income, incomeOf } from "../../shared/rules/upkeep/income.ts";
import { crewsOf } from "../../shared/rules/work/crews.ts";
import { type Labour, labourIn, takingsOf } from "../../shared/rules/work/working.ts";
import { crewPool, expectedYield, smelt, type Yield, yieldOf } from "../../shared/rules/work/yields.ts";
import type { Goods } from "../../shared/vocabulary/goods.ts";
import { currentView } from "./session.ts";

/** How the rest of the turn is likely to go for the common stock, and for everyone's lives. */
export interface Forecast {
  work: Goods;
  upkeep: Goods;
  income: Income[];
  change: Goods;
  bills: Bill[];
  /** The chance that hunger or cold takes someone, with no Power spent. */
  risk: number;
  /** Whether even the worst dice would kill nobody. */
  isSafe: boolean;
}

const SAMPLES = 200;

export const huntYield = (crew: Crew, kills: number): Yield => ({
  food: kills * BEASTS[crew.task === "huntBoar" ? "boar" : "mammoth"].food,
});

/** The work's mean, its worst, and a sample of how it may fall. */
function prospects(view: View): { mean: Labour[]; worst: Labour[]; samples: Labour[][] } {
  if (isPast(view.me, "movement")) {
    const known = labourIn(view);
    return { mean: known, worst: known, samples: [known] };
  }
  const random = streamFor("forecast");
  const crews = crewsOf(view).map((crew) => {
    const pool = crewPool(view, crew);
    const made = pool ? expectedYield(view, crew, pool) : huntYield(crew, huntOdds(view, crew).kills);
    return { crew, pool, made };
  });
  const falling = (starsOf: (dice: number) => number, hunted: (made: Yield) => Yield) =>
    crews.map(({ crew, pool, made }) => ({
      crew,
      made: pool ? yieldOf(view, crew, starsOf(pool.dice) + pool.free) : hunted(made),
    }));
  const roll = (dice: number) => starsIn(rollFaces(random, dice));
  return {
    mean: crews,
    worst: falling(
      () => 0,
      () => ({}),
    ),
    samples: Array.from({ length: SAMPLES }, () => falling(roll, (made) => made)),
  };
}

function forecastOf(view: View): Forecast {
  const { mean, worst, samples } = prospects(view);
  const isPaid = isPast(view.me, "upkeep");
  const isDeadly = (labours: Labour[]) => !isPaid && deathsIn(billsOf(view, takingsOf(view, labours))) > 0;
  const smelted = (labours: Labour[]) => smelt(view, combined(labours.map(({ made }) => made)));
  const takings = takingsOf(view, mean);
  const work = { ...takings.get(null) };
  // The lesser of two rolls is on average below the lesser of their averages.
  addTo(work, "metal", sum(samples, smelted) / samples.length - smelted(mean));

  const bills = isPaid ? [] : billsOf(view, takings);
  const home = bills.find(({ store }) => store === null);
  const upkeep: Goods = home ? { food: -(home.food + home.fodder + home.feast), wood: -home.wood } : {};
  const income = incomeOf(view);
  const change = addAll({ ...work }, upkeep);
  for (const { resource, amount } of income) addTo(change, resource, amount);
  const risk = samples.filter(isDeadly).length / samples.length;
  return { work, upkeep, income, change, bills, risk, isSafe: !isDeadly(worst) };
}

export const forecast = computed(() => forecastOf(currentView()));
