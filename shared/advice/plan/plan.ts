import { BRONZE_AGE, CLASSICAL_AGE } from "../../content/ages.ts";
import { BUILDINGS } from "../../content/buildings.ts";
import type { View } from "../../model/game.ts";
import { isWary } from "../dealings/threats.ts";
import type { Mind } from "../mind.ts";
import { keepSoldiers } from "./arming.ts";
import { chooseGoals } from "./choice.ts";
import { buildSomething, investFirst, spendSurplus } from "./economy.ts";
import { PURSUITS, raiseWalls, raiseWonder } from "./pursuits.ts";
import { Sketch } from "./sketch.ts";
import { reshuffle } from "./staffing.ts";
import { Survey } from "./survey.ts";
import type { Wish } from "./wish.ts";

/** With fewer goals than this left to work for, a people goes on growing for its own sake. */
const FEWEST_GOALS = 2;

/** What a people should spend on, first things first. */
export function planOf(view: View, mind: Mind): Wish[] {
  const today = Sketch.of(new Survey(view, mind));
  const sketch = today.branch();
  investFirst(sketch);
  keepSoldiers(sketch);
  if (view.me.age >= BUILDINGS.woodenWalls.age && isWary(view)) raiseWalls(sketch, "wood", "shelter");
  const goals = chooseGoals(sketch);
  for (const goal of goals) PURSUITS[goal]?.(sketch, goal);
  if (goals.length < Math.min(FEWEST_GOALS, mind.goalsAtOnce) && view.me.age >= CLASSICAL_AGE) {
    buildSomething(sketch, "glory");
    raiseWonder(sketch, "glory");
  }
  if (view.me.age >= BRONZE_AGE) {
    spendSurplus(sketch);
    reshuffle(today, sketch, goals.includes("fiveTrades"));
  }
  return [...today.wishes, ...sketch.wishes];
}
