import * as z from "zod";
import { BASIC_GEAR } from "../../content/fabula/gear.ts";
import type { God } from "../../model/god.ts";
import { gearIdSchema, type HeroSheet, SLOTS } from "../../model/hero-sheet.ts";
import { allow, refuse } from "../../model/result.ts";
import { keySchema } from "../../model/schemas.ts";
import { denied, granted, type Ruling } from "../../vocabulary/fabula/ruling.ts";
import { defineCommand } from "../command.ts";
import { equip, unequip } from "../hero/equipment.ts";
import { buy, restock, sell } from "../hero/shop.ts";
import { isHeroHome } from "./company.ts";

const changeSchema = z.discriminatedUnion("kind", [
  z.strictObject({ kind: z.literal("buy"), gear: keySchema(BASIC_GEAR) }),
  z.strictObject({ kind: z.literal("sell"), gear: gearIdSchema }),
  z.strictObject({ kind: z.literal("restock") }),
  z.strictObject({ kind: z.literal("equip"), gear: gearIdSchema, slot: z.enum(SLOTS) }),
  z.strictObject({ kind: z.literal("unequip"), slot: z.enum(SLOTS) }),
]);

export type GearChange = z.output<typeof changeSchema>;

export const canShop = (god: God): boolean => isHeroHome(god) || god.thisTurn.hasPitchedTent;

function changed(sheet: HeroSheet, change: GearChange): Ruling<HeroSheet> {
  switch (change.kind) {
    case "buy":
      return buy(sheet, change.gear);
    case "sell":
      return sell(sheet, change.gear);
    case "restock":
      return restock(sheet);
    case "equip":
      return equip(sheet, change.gear, change.slot);
    case "unequip":
      return sheet.equipped[change.slot] ? granted(unequip(sheet, change.slot)) : denied("Nothing is worn there.");
  }
}

export const outfit = defineCommand({
  schema: z.strictObject({ type: z.literal("outfit"), change: changeSchema }),
  until: "research",
  check({ me }, { change }) {
    if (!me.hero) return refuse("noHero");
    if (!("slot" in change) && !canShop(me)) return refuse("noShop");
    const ruling = changed(me.hero.sheet, change);
    return ruling.ok ? allow({ hero: me.hero, sheet: ruling.value }) : refuse("because", ruling.reason);
  },
  run(_, { hero, sheet }) {
    hero.sheet = sheet;
  },
});
