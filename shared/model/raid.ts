import type { BattleRecord } from "../resolvers/battle/types.ts";
import type { Duel } from "../resolvers/duel/types.ts";
import type { Goods } from "../vocabulary/goods.ts";

/** How a raid was fought, as one of its gods is told. */
export type RaidReport = { kind: "raid"; battle: BattleRecord } | { kind: "championRaid"; duel: Duel; notes: string[] };

/** Hands the winner their loot. It is called before the dead are taken out, while every party still holds its pack. */
export type Spoils = (isWon: boolean) => Goods;

export interface Settled {
  /** By the raiders. */
  isWon: boolean;
  loot: Goods;
  /** The raiders' god's, and the other's. */
  reports: [RaidReport, RaidReport];
}
