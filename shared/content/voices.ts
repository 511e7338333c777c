import type { TemperamentId } from "./temperaments.ts";

/** What an AI god says on each occasion, in its own voice. */
export const VOICES = {
  thanks: {
    builder: "I will set your name in a cornerstone.",
    raider: "Tribute, and I had not even asked.",
    scholar: "It is written down, and what is written is not forgotten.",
    adventurer: "There is a place for you at any fire of mine.",
  },
  betrayed: {
    builder: "I opened my gate to you. I build better gates now.",
    raider: "Well struck. Sleep lightly.",
    scholar: "I had you down as a friend. The entry is corrected.",
    adventurer: "My hero has hunted worse things than you, and for less.",
  },
} as const satisfies Record<string, Record<TemperamentId, string>>;

export type LineId = keyof typeof VOICES;
