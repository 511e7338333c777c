import { RESOURCES } from "../../vocabulary/goods.ts";
import type { Demand } from "../worth.ts";
import { noMaterials } from "./appraisal.ts";
import type { Post } from "./post.ts";

/** What one store needs from the day's work. */
export interface Larder {
  demand: Demand;
  /** What must come in for nobody to starve or freeze. */
  lacking: { food: number; wood: number };
  /** Beyond the people's meal: fodder for animals with nowhere to graze, or tomorrow's meal for a tamer. */
  extraFood: number;
  /** Whether there are mines of both tin and copper. */
  smelts: boolean;
}

/** Far above a life's worth in goods: a death that the advisor could have prevented is never a bargain. */
const DEATH = 60;
/** Less than a person, and more than any day's work that would be done instead of feeding it. */
const ANIMAL_LOST = 25;
/** Keeps people at yesterday's work unless there is a reason to move them. */
const HABIT = 0.15;
/** Tin and copper are rolled apart, so some of each is lost even when they match. */
const SMELTED = { ofMatched: 0.3, ofAll: 0.25 };

/** The mean amount by which the posts fall short of `needed`, over every way their dice can fall. */
function expectedLack(posts: readonly Post[], good: "food" | "wood", needed: number): number {
  let lack = needed;
  for (const { workers, prospect } of posts) lack -= workers > 0 ? (prospect.outcomes[0]?.[good] ?? 0) : 0;
  if (lack <= 0) return 0;
  // Indexed by what has come in beyond the worst case; those that reach `lack` drop out.
  let chances = [1];
  for (const post of posts) {
    if (post.prospect.mean[good] <= 0) continue;
    const { outcomes } = post.prospect;
    const worst = outcomes[0]?.[good] ?? 0;
    const next = new Array<number>(lack).fill(0);
    for (let held = 0; held < chances.length; held++) {
      for (const outcome of outcomes) {
        const total = held + outcome[good] - worst;
        if (total < lack) next[total] = (next[total] ?? 0) + (chances[held] ?? 0) * outcome.chance;
      }
    }
    chances = next;
  }
  return chances.reduce((mean, chance, held) => mean + chance * (lack - held), 0);
}

/** How good a day's assignments are for one store. */
export function scoreOf(posts: readonly Post[], { demand, lacking, extraFood, smelts }: Larder): number {
  const manned = posts.filter(({ workers }) => workers > 0);
  const made = noMaterials();
  let score = 0;
  for (const { prospect, workers, habit } of manned) {
    const { mean } = prospect;
    made.food += mean.food;
    made.wood += mean.wood;
    made.stone += mean.stone;
    made.metal += mean.metal;
    made.gold += mean.gold;
    made.tin += mean.tin;
    made.copper += mean.copper;
    score += prospect.worth + Math.min(workers, habit) * HABIT;
  }
  if (smelts)
    made.metal += Math.min(made.tin, made.copper) * SMELTED.ofMatched + (made.tin + made.copper) * SMELTED.ofAll;
  for (const resource of RESOURCES) score += demand.worthOf(resource, made[resource]);
  const unfed = expectedLack(manned, "food", lacking.food);
  if (extraFood > 0) score -= ANIMAL_LOST * (expectedLack(manned, "food", lacking.food + extraFood) - unfed);
  return score - DEATH * (unfed + expectedLack(manned, "wood", lacking.wood));
}
