import * as z from "zod";
import { GOD_COUNT } from "../../content/basics.ts";

export const seatSchema = z.int().min(0).lt(GOD_COUNT.max);

export const seatsSchema = z.union([
  z.literal("all"),
  z.array(seatSchema).min(1, "Choose at least one god").max(GOD_COUNT.max),
]);
