import { BEASTS } from "../../content/encounters.ts";
import { buildRate } from "../../content/rule-sets.ts";
import { BOAT_COST, BOAT_CREW, HERD_SIZE } from "../../content/tasks.ts";
import { starChances } from "../../kernel/odds.ts";
import type { View } from "../../model/game.ts";
import type { Crew } from "../../model/god.ts";
import { rulesOf } from "../../rules/tribe/effects.ts";
import { unitsOf } from "../../rules/tribe/people.ts";
import type { Pool } from "../../rules/tribe/pools.ts";
import { type Yield, yieldOf } from "../../rules/work/yields.ts";
import type { Animal } from "../../vocabulary/goods.ts";
import { grazingRoom, meanStars } from "../household.ts";
import { roughHuntOdds } from "../odds.ts";
import { xpFrom } from "../plan/xp.ts";
import { DAYS_WORK, LIFE_WORTH, XP_WORTH } from "../worth.ts";

/** What a crew's day may bring. */

export const MATERIALS = ["food", "wood", "stone", "metal", "gold", "tin", "copper"] as const;
export type Materials = Record<(typeof MATERIALS)[number], number>;

export interface Prospect {
  mean: Materials;
  /** The worth of all that is not a material: progress, animals, boats and lives. */
  worth: number;
  outcomes: { chance: number; food: number; wood: number }[];
}

/** A building that stands a turn sooner is worth more than the same work spread over two. */
const FINISHING_WORTH = 3;
/** What has been paid for comes before gathering for what has not. */
const BUILDING_FIRST = 1.25;
const BOAT_WORTH = 14;
const GRAZING_WORTH: Record<Animal, number> = { cattle: 5, dogs: 0.5, horses: 0.5 };
/** An animal with nowhere to graze eats the people's food for ever. */
const HUNGRY_ANIMAL_WORTH = -5;
/** A herd worth this much is worth an errand. */
export const LEAST_HERD_WORTH = 8;
/** Whoever was sent to a herd waits beside it until it is tamed, so taming comes before other work. */
const TAMING_FIRST = 2;
/** A hunt's bag as a share of its mean: now and then there is nothing at all. */
const HUNT_LUCK = [
  { chance: 0.05, share: 0 },
  { chance: 0.45, share: 0.6 },
  { chance: 0.5, share: 1.46 },
];

export const noMaterials = (): Materials => ({ food: 0, wood: 0, stone: 0, metal: 0, gold: 0, tin: 0, copper: 0 });

function animalsWorth(view: View, animal: Animal, count: number): number {
  const room = grazingRoom(view);
  const grazing = count > 0 ? Math.min(count, Math.max(0, room)) : Math.min(0, count + Math.max(0, -room));
  return grazing * GRAZING_WORTH[animal] + (count - grazing) * HUNGRY_ANIMAL_WORTH;
}

export const herdWorth = (view: View, animal: Animal): number =>
  animalsWorth(view, animal, HERD_SIZE) + xpFrom(view, "firstAnimal") * XP_WORTH;

/** Appraises what a crew makes besides materials. */
export function appraiserFor(view: View, { task, target }: Pick<Crew, "task" | "target">): (made: Yield) => number {
  const { me, atlas } = view;
  switch (task) {
    case "build": {
      const project = me.projects.find(({ id }) => id === target);
      if (!project) return () => 0;
      const perPercent =
        (DAYS_WORK * BUILDING_FIRST) / (buildRate(rulesOf(view), project.kind) * meanStars(view, "build"));
      return ({ progress = 0 }) => progress * perPercent + (project.progress + progress >= 100 ? FINISHING_WORTH : 0);
    }
    case "tame": {
      const site = atlas.sites.find(({ id }) => id === target);
      const worth = site?.kind === "herd" ? herdWorth(view, site.animal) : 0;
      return ({ herd = 0 }) => herd * worth * (worth >= LEAST_HERD_WORTH ? TAMING_FIRST : 1);
    }
    case "breed":
    case "slaughter": {
      const animal = typeof target === "string" ? target : "cattle";
      return (made) => animalsWorth(view, animal, made[animal] ?? 0);
    }
    case "buildBoat": {
      const wanted = Math.ceil((unitsOf(me.parties).fisherman ?? 0) / BOAT_CREW.plain) - me.boats;
      return ({ boats = 0 }) => Math.min(boats, Math.max(0, wanted)) * BOAT_WORTH;
    }
    default:
      return () => 0;
  }
}

export function rolledProspect(view: View, crew: Crew, pool: Pool, appraise: (made: Yield) => number): Prospect {
  const prospect: Prospect = { mean: noMaterials(), worth: 0, outcomes: [] };
  const outlay = crew.task === "buildBoat" ? BOAT_COST.wood * crew.workers : 0;
  prospect.mean.wood -= outlay;
  for (const [stars, chance] of starChances(pool.dice).entries()) {
    const made = yieldOf(view, crew, stars + pool.free);
    for (const material of MATERIALS) prospect.mean[material] += chance * (made[material] ?? 0);
    prospect.worth += chance * appraise(made);
    prospect.outcomes.push({ chance, food: made.food ?? 0, wood: (made.wood ?? 0) - outlay });
  }
  return prospect;
}

export function huntProspect(view: View, crew: Crew): Prospect {
  const { win, kills, losses } = roughHuntOdds(view, crew);
  const isMammoth = crew.task === "huntMammoth";
  const food = kills * BEASTS[isMammoth ? "mammoth" : "boar"].food;
  return {
    mean: { ...noMaterials(), food },
    worth: (isMammoth ? win * xpFrom(view, "mammoth") * XP_WORTH : 0) - losses * LIFE_WORTH,
    outcomes: HUNT_LUCK.map(({ chance, share }) => ({ chance, food: Math.round(food * share), wood: 0 })),
  };
}
