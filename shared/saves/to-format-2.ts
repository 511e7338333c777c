import type { HeroSheet } from "../model/hero-sheet.ts";
import { prowessFor } from "../rules/duels/prowess.ts";
import { characterFor } from "../rules/trials/character.ts";
import type { StoredGame } from "./format.ts";

/** The parts of format 1 that format 2 adds to. */
interface Format1 {
  world: { setup: object; board: { standings: object[] } };
  sections: readonly {
    god: { offers: object[]; thisTurn: object; policy: object; hero: { sheet: HeroSheet } | null };
    secrets: { conflict: Conflict1 | null };
  }[];
}

interface Conflict1 {
  combatants: object[];
  power: number;
  powerSpent: number;
}

const withOnePatron = ({ combatants, power, powerSpent, ...rest }: Conflict1) => ({
  ...rest,
  combatants: combatants.map((combatant) => ({ ...combatant, patron: 0 })),
  power: [power - powerSpent],
});

const TEMPERAMENTS = ["builder", "raider", "scholar", "adventurer"];

/** Format 2 has banners that a god chooses, temperaments, pacts, the record of dealings, joint conflicts, ordeals and a GM. */
export function toFormat2(stored: StoredGame): StoredGame {
  const { world, sections } = stored as Format1;
  const standings = world.board.standings.map((standing, seat) => ({
    ...standing,
    banner: seat,
    colour: seat,
    temperament: TEMPERAMENTS[seat % TEMPERAMENTS.length],
  }));
  return {
    world: {
      ...world,
      placed: [],
      setup: { ...world.setup, openMap: false, ordealsOff: [] },
      board: { ...world.board, standings, pacts: [] },
    },
    sections: sections.map((section) => ({
      ...section,
      secrets: {
        ...section.secrets,
        ordeal: null,
        conflict: section.secrets.conflict && withOnePatron(section.secrets.conflict),
      },
      god: {
        ...section.god,
        offers: section.god.offers.map((offer) => ({ ...offer, truce: 0, leave: "none", counters: null })),
        dealings: [],
        held: null,
        hero: section.god.hero && {
          ...section.god.hero,
          character: characterFor(section.god.hero.sheet),
          prowess: prowessFor(section.god.hero.sheet),
        },
        ordeal: null,
        ordealsMet: [],
        games: { season: 0, bout: 0, opens: 0 },
        policy: { ...section.god.policy, champion: null },
        quests: [],
        thisTurn: { ...section.god.thisTurn, words: [], rally: null },
      },
    })),
    joints: [],
    gm: null,
  };
}
