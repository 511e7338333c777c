import * as z from "zod";
import { clockSchema, DESIGN_LIMITS } from "../../model/design.ts";
import type { GmGame } from "../../model/gm.ts";
import type { Joint } from "../../model/joint.ts";
import { allow, type Result, refuse } from "../../model/result.ts";
import { idSchema } from "../../model/schemas.ts";
import { turnClock } from "../../resolvers/fabula/effects.ts";
import { addClock, removeClock } from "../../resolvers/fabula/rulings.ts";
import type { Objective } from "../../vocabulary/fabula/scene.ts";
import { defineGmCommand } from "../command.ts";
import { rule, runningJoint } from "./ruling.ts";

/** Those that have been removed count too, as the log still names them. */
const MOST_CLOCKS_EVER = 16;

function clockIn(game: GmGame, id: number, clock: number): Result<{ joint: Joint; clock: number } & Objective> {
  const joint = runningJoint(game, id);
  if (!joint.ok) return joint;
  const objective = joint.value.conflict.scene.objectives[clock];
  return objective && !objective.isGone
    ? allow({ ...objective, joint: joint.value, clock })
    : refuse("noSuch", "clock");
}

export const makeClock = defineGmCommand({
  schema: z.strictObject({ type: z.literal("makeClock"), joint: idSchema, clock: clockSchema }),
  check(game, { joint: id, clock }) {
    const joint = runningJoint(game, id);
    if (!joint.ok) return joint;
    const { objectives } = joint.value.conflict.scene;
    if (objectives.filter(({ isGone }) => !isGone).length >= DESIGN_LIMITS.clocks)
      return refuse("because", `A conflict can have ${DESIGN_LIMITS.clocks} clocks at once. Remove one first.`);
    if (objectives.length >= MOST_CLOCKS_EVER)
      return refuse("because", `A conflict can have ${MOST_CLOCKS_EVER} clocks in all.`);
    return allow({ joint: joint.value, clock });
  },
  run: (game, { joint, clock }) =>
    rule(
      game,
      joint,
      { text: `Made the clock “${clock.name}”.`, told: `The GM sets a clock going: “${clock.name}”.` },
      (conflict) => addClock(conflict, clock),
    ),
});

/** Fills a clock by some sections, or with a number below 0 empties it. One that fills pays off as usual. */
export const tickClock = defineGmCommand({
  schema: z.strictObject({
    type: z.literal("tickClock"),
    joint: idSchema,
    clock: idSchema,
    by: z.int().min(-DESIGN_LIMITS.clockSize).max(DESIGN_LIMITS.clockSize),
  }),
  check(game, { joint, clock, by }) {
    const found = clockIn(game, joint, clock);
    if (!found.ok) return found;
    const filled = found.value.joint.conflict.clocks[clock];
    if (filled === found.value.size) return refuse("because", "A clock that has filled stays full.");
    if (by < 0 && filled === 0) return refuse("because", "That clock is already empty.");
    return by === 0 ? refuse("starsWasted") : allow({ ...found.value, by });
  },
  run: (game, { joint, clock, name, by }) =>
    rule(
      game,
      joint,
      { text: `Turned the clock “${name}” by ${by}.`, told: `The GM turns the clock “${name}”.` },
      (conflict) => turnClock(conflict, clock, by),
    ),
});

export const dropClock = defineGmCommand({
  schema: z.strictObject({ type: z.literal("dropClock"), joint: idSchema, clock: idSchema }),
  check: (game, { joint, clock }) => clockIn(game, joint, clock),
  run: (game, { joint, clock, name }) =>
    rule(
      game,
      joint,
      { text: `Removed the clock “${name}”.`, told: `The GM takes away the clock “${name}”.` },
      (conflict) => removeClock(conflict, clock),
    ),
});
