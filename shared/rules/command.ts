import type * as z from "zod";
import type { Draft, View } from "../model/game.ts";
import type { Phase } from "../model/god.ts";
import type { Result } from "../model/result.ts";

export interface CommandRule<Schema extends z.ZodType = z.ZodType, Plan = unknown> {
  schema: Schema;
  /** The last phase in which it is allowed. */
  until: Phase;
  /** Whether it is allowed while a question is open. */
  whileAsked?: boolean;
  /** Says whether it is legal and what it takes, from what the seat knows. It changes nothing. */
  check(view: View, command: z.output<Schema>): Result<Plan>;
  /** The plan's parties, settlements and projects are the draft's own, ready to be changed. */
  run(draft: Draft, plan: Plan): void;
}

export const defineCommand = <Schema extends z.ZodType, Plan>(rule: CommandRule<Schema, Plan>) => rule;
