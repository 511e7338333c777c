import * as z from "zod";
import { STONE_ARMY, WONDERS } from "../../content/wonders.ts";
import { allow, refuse } from "../../model/result.ts";
import { defineCommand } from "../command.ts";
import { addPeople } from "../tribe/people.ts";

export const summon = defineCommand({
  schema: z.strictObject({ type: z.literal("summon") }),
  until: "growth",
  check({ me, board }) {
    const settlement = me.settlements.find(({ wonders }) => wonders.includes("stoneArmy"));
    if (!settlement) return refuse("needs", `the ${WONDERS.stoneArmy.name}`);
    if (board.turn < me.stoneArmyWakes) return refuse("armyResting", me.stoneArmyWakes);
    return me.power < STONE_ARMY.power ? refuse("noPower", STONE_ARMY.power) : allow(settlement.hex);
  },
  run({ me, board }, hex) {
    me.power -= STONE_ARMY.power;
    me.stoneArmyWakes = board.turn + STONE_ARMY.turnsApart;
    me.thisTurn.hasHiredOrBuilt = true;
    addPeople(me, hex, STONE_ARMY.units);
  },
});
