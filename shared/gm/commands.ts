import * as z from "zod";
import { type Game, isOver } from "../model/game.ts";
import { allow, type Result, refuse } from "../model/result.ts";
import type { GmRule } from "./command.ts";
import { RUN_COMMANDS } from "./run/commands.ts";
import { hasGm } from "./seat.ts";
import { WORLD_COMMANDS } from "./world/commands.ts";

const RULES = { ...WORLD_COMMANDS, ...RUN_COMMANDS };

type Schema = (typeof RULES)[keyof typeof RULES]["schema"];

export const gmCommandSchema = z.discriminatedUnion(
  "type",
  Object.values(RULES).map(({ schema }) => schema) as [Schema, ...Schema[]],
);

export type GmCommand = z.output<typeof gmCommandSchema>;

const ruleFor = ({ type }: GmCommand): GmRule => RULES[type];

/** The one statement of what a GM may do, for their buttons and the server alike. It takes a game or a `GmView`. */
export function checkGm(game: Game, command: GmCommand): Result<unknown> {
  if (!hasGm(game)) return refuse("noGm");
  return isOver(game.world.board) ? refuse("gameOver") : ruleFor(command).check(game, command);
}

/** Gives the game after the GM's command, and leaves `game` as it was. It never closes the turn. */
export function applyGmCommand(game: Game, command: GmCommand): Result<Game> {
  const plan = checkGm(game, command);
  if (!plan.ok) return plan;
  return hasGm(game) ? allow(ruleFor(command).run(game, plan.value)) : refuse("noGm");
}
