import * as z from "zod";
import { commandSchema } from "../rules/commands.ts";
import { hallCommandSchema } from "../rules/hall-commands.ts";
import { gmCommandSchema } from "./commands.ts";

/** All that a socket can ask for. The server sees to who may ask for which. */
export const ORDERS = [
  z.strictObject({ kind: z.literal("command"), command: commandSchema }),
  z.strictObject({ kind: z.literal("hall"), command: hallCommandSchema }),
  z.strictObject({ kind: z.literal("gm"), command: gmCommandSchema }),
] as const;

export type Order = z.output<(typeof ORDERS)[number]>;
