import { DUELLISTS, type DuellistDesign } from "./duellists.ts";
import type { DuelScript } from "./script.ts";

/** The Colosseum's games: a card of three bouts, one a turn, which ends at the first defeat. */

/** The turns from the end of one card to the start of the next. */
export const GAMES_INTERVAL = 4;

type Bout = Pick<DuelScript, "name" | "level" | "text" | "won" | "reward">;
type Stable = readonly [DuellistDesign, ...DuellistDesign[]];

const CARD: readonly (Bout & { stable: Stable })[] = [
  {
    name: "The Morning Bout",
    level: 1,
    text: "The sand is raked and the seats are half full. Nobody has come to see this one, yet.",
    won: "A few people put down their lunch to clap.",
    reward: { goods: { gold: 3 }, coins: 60 },
    stable: [
      { base: "soldier", name: "Lucan the Debtor", rank: 0, fortune: 0 },
      { base: "tiger", name: "The Governor's Cat", rank: 3 },
      { base: "pirate", name: "Two-Knife Tamsin", rank: 0, fortune: 0 },
    ],
  },
  {
    name: "The Noon Bout",
    level: 2,
    text: "The awnings are out, and someone has chalked your champion's name on a wall, nearly right.",
    won: "Coins ring on the sand, and only a few were aimed.",
    reward: { goods: { gold: 6 }, coins: 120 },
    stable: [
      { base: "barbarian", name: "The Northern Calamity", race: "orc", rank: 0, fortune: 1 },
      { base: "rake", name: "Pretty Casimir", rank: 2, fortune: 1 },
      { base: "battlemage", name: "The Salamander", rank: 1, fortune: 1 },
    ],
  },
  {
    name: "The Bout for the Laurel",
    level: 3,
    text: "There are people on the roof. Across the sand, the holder of the laurel hands it to a boy to mind.",
    won: "The whole city is on its feet, and it is your name that they are shouting to heaven.",
    reward: { goods: { gold: 12 }, power: 2, coins: 250 },
    stable: [
      { base: "knight", name: "The Iron Bride", rank: 1, fortune: 3 },
      { base: "duellist", name: "Severin the Unmarked", rank: 1, fortune: 3 },
      { base: "soldier", name: "Old Forty-Scars", race: "troll", rank: 1, fortune: 3 },
    ],
  },
];

export const BOUTS = CARD.length;

/** `season` counts the cards that a god has finished, and picks the opponent. */
export function boutScript(bout: number, season: number): DuelScript {
  const entry = CARD[bout];
  if (!entry) throw new RangeError(`The games have no bout ${bout + 1}`);
  const { stable, ...face } = entry;
  const foe = stable[season % stable.length] ?? stable[0];
  const lost = "The crowd has already turned to see who is next.";
  const { icon } = DUELLISTS[foe.base];
  return { ...face, bout, foe, icon, lost, terrains: [], tactic: "measured", light: "day", loss: {} };
}
