import { AREAS, type Area, POTENCIES, type Potency, USES, type Uses } from "../../content/fabula/workings.ts";
import { sum } from "../../kernel/counts.ts";
import type { HeroSheet } from "../../model/hero-sheet.ts";
import { denied, granted, type Ruling } from "../../vocabulary/fabula/ruling.ts";
import { canInvent, type Skilled, worldPerk } from "./abilities.ts";

const COINS_PER_PROGRESS = 100;
const FLAWED_SHARE = 0.75;

export interface ProjectScale {
  potency: Potency;
  area: Area;
  uses: Uses;
  flawed?: boolean;
}

export interface ProjectPrice {
  coins: number;
  progress: number;
  /** The pay of each hired helper. */
  wage: number;
}

export function projectPrice({ potency, area, uses, flawed }: ProjectScale): ProjectPrice {
  const coins = POTENCIES[potency].coins * AREAS[area] * USES[uses] * (flawed ? FLAWED_SHARE : 1);
  return { coins, progress: Math.max(1, Math.floor(coins / COINS_PER_PROGRESS)), wage: coins / 2 };
}

/** Pays for a project's materials, and says how much progress it needs. */
export function beginProject(sheet: HeroSheet, scale: ProjectScale): Ruling<{ sheet: HeroSheet; progress: number }> {
  if (!canInvent(sheet)) return denied("Only an Artificer can begin a project.");
  const { coins, progress } = projectPrice(scale);
  const owed = Math.max(0, coins - worldPerk(sheet, "projectSavings"));
  if (owed > sheet.coins) return denied(`It costs ${owed} coins, and ${sheet.name} has ${sheet.coins}.`);
  return granted({ sheet: { ...sheet, coins: sheet.coins - owed }, progress });
}

export const dailyProgress = (heroes: readonly Skilled[], helpers = 0): number =>
  helpers + sum(heroes, (hero) => 1 + Number(canInvent(hero)) + worldPerk(hero, "projectProgress"));
