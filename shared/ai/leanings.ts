import { ADVISOR, type Leaning } from "../advice/mind.ts";
import type { TemperamentId } from "../content/temperaments.ts";

export const LEANINGS: Record<TemperamentId, Leaning> = {
  builder: {
    favours: ["sixBuildings", "tenPeople", "wonder", "town", "city", "twoVillages"],
    fields: ["science", "business", "culture", "invention"],
    wonders: ["pyramid", "greatLibrary", "hangingGardens", "titan", "towerToHeaven", "stoneArmy", "colosseum"],
    guards: 1,
    peace: 0.2,
    daring: 1,
    raids: { leastWin: 0.95, leastGain: 20 },
  },
  raider: {
    favours: ["fiveSoldiers"],
    fields: ["business", "invention", "science", "culture"],
    wonders: ["colosseum", "stoneArmy", "titan", "hangingGardens", "greatLibrary", "towerToHeaven", "pyramid"],
    guards: 5,
    peace: -0.6,
    daring: 1,
    raids: { leastWin: 0.75, leastGain: 0 },
  },
  scholar: {
    favours: ["storedGold"],
    fields: ["culture", "business", "science", "invention"],
    wonders: ["greatLibrary", "hangingGardens", "towerToHeaven", "pyramid", "stoneArmy", "titan", "colosseum"],
    guards: 1,
    peace: 0.3,
    daring: 1,
    raids: { leastWin: 0.95, leastGain: 25 },
  },
  adventurer: {
    ...ADVISOR,
    fields: ["invention", "business", "science", "culture"],
    wonders: ["towerToHeaven", "titan", "stoneArmy", "greatLibrary", "hangingGardens", "colosseum", "pyramid"],
    guards: 3,
    daring: 1.4,
  },
};
