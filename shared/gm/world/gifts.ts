import * as z from "zod";
import { GEAR, type GearId } from "../../content/fabula/gear.ts";
import { addFabula, changeGod } from "../../engine/fate.ts";
import { viewFor } from "../../engine/view.ts";
import { addAll, entriesOf } from "../../kernel/counts.ts";
import type { View } from "../../model/game.ts";
import { type Gift, GM_LIMITS } from "../../model/gm.ts";
import { type HeroSheet, SLOTS } from "../../model/hero-sheet.ts";
import { allow, refuse } from "../../model/result.ts";
import { keySchema, proseSchema } from "../../model/schemas.ts";
import { fabulaOf } from "../../rules/fate/commands.ts";
import { acquire, unequip, withoutOne } from "../../rules/hero/equipment.ts";
import { isHeroHeld } from "../../rules/joint/holds.ts";
import { tiesUpPower } from "../../rules/joint/play.ts";
import { maxPower } from "../../rules/tribe/effects.ts";
import { GOODS } from "../../vocabulary/goods.ts";
import { defineGmCommand } from "../command.ts";
import { checkSeats, godsNamed, record } from "../record.ts";
import { seatSchema } from "./schemas.ts";

export const GIFT_LIMITS = { goods: 999, xp: 30, power: 20, coins: 99_999, fabula: 20, gear: 8 };

const either = (most: number) => z.int().min(-most).max(most);
const gear = z.array(keySchema(GEAR)).max(GIFT_LIMITS.gear).optional();

/** Null if the hero does not have it. */
function without(sheet: HeroSheet | null, id: GearId): HeroSheet | null {
  const slot = sheet?.pack.includes(id) ? undefined : SLOTS.find((one) => sheet?.equipped[one] === id);
  const packed = sheet && slot ? unequip(sheet, slot) : sheet;
  return packed?.pack.includes(id) ? { ...packed, pack: withoutOne(packed.pack, id) } : null;
}

/** Each amount with what it is of, as in "+5 food". */
export const partsOfGift = (gift: Gift): [amount: number, what: string][] => {
  const { goods = {}, xp = 0, power = 0, coins = 0, fabula = 0, gear = [], gearTaken = [] } = gift;
  const parts: [number, string][] = [
    ...entriesOf(goods).map(([good, amount]): [number, string] => [amount, good]),
    [xp, "xp"],
    [power, "Power"],
    [coins, Math.abs(coins) === 1 ? "coin" : "coins"],
    [fabula, Math.abs(fabula) === 1 ? "Fabula Point" : "Fabula Points"],
    ...gear.map((id): [number, string] => [1, GEAR[id].name]),
    ...gearTaken.map((id): [number, string] => [-1, GEAR[id].name]),
  ];
  return parts.filter(([amount]) => amount !== 0);
};

/** Why it cannot be given or taken in full, or null. */
function faultIn(view: View, gift: Gift): string | null {
  const { me } = view;
  const { goods = {}, xp = 0, power = 0, coins = 0, fabula = 0, gear = [], gearTaken = [] } = gift;
  if (!me.hero && (coins !== 0 || fabula !== 0 || gear.length + gearTaken.length > 0)) return "has no hero just now";
  const held: [number, number, string][] = [
    ...entriesOf(goods).map(([good, amount]): [number, number, string] => [
      me.stock[good] ?? 0,
      amount,
      `${good} at home`,
    ]),
    [me.xp, xp, "xp"],
    [me.power, power, "Power"],
    [me.hero?.sheet.coins ?? 0, coins, "coins"],
    [fabulaOf(view), fabula, "Fabula Points"],
  ];
  const short = held.find(([has, change]) => has + change < 0);
  if (short) return `has only ${short[0]} ${short[2]}`;
  if (power > 0 && me.power + power > maxPower(me)) return `has ${me.power} Power, and can hold ${maxPower(me)}`;
  if (power !== 0 && tiesUpPower(me)) return "is deciding how to spend their Power. Wait until they have";
  const isTaking = Object.values(goods).some((amount) => amount < 0);
  if (isTaking && me.ordeal && !me.ordeal.result) return `is in a ${me.ordeal.ordeal.kind}. Take goods once it is over`;
  if (gearTaken.length === 0) return null;
  if (isHeroHeld(me) || (me.adventure && !me.adventure.result)) return "is in a conflict. Take gear once it is over";
  return gearTaken.reduce(without, me.hero?.sheet ?? null) ? null : "does not have that gear";
}

/**
 * Gives to a god, and takes where an amount is below 0. Goods are the stock at home. It is refused unless all of it
 * can be done. A new age, or victory, follows from xp as the turn closes.
 */
export const give = defineGmCommand({
  schema: z.strictObject({
    type: z.literal("give"),
    seat: seatSchema,
    gift: z.strictObject({
      goods: z.partialRecord(z.enum(GOODS), either(GIFT_LIMITS.goods)).optional(),
      xp: either(GIFT_LIMITS.xp).optional(),
      power: either(GIFT_LIMITS.power).optional(),
      coins: either(GIFT_LIMITS.coins).optional(),
      fabula: either(GIFT_LIMITS.fabula).optional(),
      gear,
      gearTaken: gear,
    }),
    /** Shown to the god. */
    reason: proseSchema("A reason", GM_LIMITS.reason).default(""),
  }),
  check(game, command) {
    const { seat, gift } = command;
    const seats = checkSeats(game, [seat]);
    if (!seats.ok) return seats;
    if (partsOfGift(gift).length === 0) return refuse("emptyGift");
    const fault = faultIn(viewFor(game, seat), gift);
    return fault ? refuse("because", `${godsNamed(game, [seat])} ${fault}.`) : allow(command);
  },
  run(game, { seat, gift, reason }) {
    const { goods = {}, xp = 0, power = 0, coins = 0, fabula = 0, gear = [], gearTaken = [] } = gift;
    const given = changeGod(fabula === 0 ? game : addFabula(game, seat, fabula), seat, (god) => {
      addAll(god.stock, goods);
      god.xp += xp;
      god.power += power;
      if (!god.hero) return;
      const sheet = gearTaken.reduce(without, god.hero.sheet) ?? god.hero.sheet;
      god.hero.sheet = gear.reduce(acquire, { ...sheet, coins: sheet.coins + coins });
    });
    const parts = partsOfGift(gift).map(([amount, what]) => `${amount > 0 ? "+" : "−"}${Math.abs(amount)} ${what}`);
    return record(given, {
      text: `${godsNamed(game, [seat])}: ${parts.join(", ")}.`,
      told: [[seat, { kind: "gift", gift, reason }]],
    });
  },
});
