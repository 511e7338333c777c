import type { God, Party } from "../../model/god.ts";
import { type Refusal, refuse } from "../../model/result.ts";

/** Those who have rallied, or are in a joint conflict, stay where they are. They still work and eat. */

export const isHeroHeld = ({ held }: God): boolean => held?.hasHero === true;

/** A hero whose people have died around them is still held. */
const isFighting = (god: God, party: number | null): boolean =>
  party === god.held?.party || (isHeroHeld(god) && party === god.hero?.alone?.id);

export function holdOn(god: God, party: number | null): Refusal | null {
  if (isFighting(god, party)) return refuse("held");
  return party === god.thisTurn.rally?.party ? refuse("rallying") : null;
}

export const isHeld = (god: God, party: Party): boolean => holdOn(god, party.id) !== null;

export const holdOnHero = (god: God): Refusal | null => (isHeroHeld(god) ? refuse("heroHeld") : null);
