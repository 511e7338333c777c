import type { Leaning } from "../advice/mind.ts";
import type { TemperamentId } from "../content/temperaments.ts";

export const LEANINGS: Record<TemperamentId, Leaning> = {
  builder: {
    favours: { sixBuildings: 0.6, tenPeople: 0.8, wonder: 0.6, town: 0.7, city: 0.6, highway: 0.8 },
    fields: ["science", "business", "culture", "invention"],
    wonders: ["pyramid", "greatLibrary", "hangingGardens", "titan", "towerToHeaven", "stoneArmy", "colosseum"],
    guards: 1,
    peace: 0.2,
    daring: 0.95,
    curiosity: 1,
    raids: { leastWin: 0.95, leastGain: 60 },
  },
  raider: {
    favours: { fiveSoldiers: 0.4, storedMetal: 0.7 },
    fields: ["business", "invention", "science", "culture"],
    wonders: ["colosseum", "stoneArmy", "titan", "hangingGardens", "greatLibrary", "towerToHeaven", "pyramid"],
    guards: 6,
    peace: -0.6,
    daring: 0.9,
    curiosity: 1,
    raids: { leastWin: 0.5, leastGain: -5 },
  },
  scholar: {
    favours: { merchant: 0.7 },
    fields: ["culture", "business", "science", "invention"],
    wonders: ["greatLibrary", "hangingGardens", "towerToHeaven", "pyramid", "stoneArmy", "titan", "colosseum"],
    guards: 1,
    peace: 0.3,
    daring: 0.95,
    curiosity: 2,
    raids: { leastWin: 0.95, leastGain: 70 },
  },
  adventurer: {
    favours: { twoVillages: 0.8 },
    fields: ["invention", "business", "science", "culture"],
    wonders: ["towerToHeaven", "titan", "stoneArmy", "greatLibrary", "hangingGardens", "colosseum", "pyramid"],
    guards: 3,
    peace: 0.05,
    daring: 1.5,
    curiosity: 1,
    raids: { leastWin: 0.9, leastGain: 35 },
  },
};
