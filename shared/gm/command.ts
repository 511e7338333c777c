import type * as z from "zod";
import type { GmGame } from "../model/gm.ts";
import type { Result } from "../model/result.ts";

export interface GmRule<Schema extends z.ZodType = z.ZodType, Plan = unknown> {
  schema: Schema;
  /** Says whether it is legal. The client calls it on the GM's view, so it must not roll dice. */
  check(game: GmGame, command: z.output<Schema>): Result<Plan>;
  /** Gives the game after it, with the act recorded, and leaves `game` as it was. */
  run(game: GmGame, plan: Plan): GmGame;
}

export const defineGmCommand = <Schema extends z.ZodType, Plan>(rule: GmRule<Schema, Plan>) => rule;
