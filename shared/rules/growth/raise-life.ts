import * as z from "zod";
import { FOOD_PER_LIFE } from "../../content/basics.ts";
import type { God } from "../../model/god.ts";
import { refuse } from "../../model/result.ts";
import type { Goods } from "../../vocabulary/goods.ts";
import { defineCommand } from "../command.ts";
import { maxLife } from "../tribe/effects.ts";
import { afford, pay } from "../tribe/stores.ts";

export const lifeCost = (god: God): Goods => ({ food: maxLife(god) * FOOD_PER_LIFE });

export const raiseLife = defineCommand({
  schema: z.strictObject({ type: z.literal("raiseLife") }),
  until: "growth",
  check: ({ me }) =>
    me.thisTurn.hasRaisedLife ? refuse("lifeAlreadyRaised") : afford(me.stock, lifeCost(me), lifeCost(me)),
  run({ me }, cost) {
    pay(me.stock, cost);
    me.life++;
    me.thisTurn.hasRaisedLife = true;
  },
});
