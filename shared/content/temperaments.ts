import type { Described } from "../vocabulary/effects.ts";

/** What an AI god cares for most. Its level says only how well it plays. */
export const TEMPERAMENTS = {
  builder: { name: "Builder", text: "Raises towns and wonders, and would rather trade than fight." },
  raider: { name: "Raider", text: "Keeps soldiers, and takes what weaker neighbours have stored." },
  scholar: { name: "Scholar", text: "Hurries to research, and keeps the peace while it studies." },
  adventurer: { name: "Adventurer", text: "Sends its hero far, after ruins, dungeons and Villains." },
} as const satisfies Record<string, Described>;

export type TemperamentId = keyof typeof TEMPERAMENTS;
