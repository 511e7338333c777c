import { type TestParty, testPartyOf } from "../../../shared/gm/difficulty.ts";
import { SAMPLE_PARTIES, sampleParty } from "../../../shared/gm/library/sample-parties.ts";
import { livingSeats } from "../../../shared/gm/record.ts";
import { keysOf } from "../../../shared/kernel/counts.ts";
import type { GmView } from "../../../shared/model/gm.ts";
import { heroWith } from "../../../shared/rules/adventure/company.ts";
import { levelOf } from "../../../shared/rules/hero/abilities.ts";
import { travellersOf } from "../../../shared/rules/tribe/people.ts";
import { unitsText } from "../../text/words.ts";
import { GAUGE } from "./words.ts";

export interface PartyOption {
  key: string;
  label: string;
  make: () => TestParty;
}

export const SAMPLES = keysOf(SAMPLE_PARTIES).map((key): PartyOption => {
  const { level, units } = SAMPLE_PARTIES[key];
  return { key, label: GAUGE.sample(level, unitsText(units)), make: () => sampleParty(key) };
});

/** Every party of the game: those of players before the AI's, and those with a hero first. */
export const partiesOf = (table: GmView): PartyOption[] =>
  livingSeats(table)
    .flatMap((seat) => {
      const [god, standing] = [table.sections[seat]?.god, table.board.standings[seat]];
      if (!god || !standing) return [];
      return travellersOf(god).map((party) => {
        const sheet = heroWith(god, party)?.sheet;
        const hero = sheet ? GAUGE.hero(sheet.name, levelOf(sheet)) : "";
        return {
          key: `${seat}/${party.id}`,
          label: GAUGE.party(standing.name, [hero, unitsText(party.units)]),
          make: () => testPartyOf(table, seat, party.id),
          place: (standing.ai ? 2 : 0) + (sheet ? 0 : 1),
        };
      });
    })
    .sort((one, other) => one.place - other.place);
