import axe from "game-icon:battle-axe";
import bow from "game-icon:bow-arrow";
import armour from "game-icon:breastplate";
import sword from "game-icon:broadsword";
import fist from "game-icon:fist";
import trinket from "game-icon:gem-necklace";
import dagger from "game-icon:plain-dagger";
import shield from "game-icon:round-shield";
import spear from "game-icon:stone-spear";
import staff from "game-icon:wizard-staff";
import { GEAR, type GearId } from "../../shared/content/fabula/gear.ts";

const WORN = { armour, shield, accessory: trinket };
const WEAPONS: Partial<Record<string, string>> = { arcane: staff, brawling: fist, dagger, spear, sword };

export function gearIcon(id: GearId): string {
  const gear = GEAR[id];
  if (gear.slot !== "weapon") return WORN[gear.slot];
  return WEAPONS[gear.category] ?? (gear.reach === "melee" ? axe : bow);
}
