import type { ConflictReward } from "../../content/fabula/encounter.ts";
import type { HeroSheet } from "../../model/hero-sheet.ts";
import type { ConflictOutcome, Survivor } from "../../resolvers/fabula/outcome.ts";
import { acquire } from "./equipment.ts";
import { heroStats } from "./stats.ts";

/** The sheet as a conflict leaves it. One who surrendered wakes at Crisis; one who was sacrificed has none. */
export function sheetAfter(
  sheet: HeroSheet,
  { fate, hp, mp, ip, points, statuses, bonds }: Survivor,
): HeroSheet | null {
  if (fate === "sacrificed") return null;
  return { ...sheet, hp: hp > 0 ? hp : heroStats(sheet).crisis, mp, ip, fabula: points, statuses, bonds };
}

/** The hero's share of a reward. */
export function collect(sheet: HeroSheet, { coins = 0, gear }: ConflictReward): HeroSheet {
  const richer = { ...sheet, coins: sheet.coins + coins };
  return gear ? acquire(richer, gear) : richer;
}

export const levelsEarned = ({ winner, foes }: ConflictOutcome): number =>
  winner === "foes" ? 0 : foes.some(({ role }) => role === "villain") ? 2 : 1;

/** The sections of a dungeon's danger clock that a conflict fills: noise takes time. A rest inside fills 2. */
export const dangerFrom = ({ rounds }: ConflictOutcome): number => Math.ceil(rounds / 2);
export const DANGER_OF_REST = 2;
