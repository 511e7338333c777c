import { distance, type Hex } from "../../../shared/kernel/hex.ts";
import type { Party } from "../../../shared/model/god.ts";
import { chosenParty } from "../../store/screen.ts";
import { currentView } from "../../store/session.ts";

/** Odds below this are shown as a warning. */
export const FAIR_ODDS = 0.7;

/** The chosen party if it can act here, or else any that can. */
export function partyFor(canAct: (party: Party) => boolean): Party | undefined {
  const chosen = chosenParty.value;
  return chosen && canAct(chosen) ? chosen : (currentView().me.parties.find(canAct) ?? chosen);
}

export const isBeside = (hex: Hex) => (party: Party) => distance(party.hex, hex) <= 1;
