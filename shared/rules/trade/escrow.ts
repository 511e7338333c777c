import { addAll, addTo, combined, sum } from "../../kernel/counts.ts";
import type { God, Party } from "../../model/god.ts";
import type { Wares } from "../../vocabulary/goods.ts";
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

export function escrowAt(god: God, carrier: number | null): Wares {
  const store = storeOf(god, partyOf(god, carrier));
  const here = promisesOf(god).filter(({ party }) => storeOf(god, partyOf(god, party)) === store);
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
  const hex = party?.hex ?? homeHexes(god)[0];
  if (slaves > 0 && hex !== undefined) addPeople(god, hex, { slave: slaves });
}
