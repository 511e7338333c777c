import type { StoredGame } from "./format.ts";

/** The parts of format 1 that format 2 adds to. */
interface Format1 {
  world: { setup: object; board: { standings: object[] } };
  sections: { god: { offers: object[]; thisTurn: object } }[];
}

const TEMPERAMENTS = ["builder", "raider", "scholar", "adventurer"];

/** Format 2 has banners that a god chooses, temperaments, pacts and the record of dealings. */
export function toFormat2(stored: StoredGame): StoredGame {
  const { world, sections } = stored as Format1;
  const standings = world.board.standings.map((standing, seat) => ({
    ...standing,
    banner: seat,
    colour: seat,
    temperament: TEMPERAMENTS[seat % TEMPERAMENTS.length],
  }));
  return {
    world: { ...world, setup: { ...world.setup, openMap: false }, board: { ...world.board, standings, pacts: [] } },
    sections: sections.map((section) => ({
      ...section,
      god: {
        ...section.god,
        offers: section.god.offers.map((offer) => ({ ...offer, truce: 0, leave: "none", counters: null })),
        dealings: [],
        thisTurn: { ...section.god.thisTurn, words: [] },
      },
    })),
  };
}
