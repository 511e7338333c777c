import * as z from "zod";
import { commandSchema } from "./commands.ts";
import { hallCommandSchema } from "./hall-commands.ts";

/** All that a socket can ask for. The server sees to who may ask for which. */
export const ORDERS = [
  z.strictObject({ kind: z.literal("command"), command: commandSchema }),
  z.strictObject({ kind: z.literal("hall"), command: hallCommandSchema }),
] as const;

export type Order = z.output<(typeof ORDERS)[number]>;
