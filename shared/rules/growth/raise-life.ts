import * as z from "zod";
import type { View } from "../../model/game.ts";
import { refuse } from "../../model/result.ts";
import type { Goods } from "../../vocabulary/goods.ts";
import { defineCommand } from "../command.ts";
import { maxLife, rulesOf } from "../tribe/effects.ts";
import { afford, pay } from "../tribe/stores.ts";

export const lifeCost = (view: View, life = maxLife(view.me)): Goods => ({ food: life * rulesOf(view).foodPerLife });

export const raiseLife = defineCommand({
  schema: z.strictObject({ type: z.literal("raiseLife") }),
  until: "growth",
  check: (view) =>
    view.me.thisTurn.hasRaisedLife
      ? refuse("lifeAlreadyRaised")
      : afford(view.me.stock, lifeCost(view), lifeCost(view)),
  run({ me }, cost) {
    pay(me.stock, cost);
    me.life++;
    me.thisTurn.hasRaisedLife = true;
  },
});
