import * as z from "zod";
import { RACES } from "../../content/races.ts";
import { TRAITS } from "../../content/traits.ts";
import { changeFate, settleCalls } from "../../engine/fate.ts";
import { sectionOf } from "../../engine/view.ts";
import { attributePairSchema } from "../../model/design.ts";
import type { Game } from "../../model/game.ts";
import { GM_LIMITS, type RollCall } from "../../model/gm.ts";
import type { God } from "../../model/god.ts";
import { allow, refuse } from "../../model/result.ts";
import { keySchema, lineSchema } from "../../model/schemas.ts";
import { diceOf } from "../../resolvers/fabula/stats.ts";
import { heroParticipant } from "../../rules/hero/participant.ts";
import { defineGmCommand } from "../command.ts";
import { checkSeats, godsNamed, record } from "../record.ts";
import { seatSchema, seatsSchema } from "./schemas.ts";

const testSchema = z.discriminatedUnion("kind", [
  /** The hero rolls two attribute dice, and adds `bonus`, to reach `needed`. A point of Power adds 3. */
  z.strictObject({
    kind: z.literal("check"),
    attributes: attributePairSchema,
    needed: z.int().min(1).max(40),
    bonus: z.int().min(-20).max(20).default(0),
  }),
  /** The people roll a stat's dice, one more if they have `trait`, and `bonus` more, for `needed` stars. */
  z.strictObject({
    kind: z.literal("dice"),
    stat: z.enum(["might", "agility", "wisdom"]),
    trait: keySchema(TRAITS).nullable().default(null),
    needed: z.int().min(1).max(20),
    bonus: z.int().min(-10).max(20).default(0),
  }),
]);

export type RollTest = z.output<typeof testSchema>;

/** The dice that a god would roll. Null for a check when they have no hero. */
export function callFor(god: God, test: RollTest, reason: string, id: number): RollCall | null {
  const common = { id, reason, needed: test.needed, power: 0 };
  if (test.kind === "dice") {
    const { kind, stat, trait, bonus } = test;
    const dice = Math.max(1, RACES[god.race][stat] + Number(trait !== null && god.traits.includes(trait)) + bonus);
    return { ...common, kind, stat, trait, dice, faces: null };
  }
  if (!god.hero) return null;
  const { kind, attributes, bonus } = test;
  const sizes = diceOf({ ...heroParticipant(god.hero.sheet), boons: [] }, attributes);
  return { ...common, kind, attributes, sizes, bonus, check: null };
}

const isAi = ({ world }: Game, seat: number): boolean => world.board.standings[seat]?.ai !== null;

/**
 * Asks gods for a roll, which waits in `gm.fates[seat].calls` and ends as a "rolled" tiding. The AI rolls at once, and
 * whatever is still open is rolled as the turn closes. "all" passes over those who have no hero for a check.
 */
export const askRoll = defineGmCommand({
  schema: z.strictObject({
    type: z.literal("askRoll"),
    of: seatsSchema,
    reason: lineSchema("The reason for a roll", GM_LIMITS.reason),
    test: testSchema,
  }),
  check(game, command) {
    const asked = checkSeats(game, command.of);
    if (!asked.ok) return asked;
    const seats = asked.value.filter((seat) => command.test.kind === "dice" || sectionOf(game, seat).god.hero);
    const heroless = asked.value.filter((seat) => !seats.includes(seat));
    if (seats.length === 0 || (heroless.length > 0 && command.of !== "all"))
      return refuse("heroless", godsNamed(game, heroless));
    const busy = seats.filter((seat) => (game.gm.fates[seat]?.calls.length ?? 0) >= GM_LIMITS.openCalls);
    return busy.length > 0 ? refuse("tooManyCalls", godsNamed(game, busy)) : allow({ ...command, seats });
  },
  run(start, { seats, reason, test }) {
    const asked = seats.reduce(
      (game, seat) =>
        changeFate(game, seat, ({ calls, nextId }) => ({
          calls: calls.concat(callFor(sectionOf(game, seat).god, test, reason, nextId) ?? []),
          nextId: nextId + 1,
        })),
      start,
    );
    const ais = seats.filter((seat) => isAi(start, seat));
    return record(settleCalls(asked, ais), { text: `Asked ${godsNamed(start, seats)} to roll: “${reason}”` });
  },
});

/** Rolls all that a god has left open, with no Power spent. */
export const rollFor = defineGmCommand({
  schema: z.strictObject({ type: z.literal("rollFor"), seat: seatSchema }),
  check: ({ gm }, { seat }) => (gm.fates[seat]?.calls.length ? allow(seat) : refuse("noSuch", "open roll")),
  run: (game, seat) => record(settleCalls(game, [seat]), { text: `Rolled for ${godsNamed(game, [seat])}.` }),
});
