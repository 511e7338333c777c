import { BASIC_GEAR, GEAR, type GearId } from "../../content/fabula/gear.ts";
import { best, keysOf, sum } from "../../kernel/counts.ts";
import type { HeroSheet, Slot } from "../../model/hero-sheet.ts";
import type { GearChange } from "../../rules/adventure/outfit.ts";
import { isTwoHanded, slotsFor, trainingFault } from "../../rules/hero/equipment.ts";
import { buyingPrice } from "../../rules/hero/shop.ts";
import type { Weapon } from "../../vocabulary/fabula/heroes.ts";

/** Which gear is better, in points of damage on a blow. */

const WORTH = { die: 0.9, accuracy: 1.5, defense: 1.6, magicDefense: 0.9, initiative: 0.2, maxHp: 0.3, resists: 1 };
const SECOND_WEAPON = 2;
/** Less than this is not worth a purse of coins. */
const LEAST_GAIN_TO_BUY = 1.5;

function worthIn(sheet: HeroSheet, id: GearId | null, slot: Slot): number {
  if (!id) return 0;
  const gear = GEAR[id];
  if (gear.slot === "weapon") {
    const dice = sum(gear.attributes, (attribute) => sheet.attributes[attribute]);
    return slot === "off" ? SECOND_WEAPON : gear.damage + gear.accuracy * WORTH.accuracy + dice * WORTH.die;
  }
  const { defense = 0, magicDefense = 0, initiative = 0, maxHp = 0, accuracy = 0, magic = 0 } = gear.perks;
  const plating = gear.defense ? gear.defense - sheet.attributes.dexterity : 0;
  return (
    (defense + plating) * WORTH.defense +
    magicDefense * WORTH.magicDefense +
    initiative * WORTH.initiative +
    maxHp * WORTH.maxHp +
    (accuracy + magic) * WORTH.accuracy +
    (gear.resists ? WORTH.resists : 0)
  );
}

const styleOf = ({ category, reach }: Weapon) =>
  category === "arcane" ? "arcane" : reach === "melee" ? "melee" : "ranged";

/** A hero's skills are built round one way of fighting, and often round what is in the other hand. */
function keepsStyle({ equipped }: HeroSheet, id: GearId, slot: Slot): boolean {
  const [gear, held] = [GEAR[id], equipped[slot] && GEAR[equipped[slot]]];
  if (slot === "off") return gear.slot === "shield" && held?.slot !== "weapon" && !isTwoHanded(equipped.main);
  if (gear.slot !== "weapon") return true;
  return (held?.slot !== "weapon" || styleOf(held) === styleOf(gear)) && !(isTwoHanded(id) && equipped.off);
}

function fittingsOf<Id extends GearId>(sheet: HeroSheet, gear: Id) {
  return slotsFor(gear)
    .filter((slot) => keepsStyle(sheet, gear, slot))
    .map((slot) => ({ gear, slot, gain: worthIn(sheet, gear, slot) - worthIn(sheet, sheet.equipped[slot], slot) }))
    .filter(({ gain }) => gain > 0 && trainingFault(sheet, gear) === null);
}

export function bestToEquip(sheet: HeroSheet): GearChange | undefined {
  const fitting = best(
    sheet.pack.flatMap((id) => fittingsOf(sheet, id)),
    ({ gain }) => gain,
  );
  return fitting && { kind: "equip", gear: fitting.gear, slot: fitting.slot };
}

/** A spare weapon of another reach or element may yet be drawn in a conflict, so it is kept. */
export function bestToSell(sheet: HeroSheet): GearChange | undefined {
  const gear = sheet.pack.find((id) => {
    const spare = GEAR[id];
    return spare.slot !== "weapon" || (spare.type === "physical" && keepsStyle(sheet, id, "main"));
  });
  return gear && { kind: "sell", gear };
}

export function bestToBuy(sheet: HeroSheet): GearChange | undefined {
  // A one-handed weapon that is bought goes straight to an empty off hand, where it is no better.
  const goesAstray = (id: GearId) =>
    GEAR[id].slot === "weapon" && !isTwoHanded(id) && !sheet.equipped.off && !isTwoHanded(sheet.equipped.main);
  const fittings = keysOf(BASIC_GEAR)
    .flatMap((id) => fittingsOf(sheet, id))
    .filter(({ gear, gain }) => gain >= LEAST_GAIN_TO_BUY && !goesAstray(gear))
    .filter(({ gear }) => buyingPrice(sheet, gear) <= sheet.coins);
  const fitting = best(fittings, ({ gain }) => gain);
  return fitting && { kind: "buy", gear: fitting.gear };
}
