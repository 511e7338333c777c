import type { ConflictReward } from "../content/fabula/encounter.ts";
import { totalOf } from "../kernel/counts.ts";
import type { View } from "../model/game.ts";
import { xpFromDeed } from "./plan/xp.ts";
import { LIFE_WORTH, priceOf, XP_WORTH } from "./worth.ts";

/** What clearing a site brings, in the scale of `PRICES`. */

const POWER_WORTH = 3;
const TECHNOLOGY_WORTH = 12;
const COIN_WORTH = 0.025;
const GEAR_WORTH = 5;

export const rewardWorth = (reward: ConflictReward): number =>
  priceOf(reward.goods ?? {}) +
  totalOf(reward.units ?? {}) * LIFE_WORTH +
  (reward.power ?? 0) * POWER_WORTH +
  (reward.technologies ?? 0) * TECHNOLOGY_WORTH +
  (reward.coins ?? 0) * COIN_WORTH +
  (reward.gear ? GEAR_WORTH : 0);

/** The goals that a site of this level would meet. */
export const gloryWorth = (view: View, level: number): number =>
  (xpFromDeed(view, "encounters") + (level > 1 ? xpFromDeed(view, "hardEncounters") : 0)) * XP_WORTH;
