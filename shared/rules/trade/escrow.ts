import { addAll, addTo, combined, sum } from "../../kernel/counts.ts";
import type { Offer } from "../../model/dealings.ts";
import type { God, Party } from "../../model/god.ts";
import type { Good, Wares } from "../../vocabulary/goods.ts";
import { addPeople, partyOf, removePeople, unitsOf } from "../tribe/people.ts";
import { homeHexes, storeOf } from "../tribe/stores.ts";

/** `carrier` is the party that meets the rival, or null for home. */

function partiesAt(god: God, carrier: number | null): Party[] {
  const party = partyOf(god, carrier);
  return party?.away ? [party] : god.parties.filter(({ away }) => !away);
}

export function waresAt(god: God, carrier: number | null): Wares {
  const wares: Wares = { ...storeOf(god, partyOf(god, carrier)) };
  const parties = partiesAt(god, carrier);
  const { slave = 0, ...others } = unitsOf(parties);
  // Somebody must stay to hold the goods.
  addTo(wares, "slaves", Object.keys(others).length > 0 ? slave : Math.max(0, slave - 1));
  return wares;
}

/** All that a god has promised to rivals and still holds. */
const promisesOf = (god: God): { party: number | null; wares: Wares }[] => [
  ...god.offers.map(({ party, give }) => ({ party, wares: give })),
  ...god.thisTurn.replies.map(({ party, escrow }) => ({ party, wares: escrow })),
];

/** A caravan that has come home draws on the common stock again. */
export const shareStore = (god: God, one: number | null, other: number | null): boolean =>
  storeOf(god, partyOf(god, one)) === storeOf(god, partyOf(god, other));

export function escrowAt(god: God, carrier: number | null): Wares {
  const here = promisesOf(god).filter(({ party }) => shareStore(god, party, carrier));
  return combined(here.map(({ wares }) => wares));
}

export const slavesInEscrow = (god: God): number => sum(promisesOf(god), ({ wares }) => wares.slaves ?? 0);

export function takeWares(god: God, carrier: number | null, { slaves = 0, ...goods }: Wares): void {
  addAll(storeOf(god, partyOf(god, carrier)), goods, -1);
  if (slaves > 0) removePeople(god, partiesAt(god, carrier), { slave: slaves });
}

export function giveWares(god: God, carrier: number | null, { slaves = 0, ...goods }: Wares): void {
  const party = partyOf(god, carrier);
  addAll(storeOf(god, party), goods);
  const [home] = homeHexes(god);
  if (party) addTo(party.units, "slave", slaves);
  else if (slaves > 0 && home !== undefined) addPeople(god, home, { slave: slaves });
}

export function returnEscrow(god: God, offer: Offer): void {
  god.offers = god.offers.filter(({ id }) => id !== offer.id);
  giveWares(god, offer.party, offer.give);
}

export function lapse(god: God, offer: Offer): void {
  returnEscrow(god, offer);
  god.journal.push({ kind: "offerEnded", seat: offer.to, how: "lapsed" });
}

/** An offer shelters nothing: those made from home lapse, the latest first, until they have freed this much of a good. */
export function recallToHome(god: God, good: Good, amount: number): void {
  let owed = amount;
  for (const offer of god.offers.toReversed()) {
    const held = offer.give[good] ?? 0;
    if (owed <= 0 || held === 0 || !shareStore(god, offer.party, null)) continue;
    lapse(god, offer);
    owed -= held;
  }
}
