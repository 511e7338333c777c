import { BUILDINGS } from "../../content/buildings.ts";
import { buildRate } from "../../content/rule-sets.ts";
import { BUMPER_STARS, DEER_STARS, FOOD_PER_COW, TASKS, WOOD_PER_LUMBER_STAR } from "../../content/tasks.ts";
import { addAll, addTo, type Counts, entriesOf, scaled } from "../../kernel/counts.ts";
import { starChances } from "../../kernel/odds.ts";
import type { View } from "../../model/game.ts";
import type { Crew } from "../../model/god.ts";
import { GOODS, type Good, type Goods } from "../../vocabulary/goods.ts";
import { terrainAt } from "../../world/terrain.ts";
import { buildingsOf, quantityOf, rulesOf } from "../tribe/effects.ts";
import { partyOf } from "../tribe/people.ts";
import { extraDice, type Pool, type PoolPart, poolFor } from "../tribe/pools.ts";
import { starsOf } from "../tribe/rolls.ts";
import { storeOf } from "../tribe/stores.ts";
import { isSameJob } from "./jobs.ts";

/** Goods, and the things that work makes which are not goods. `progress` is in percent. */
export type Produce = Good | "tin" | "copper" | "progress" | "boats" | "herd";
export type Yield = Counts<Produce>;

const storeFor = ({ me }: View, crew: Crew): Goods => storeOf(me, partyOf(me, crew.party));

/** Null for a hunt that is fought as a battle. */
export function crewPool(view: View, crew: Crew): Pool | null {
  const { roll } = TASKS[crew.task];
  if (!roll) return null;
  const extras: PoolPart[] = [];
  if (view.me.festive) extras.push(extraDice("Festivities", 1));
  if (roll === "huntDeer" && storeFor(view, crew).dogs) extras.push(extraDice("Dogs", 1));
  if (roll === "mine" && terrainAt(view.atlas.terrain, crew.hex) === "mountains")
    extras.push(extraDice("Mountains", 1));
  return poolFor(view, roll, extras);
}

/** What a crew makes with this many stars. */
export const yieldOf = (view: View, crew: Crew, stars: number): Yield =>
  stars === 0 ? {} : scaled(rawYield(view, crew, stars), 1);

/** A mine earns its bonus once, however many parties its miners come from. */
function isFirstInMine({ me }: View, crew: Crew): boolean {
  const diggers = me.tray.flatMap((roll) =>
    roll.purpose.kind === "work" && starsOf(roll) > 0 ? roll.purpose.crew : [],
  );
  return (diggers.find((other) => isSameJob(other, crew)) ?? crew).party === crew.party;
}

function rawYield(view: View, crew: Crew, stars: number): Yield {
  const { me } = view;
  const { workers, target } = crew;
  const rules = rulesOf(view);
  const effort = workers * stars;
  const tier = stars >= BUMPER_STARS ? 1 : 0;
  switch (crew.task) {
    case "gatherFood":
      return { food: effort - (terrainAt(view.atlas.terrain, crew.hex) === "desert" ? workers : 0) };
    case "huntDeer":
      return { food: stars >= DEER_STARS ? workers * rules.foodPerDeerHunter : 0 };
    case "gatherResources":
      return { wood: Math.ceil(effort / 2), stone: Math.floor(effort / 2) };
    case "gatherWood":
      return { wood: effort };
    case "gatherStone":
      return { stone: effort };
    case "cutWood":
      return { wood: effort * WOOD_PER_LUMBER_STAR };
    case "fish":
      return { food: effort };
    case "tendFarm":
      return { food: workers * rules.foodPerFarmTended[tier] };
    case "milk":
      return { food: Math.floor((storeFor(view, crew).cattle ?? 0) / rules.cattlePerMilk[tier]) };
    case "breed":
      return typeof target === "string" ? { [target]: 1 + tier } : {};
    case "slaughter": {
      const cows = Math.max(0, Math.min(stars, (storeFor(view, crew).cattle ?? 0) - me.policy.cattleKept));
      return { cattle: -cows, food: cows * FOOD_PER_COW };
    }
    case "mine": {
      const mine = buildingsOf(me).find(({ id }) => id === target);
      const ore = mine && BUILDINGS[mine.kind].ore;
      const bonus = ore === "metal" && isFirstInMine(view, crew) ? quantityOf(me, "metalBonus") : 0;
      return ore ? { [ore]: effort + bonus } : {};
    }
    case "build": {
      const project = me.projects.find(({ id }) => id === target);
      return project ? { progress: Math.min(100 - project.progress, effort * buildRate(rules, project.kind)) } : {};
    }
    case "buildBoat":
      return { boats: workers };
    case "tame":
      return { herd: 1 };
    case "huntBoar":
    case "huntMammoth":
      return {};
  }
}

export function expectedYield(view: View, crew: Crew, pool = crewPool(view, crew)): Yield {
  const mean: Yield = {};
  if (!pool) return mean;
  for (const [stars, chance] of starChances(pool.dice).entries()) {
    addAll(mean, yieldOf(view, crew, stars + pool.free), chance);
  }
  return mean;
}

export function goodsIn(made: Yield): Goods {
  const goods: Goods = {};
  for (const [produce, amount] of entriesOf(made)) {
    const good = GOODS.find((known) => known === produce);
    if (good) addTo(goods, good, amount);
  }
  return goods;
}

/** Tin and copper make metal one for one, and what is left over is lost. */
export function smelt(view: View, { tin = 0, copper = 0 }: Yield): number {
  const metal = Math.min(tin, copper);
  return metal > 0 ? metal + quantityOf(view.me, "metalBonus") : 0;
}
