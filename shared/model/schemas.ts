import * as z from "zod";
import { keysOf } from "../kernel/counts.ts";
import { MAX_SIDE } from "../kernel/hex.ts";

/** The parts from which command schemas are made. */

/** Far above any real stock, and low enough to keep sums exact. */
const MAX_AMOUNT = 100_000;

export const hexSchema = z
  .int()
  .min(0)
  .lt(MAX_SIDE ** 2);
export const idSchema = z.int().min(0);
export const amountSchema = z.int().min(0).max(MAX_AMOUNT);

export const keySchema = <Key extends string>(table: Record<Key, unknown>) => z.enum(keysOf(table));

export const countsSchema = <const Kinds extends readonly string[]>(kinds: Kinds) =>
  z.partialRecord(z.enum(kinds), amountSchema);
