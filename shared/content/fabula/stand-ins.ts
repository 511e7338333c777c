import type { Creature } from "./creature.ts";
import type { EncounterLevel } from "./encounter.ts";
import { BALANCED } from "./phrases.ts";

const standIn = (own: Pick<Creature, "level" | "rank" | "hp" | "force">): Creature => ({
  name: "Unknown Foe",
  text: "About as dangerous as most foes of its level.",
  icon: "hooded-figure",
  terrains: [],
  species: "monster",
  dice: [8, 8, 8, 8],
  affinities: {},
  attacks: [{ name: "Strike", attributes: BALANCED }],
  ...own,
});

/** Typical foes, for odds that give away nothing of the real ones. Each fills a conflict of two turns a round. */
export const STAND_INS: Record<EncounterLevel, readonly Creature[]> = {
  1: [
    standIn({ level: 5, rank: "soldier", hp: 0, force: 14 }),
    standIn({ level: 5, rank: "elite", hp: -5, force: 11 }),
  ],
  2: [
    standIn({ level: 10, rank: "soldier", hp: 0, force: 16 }),
    standIn({ level: 10, rank: "elite", hp: -5, force: 13 }),
  ],
  3: [
    standIn({ level: 20, rank: "soldier", hp: -15, force: 16 }),
    standIn({ level: 20, rank: "elite", hp: -15, force: 9 }),
  ],
};
