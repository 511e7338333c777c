import * as z from "zod";
import { GM_LIMITS } from "../../model/gm.ts";
import { allow, refuse } from "../../model/result.ts";
import { amountSchema, idSchema, proseSchema } from "../../model/schemas.ts";
import { MAXIMA } from "../../resolvers/fabula/harm.ts";
import { canRise, improvise, setPool, setStatuses } from "../../resolvers/fabula/rulings.ts";
import { fighterSchema } from "../../resolvers/fabula/schema.ts";
import { combatantIn } from "../../resolvers/fabula/stats.ts";
import type { Combatant } from "../../resolvers/fabula/types.ts";
import { STATUSES } from "../../vocabulary/fabula/basics.ts";
import { defineGmCommand } from "../command.ts";
import { fighterIn, rule } from "./ruling.ts";

export const MOST_POINTS = 99;

const changesSchema = z
  .strictObject({
    hp: amountSchema,
    mp: amountSchema,
    ip: amountSchema,
    /** A hero's Fabula Points, or a Villain's Ultima Points. */
    points: z.int().min(0).max(MOST_POINTS),
    statuses: z.array(z.enum(STATUSES)).max(STATUSES.length),
  })
  .partial();

export type FighterChanges = z.output<typeof changesSchema>;

const POOLS = ["hp", "mp", "ip"] as const;

export const hasPoints = ({ role }: Combatant): boolean => role === "hero" || role === "villain";

function faultIn(who: Combatant, changes: FighterChanges): string | null {
  if (who.out && !canRise(who)) return `${who.name} has left the conflict for good.`;
  if (who.out && !changes.hp) return `${who.name} is out. Give them HP to bring them back.`;
  const over = POOLS.find((pool) => (changes[pool] ?? 0) > who[MAXIMA[pool]]);
  if (over) return `${who.name} can have at most ${who[MAXIMA[over]]} ${over.toUpperCase()}.`;
  if (changes.points !== undefined && !hasPoints(who)) return "Only heroes and Villains have points.";
  const shrugged = changes.statuses?.find((one) => who.immunities.includes(one) && !who.statuses.includes(one));
  return shrugged ? `${who.name} cannot be ${shrugged}.` : null;
}

function differences(who: Combatant, changes: FighterChanges): string[] {
  const { statuses = who.statuses, points = who.points } = changes;
  return [
    ...POOLS.flatMap((pool) =>
      (changes[pool] ?? who[pool]) === who[pool] ? [] : `${changes[pool]} ${pool.toUpperCase()}`,
    ),
    ...(points === who.points ? [] : [`${who.role === "hero" ? "Fabula" : "Ultima"} Points ${points}`]),
    ...STATUSES.filter((one) => statuses.includes(one) !== who.statuses.includes(one)).map((one) =>
      statuses.includes(one) ? one : `not ${one}`,
    ),
  ];
}

/** Sets what is given on a fighter of either side. Crisis, a fall and the end of the conflict follow as usual. */
export const adjustFighter = defineGmCommand({
  schema: z.strictObject({
    type: z.literal("adjustFighter"),
    joint: idSchema,
    fighter: fighterSchema,
    ...changesSchema.shape,
  }),
  check(game, changes) {
    const found = fighterIn(game, changes.joint, changes.fighter);
    if (!found.ok) return found;
    const fault = faultIn(found.value.who, changes);
    if (fault) return refuse("because", fault);
    const words = differences(found.value.who, changes);
    return words.length > 0 ? allow({ ...found.value, changes, words }) : refuse("starsWasted");
  },
  run(game, { joint, who: { id, name, side }, changes, words }) {
    const told = `The GM's hand falls on ${name}${side === "heroes" ? `: ${words.join(", ")}` : ""}.`;
    return rule(game, joint, { text: `Set ${name} to ${words.join(", ")}.`, told }, (conflict) => {
      const who = combatantIn(conflict, id);
      for (const pool of POOLS) setPool(conflict, who, pool, changes[pool] ?? who[pool]);
      who.points = changes.points ?? who.points;
      if (changes.statuses) setStatuses(conflict, who, changes.statuses);
    });
  },
});

/** Spends a turn on what no move covers: a god's "Other" action, or a foe's special rule. All its gods read `text`. */
export const spendTurn = defineGmCommand({
  schema: z.strictObject({
    type: z.literal("spendTurn"),
    joint: idSchema,
    fighter: fighterSchema,
    text: proseSchema("A description", GM_LIMITS.plea).trim().default(""),
  }),
  check(game, { joint, fighter, text }) {
    const found = fighterIn(game, joint, fighter);
    if (!found.ok) return found;
    const { who } = found.value;
    if (who.out || who.turnsLeft <= 0) return refuse("because", `${who.name} has no turn left this round.`);
    if (found.value.joint.conflict.prompt?.kind !== "turn")
      return refuse("because", "An action is under way. Wait until it is settled.");
    return allow({ ...found.value, text });
  },
  run: (game, { joint, who: { id, name }, text }) =>
    rule(
      game,
      joint,
      { text: `Spent a turn of ${name}.`, told: text || `The GM rules on what ${name} does.` },
      (conflict) => improvise(conflict, combatantIn(conflict, id)),
    ),
});
