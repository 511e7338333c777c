import * as z from "zod";
import { AI_LEVELS, GOD_COUNT } from "../content/basics.ts";
import { MAP_SIZES } from "../content/map-sizes.ts";
import { RULE_SETS } from "../content/rule-sets.ts";
import { TEMPERAMENTS } from "../content/temperaments.ts";
import { LINK_KINDS, type MemberView } from "../model/hall.ts";
import { hexSchema, idSchema, keySchema, lineSchema } from "../model/schemas.ts";
import { conflictSettingsSchema, godOptionsSchema, nameSchema, ordealsOffSchema } from "./options.ts";

/** What members say to the hall, as opposed to what gods do in the game. */

const DAY_SECONDS = 24 * 60 * 60;

export const MAX_CHAT_LENGTH = 400;
export const MAX_PIN_LENGTH = 60;
export const MAX_PINS_PER_MEMBER = 8;
export const MAX_TIMER_SECONDS = 14 * DAY_SECONDS;
export const NUDGE_EVERY_MS = 5 * 60_000;

/** A GM who has ended the turn may still be wanted, for their foes or for a request. */
export const canBeNudged = ({ role, isAwaited, isHeld }: Pick<MemberView, "role" | "isAwaited" | "isHeld">): boolean =>
  isAwaited || isHeld || role === "gm";

const seconds = z.int().min(1).max(MAX_TIMER_SECONDS);

export const choicesSchema = godOptionsSchema
  .omit({ ai: true, temperament: true })
  .required({ name: true, banner: true, colour: true });

export const planSchema = z.strictObject({
  rules: keySchema(RULE_SETS),
  size: keySchema(MAP_SIZES),
  quick: z.boolean(),
  conflicts: conflictSettingsSchema,
  openMap: z.boolean(),
  ordealsOff: ordealsOffSchema,
  rivals: z
    .array(z.strictObject({ ai: z.enum(AI_LEVELS), temperament: keySchema(TEMPERAMENTS).optional() }))
    .max(GOD_COUNT.max),
});

const command = <Type extends string, Shape extends z.ZodRawShape>(type: Type, shape: Shape) =>
  z.strictObject({ type: z.literal(type), ...shape });

export const hallCommandSchema = z.discriminatedUnion("type", [
  command("choose", { member: idSchema, choices: choicesSchema }),
  command("plan", { changes: planSchema.partial() }),
  command("addLocal", { name: nameSchema.optional() }),
  command("makeGm", { member: idSchema.nullable() }),
  command("start", {}),
  command("admit", { isListed: z.boolean().optional(), takesLatecomers: z.boolean().optional() }),
  command("remove", { member: idSchema }),
  command("handOver", { member: idSchema }),
  command("revoke", { link: z.enum(LINK_KINDS) }),
  command("pace", { turnSeconds: seconds.nullable(), bankSeconds: z.int().min(0).max(MAX_TIMER_SECONDS) }),
  command("pause", {}),
  command("resume", {}),
  command("extend", { seconds }),
  command("hold", { member: idSchema }),
  command("return", {}),
  command("nudge", { member: idSchema }),
  command("endGmTurn", {}),
  command("closeTurn", {}),
  command("say", { to: idSchema.nullable(), text: lineSchema("A message", MAX_CHAT_LENGTH) }),
  command("pin", { hex: hexSchema, text: lineSchema("A pin's words", MAX_PIN_LENGTH), isShared: z.boolean() }),
  command("unpin", { hex: hexSchema }),
]);

export type HallCommand = z.output<typeof hallCommandSchema>;
