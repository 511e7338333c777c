import { GEAR, type GearId } from "../../content/fabula/gear.ts";
import type { HeroSheet, Slot } from "../../model/hero-sheet.ts";
import type { Training } from "../../vocabulary/fabula/heroes.ts";
import { denied, granted, type Ruling } from "../../vocabulary/fabula/ruling.ts";
import { isTrainedIn, type Skilled } from "./abilities.ts";
import { heroStats } from "./stats.ts";

export function isTwoHanded(id: GearId | null): boolean {
  const gear = id && GEAR[id];
  return gear?.slot === "weapon" && gear.hands === 2;
}

export function slotsFor(id: GearId): Slot[] {
  const { slot } = GEAR[id];
  if (slot === "weapon") return isTwoHanded(id) ? ["main"] : ["main", "off"];
  return [slot === "shield" ? "off" : slot];
}

/** Why a hero may not equip this, or null if they may. */
export function trainingFault(hero: Skilled, id: GearId): string | null {
  const gear = GEAR[id];
  if (!gear.martial || gear.slot === "accessory") return null;
  const kind: Training = gear.slot === "weapon" ? (gear.reach === "melee" ? "melee" : "ranged") : gear.slot;
  const what = { melee: "melee weapons", ranged: "ranged weapons", armour: "armour", shield: "shields" }[kind];
  return isTrainedIn(hero, kind) ? null : `${gear.name} needs a class trained in martial ${what}.`;
}

export function withoutOne(pack: readonly GearId[], id: GearId): GearId[] {
  const index = pack.indexOf(id);
  return pack.filter((_, at) => at !== index);
}

/** Moves whatever is in a slot to the pack. */
export function unequip(sheet: HeroSheet, slot: Slot): HeroSheet {
  const id = sheet.equipped[slot];
  if (!id) return sheet;
  const next = { ...sheet, equipped: { ...sheet.equipped, [slot]: null }, pack: [...sheet.pack, id] };
  return { ...next, hp: Math.min(next.hp, heroStats(next).maxHp) };
}

/** Takes something from the pack, and packs whatever is in its way. */
export function equip(sheet: HeroSheet, id: GearId, slot: Slot): Ruling<HeroSheet> {
  const { name } = GEAR[id];
  if (!sheet.pack.includes(id)) return denied(`There is no ${name} in the pack.`);
  if (!slotsFor(id).includes(slot)) return denied(`${name} does not go there.`);
  const fault = trainingFault(sheet, id);
  if (fault) return denied(fault);
  let next = unequip(sheet, slot);
  if (isTwoHanded(id)) next = unequip(next, "off");
  if (slot === "off" && isTwoHanded(next.equipped.main)) next = unequip(next, "main");
  return granted({ ...next, equipped: { ...next.equipped, [slot]: id }, pack: withoutOne(next.pack, id) });
}

/** Adds something to the pack, and equips it if that displaces nothing. */
export function acquire(sheet: HeroSheet, id: GearId): HeroSheet {
  const packed = { ...sheet, pack: [...sheet.pack, id] };
  for (const slot of slotsFor(id)) {
    const ruling = equip(packed, id, slot);
    if (ruling.ok && ruling.value.pack.length === sheet.pack.length) return ruling.value;
  }
  return packed;
}
