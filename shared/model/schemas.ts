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

/** One line of a player's own text. Direction overrides are barred too, as they would turn the words around it. */
export const lineSchema = (what: string, longest: number) =>
  z
    .string()
    .trim()
    .min(1, `${what} cannot be empty`)
    .max(longest, `${what} can have at most ${longest} characters`)
    .regex(/^[^\p{Cc}\p{Cs}\u202a-\u202e\u2066-\u2069]*$/u, `${what} cannot hold control characters`);

/** A player's own text, in any number of lines, which may be empty. */
export const proseSchema = (what: string, longest: number) =>
  z
    .string()
    .max(longest, `${what} can have at most ${longest} characters`)
    .regex(/^(?:[^\p{Cc}\p{Cs}\u202a-\u202e\u2066-\u2069]|[\n\t])*$/u, `${what} cannot hold control characters`);

export const wordsSchema = (what: string, longest: number) =>
  proseSchema(what, longest).trim().min(1, `${what} cannot be empty`);
