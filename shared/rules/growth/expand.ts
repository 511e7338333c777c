import * as z from "zod";
import { ageAt, BRONZE_AGE } from "../../content/ages.ts";
import { BUILDINGS, EXPANSION_COST_PER_HEX, WALL_BUILDING } from "../../content/buildings.ts";
import { addAll, scaled } from "../../kernel/counts.ts";
import { distanceToNearest, type Hex, neighbours } from "../../kernel/hex.ts";
import type { View } from "../../model/game.ts";
import type { God, Settlement } from "../../model/god.ts";
import { type Refusal, refuse } from "../../model/result.ts";
import { hexSchema, idSchema } from "../../model/schemas.ts";
import type { Goods } from "../../vocabulary/goods.ts";
import { isLand } from "../../world/terrain.ts";
import { defineCommand } from "../command.ts";
import { afford, pay, settlementOf } from "../tribe/stores.ts";
import { hasLair, isSettled, plannedSize, plannedWalls } from "./plots.ts";

/** A walled settlement also pays for the new hex's stretch of wall. */
export function expansionCost(god: God, settlement: Settlement): Goods {
  const walls = plannedWalls(god, settlement);
  const cost = scaled(EXPANSION_COST_PER_HEX, plannedSize(god, settlement));
  return addAll(cost, (walls && BUILDINGS[WALL_BUILDING[walls]].costs[0]) ?? {});
}

function claimFault(view: View, settlement: Settlement, hex: Hex): Refusal | null {
  if (!isLand(view.atlas.terrain, hex)) return refuse("wrongGround", "on land");
  const isClaimed = view.me.thisTurn.claims.some((claim) => claim.hex === hex);
  if (isClaimed || isSettled(view, hex) || hasLair(view, hex)) return refuse("hexTaken");
  return distanceToNearest(hex, settlement.hexes) === 1 ? null : refuse("notBordering");
}

export const claimableHexes = (view: View, settlement: Settlement): Hex[] =>
  [...new Set(settlement.hexes.flatMap(neighbours))].filter((hex) => !claimFault(view, settlement, hex));

export const expand = defineCommand({
  schema: z.strictObject({ type: z.literal("expand"), settlement: idSchema, hex: hexSchema }),
  until: "growth",
  check(view, { settlement: id, hex }) {
    const { me } = view;
    const settlement = settlementOf(me, id);
    if (!settlement) return refuse("noSuch", "settlement");
    if (me.age < BRONZE_AGE) return refuse("needs", `the ${ageAt(BRONZE_AGE).name}`);
    const paid = expansionCost(me, settlement);
    return claimFault(view, settlement, hex) ?? afford(me.stock, paid, { settlement: id, hex, paid });
  },
  run({ me }, claim) {
    pay(me.stock, claim.paid);
    me.thisTurn.claims.push(claim);
    me.thisTurn.hasHiredOrBuilt = true;
  },
});
