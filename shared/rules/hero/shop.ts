import { GEAR, type GearId } from "../../content/fabula/gear.ts";
import { COINS_PER_IP } from "../../content/fabula/items.ts";
import type { HeroSheet } from "../../model/hero-sheet.ts";
import { denied, granted, type Ruling } from "../../vocabulary/fabula/ruling.ts";
import { worldPerk } from "./abilities.ts";
import { acquire, withoutOne } from "./equipment.ts";
import { heroStats } from "./stats.ts";

/** Every spare weapon is a loadout in the state of each conflict, so the pack has a bottom. */
export const PACK_SIZE = 8;

export const buyingPrice = (sheet: HeroSheet, id: GearId): number =>
  Math.round((GEAR[id].cost * (100 - worldPerk(sheet, "discount"))) / 100);

export const sellingPrice = (id: GearId): number => Math.floor(GEAR[id].cost / 2);

const tooDear = (price: number, { name, coins }: HeroSheet) =>
  denied(`It costs ${price} coins, and ${name} has ${coins}.`);

export function buy(sheet: HeroSheet, id: GearId): Ruling<HeroSheet> {
  const price = buyingPrice(sheet, id);
  if (price > sheet.coins) return tooDear(price, sheet);
  const next = acquire({ ...sheet, coins: sheet.coins - price }, id);
  return next.pack.length > PACK_SIZE ? denied("The pack is full.") : granted(next);
}

export function sell(sheet: HeroSheet, id: GearId): Ruling<HeroSheet> {
  if (!sheet.pack.includes(id)) return denied(`There is no ${GEAR[id].name} in the pack.`);
  return granted({ ...sheet, coins: sheet.coins + sellingPrice(id), pack: withoutOne(sheet.pack, id) });
}

/** Buys as many Inventory Points as there are room and coins for. */
export function restock(sheet: HeroSheet): Ruling<HeroSheet> {
  const room = heroStats(sheet).maxIp - sheet.ip;
  if (room === 0) return denied("The inventory is full.");
  const bought = Math.min(room, Math.floor(sheet.coins / COINS_PER_IP));
  if (bought === 0) return tooDear(COINS_PER_IP, sheet);
  return granted({ ...sheet, ip: sheet.ip + bought, coins: sheet.coins - bought * COINS_PER_IP });
}
