import { biteOf, majorThreshold, neededBy } from "./figures.ts";
import { prospectOf } from "./rolls.ts";
import { type Blow, type Duel, other } from "./types.ts";

export interface Forecast {
  /** What the Action Value and the roll must reach together. */
  needed: number;
  chance: number;
  /** The least that a hit does, and the mean. */
  least: number;
  damage: number;
  /** The chance that it hits hard enough for a major wound. */
  major: number;
}

const UNGUARDED = { dodge: false, fortune: false };

/** What a blow is likely to do against a guard. */
export function forecast(duel: Duel, blow: Blow, guard = UNGUARDED): Forecast {
  const { duellist } = duel.fighters[other(blow.by)];
  const needed = neededBy(duel, blow, guard.dodge);
  const reach = (outcome: number) => prospectOf(needed + outcome - blow.actionValue, blow.fortune, guard.fortune);
  const { chance } = reach(0);
  if (blow.rider === "disarm" || blow.damage === 0) return { needed, chance, least: 0, damage: 0, major: 0 };
  const bite = biteOf(duel, blow);
  // A blow too weak to bite does nothing until its Outcome makes up the lack.
  const biting = reach(Math.max(0, -bite));
  const damage = chance > 0 ? (biting.chance * (biting.outcome + Math.max(0, bite))) / chance : 0;
  const major = duellist.unnamed ? 0 : reach(Math.max(0, majorThreshold(duellist) - bite)).chance;
  return { needed, chance, least: Math.max(0, bite), damage, major };
}
