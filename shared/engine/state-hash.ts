import { digest } from "../kernel/random.ts";
import type { Game } from "../model/game.ts";

/** Undo and storage may reorder an object's keys, which is no change to the game. */
const withSortedKeys = (_key: string, value: unknown): unknown =>
  value && typeof value === "object" && !Array.isArray(value)
    ? Object.fromEntries(Object.entries(value).sort(([one], [other]) => (one < other ? -1 : 1)))
    : value;

/** Equal for two runs that played the same commands on the same seed and secret. */
export const stateHash = (game: Game): string => digest(JSON.stringify(game, withSortedKeys)).slice(0, 16);
