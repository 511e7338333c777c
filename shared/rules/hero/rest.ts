import { TENT_IP } from "../../content/fabula/items.ts";
import type { HeroSheet } from "../../model/hero-sheet.ts";
import { denied, granted, type Ruling } from "../../vocabulary/fabula/ruling.ts";
import { heroStats } from "./stats.ts";

function refreshed(sheet: HeroSheet): HeroSheet {
  const { maxHp, maxMp } = heroStats(sheet);
  return { ...sheet, hp: maxHp, mp: maxMp, statuses: [] };
}

/** A hero with no Fabula Points gains one, as at the start of a session at a table. */
export const restAtHome = (sheet: HeroSheet): HeroSheet => ({ ...refreshed(sheet), fabula: Math.max(1, sheet.fabula) });

export function restInTent(sheet: HeroSheet): Ruling<HeroSheet> {
  if (sheet.ip < TENT_IP) return denied(`A tent takes ${TENT_IP} Inventory Points, and ${sheet.name} has ${sheet.ip}.`);
  return granted({ ...refreshed(sheet), ip: sheet.ip - TENT_IP });
}
