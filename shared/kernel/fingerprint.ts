import { digest } from "./random.ts";

/** Undo and storage may reorder an object's keys, which is no change to the game. */
const withSortedKeys = (_key: string, value: unknown): unknown =>
  value && typeof value === "object" && !Array.isArray(value)
    ? Object.fromEntries(Object.entries(value).sort(([one], [other]) => (one < other ? -1 : 1)))
    : value;

export const fingerprint = (value: unknown): string => digest(JSON.stringify(value, withSortedKeys)).slice(0, 16);
