import { UNIT_IDS, UNITS, type Units } from "../../shared/content/units.ts";
import { WARES, type Ware, type Wares } from "../../shared/vocabulary/goods.ts";

export const WARE_NAMES: Record<Ware, string> = {
  food: "Food",
  wood: "Wood",
  stone: "Stone",
  metal: "Metal",
  gold: "Gold",
  dogs: "Dogs",
  horses: "Horses",
  cattle: "Cattle",
  slaves: "Slaves",
};

const SINGULARS: Partial<Record<Ware, string>> = { dogs: "dog", horses: "horse", cattle: "cow", slaves: "slave" };

const conjunction = new Intl.ListFormat("en-GB");
const disjunction = new Intl.ListFormat("en-GB", { type: "disjunction" });

export const listOf = (items: string[]): string => conjunction.format(items);

export const eitherOf = (items: string[]): string => disjunction.format(items);

export const counted = (count: number, one: string, many = `${one}s`): string => `${count} ${count === 1 ? one : many}`;

export const people = (count: number): string => counted(count, "person", "people");

export const rounded = (amount: number): string => String(Math.round(amount * 10) / 10);

export const signed = (amount: number): string => (amount < 0 ? `−${rounded(-amount)}` : `+${rounded(amount)}`);

/** Never shows a risk as a certainty. */
export const percent = (chance: number): string =>
  `${chance > 0 && chance < 1 ? Math.min(99, Math.max(1, Math.round(chance * 100))) : chance * 100}%`;

export const wareText = (ware: Ware, amount: number): string =>
  `${rounded(amount)} ${(amount === 1 && SINGULARS[ware]) || WARE_NAMES[ware].toLowerCase()}`;

export const waresText = (wares: Wares): string =>
  listOf(WARES.flatMap((ware) => (wares[ware] ? wareText(ware, wares[ware]) : []))) || "nothing";

export const unitsText = (units: Units): string =>
  listOf(
    UNIT_IDS.flatMap((unit) => (units[unit] ? counted(units[unit], UNITS[unit].name, UNITS[unit].plural) : [])),
  ).toLowerCase() || "nobody";
