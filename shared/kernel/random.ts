import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, utf8ToBytes } from "@noble/hashes/utils.js";
import seedrandom from "seedrandom";

/** Uniform numbers in [0, 1). */
export type Random = () => number;

export type KeyPart = string | number;

export const digest = (text: string): string => bytesToHex(sha256(utf8ToBytes(text)));

/** The one stream that belongs to a key. Hashing keeps similar keys apart and the secret hidden. */
export const streamFor = (...key: KeyPart[]): Random => seedrandom.alea(digest(JSON.stringify(key)));

export const below = (random: Random, limit: number): number => Math.floor(random() * limit);

export const pick = <T>(random: Random, items: readonly T[]): T | undefined => items[below(random, items.length)];

export function shuffled<T>(random: Random, items: readonly T[]): T[] {
  const pool = [...items];
  return items.flatMap(() => pool.splice(below(random, pool.length), 1));
}
