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
  raided: {
    builder: "Every stone you knocked down, I have counted.",
    raider: "So you do have teeth. I shall have to pull them.",
    scholar: "An error on your part. I will show you the proof.",
    adventurer: "Keep it warm for me. I am coming to fetch it.",
  },
  warCry: {
    builder: "I would rather have built than broken. You left me no room.",
    raider: "You filled those granaries very nicely. Stand aside.",
    scholar: "I have worked it out twice, and both times you lose.",
    adventurer: "No hard feelings: yours was the only lair left.",
  },
  peace: {
    builder: "Good walls need quiet years. Shall we give each other some?",
    raider: "My spears are wanted elsewhere. Be glad, and agree.",
    scholar: "War is a dreadful noise to read by. Let us have none.",
    adventurer: "The wilds have foes enough for us both. Peace at home?",
  },
  sworn: {
    builder: "Agreed. I build my promises to last.",
    raider: "My spears will look the other way. Count the days.",
    scholar: "Agreed, sealed and filed.",
    adventurer: "My hand on it, and my hero's too.",
  },
  tribute: {
    builder: "Peace has to be kept in repair, and repairs cost.",
    raider: "A fine village. Feed my warriors, and it stays fine.",
    scholar: "Consider the price of peace, and then the other price.",
    adventurer: "My band is hungry and bored. You could cure the first.",
  },
  lodging: {
    builder: "My gate is wide enough for guests. Is yours?",
    raider: "Open your gate. I am asking, this once.",
    scholar: "Let our people visit, and each come home the wiser.",
    adventurer: "A bed for my hero, a bed for yours, and tales for both?",
  },
  present: {
    builder: "From my stores to yours. Neighbours should.",
    raider: "Take it. I can always get more.",
    scholar: "A debt unpaid spoils my sums. Here.",
    adventurer: "We had more than we could carry. Enjoy it!",
  },
  haggle: {
    builder: "That beam is a little short. Try this one.",
    raider: "You forgot who you were asking. Here is my price.",
    scholar: "Your figures are nearly right. I have corrected them.",
    adventurer: "Close! Meet me here, and we have a bargain.",
  },
  refusal: {
    builder: "I cannot build on terms like those.",
    raider: "I have had better offers from people on their knees.",
    scholar: "I read it with care, and then with sorrow. No.",
    adventurer: "I have seen fairer bargains in a troll's larder.",
  },
  grudge: {
    builder: "We are still mending what you broke. No.",
    raider: "You want a favour? From me? After that?",
    scholar: "I refer you to what you did. It is all on record.",
    adventurer: "We sing a song about you. It is not a kind one.",
  },
  boast: {
    builder: "Come and see it. Take your time: it will be there for ever.",
    raider: "I had it built from what others failed to guard.",
    scholar: "Every line of it was reckoned first. Do study it.",
    adventurer: "At last, somewhere to put all the trophies.",
  },
  envy: {
    builder: "Not bad. I would have dug the footings deeper.",
    raider: "How kind of you to show me where you keep your riches.",
    scholar: "Remarkable. I can find only eleven mistakes.",
    adventurer: "I hear you built something. Is there a dungeon under it?",
  },
  triumph: {
    builder: "The last stone is on its way up. Watch.",
    raider: "Kneel now, and avoid the crowd.",
    scholar: "The history is written. I left you a footnote.",
    adventurer: "What a tale this will make! You are in it, briefly.",
  },
} as const satisfies Record<string, Record<TemperamentId, string>>;

export type LineId = keyof typeof VOICES;
