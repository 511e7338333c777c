import { z } from "zod";

const id = z.string().min(1).max(64);
export const fighterSchema = id;
const ids = z.array(id).max(12);

const act = z.strictObject({
  kind: z.literal("act"),
  actor: id,
  move: id,
  /** Empty for a move that needs no choice of target. */
  targets: ids,
  option: id.optional(),
  /** Allies who give up their turn to add to the check. */
  helpers: ids.optional(),
  /** Spends a Superiority Point, so that the action does not end the turn. */
  press: z.boolean().optional(),
  /** In tactical play, what to spend if the posted action misses. */
  insist: z.enum(["fabula", "power", "cost"]).optional(),
});

export const conflictChoiceSchema = z.discriminatedUnion("kind", [
  act,
  z.strictObject({ kind: z.literal("trait"), reroll: z.enum(["first", "second", "both"]) }),
  z.strictObject({ kind: z.literal("bond"), with: id }),
  z.strictObject({ kind: z.enum(["accept", "power", "cost", "surrender", "sacrifice", "escape", "ascend"]) }),
]);

export type ConflictChoice = z.infer<typeof conflictChoiceSchema>;
export type Act = z.infer<typeof act>;
