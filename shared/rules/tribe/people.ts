import { UNIT_IDS, UNITS, type Units } from "../../content/units.ts";
import { addAll, addTo, combined, entriesOf, keysOf, sum, totalOf } from "../../kernel/counts.ts";
import type { Hex } from "../../kernel/hex.ts";
import type { God, Party } from "../../model/god.ts";
import type { Hero } from "../../model/hero.ts";

export const peopleIn = (units: Units): number => sum(keysOf(units), (unit) => UNITS[unit].people * (units[unit] ?? 0));

export const soldiersIn = (units: Units): number =>
  sum(entriesOf(units), ([unit, count]) => (UNITS[unit].soldier ? count : 0));

export const populationOf = (god: God): number => sum(god.parties, ({ units }) => peopleIn(units));

export const unitsOf = (parties: readonly { units: Units }[]): Units => combined(parties.map(({ units }) => units));

export const partyOf = (god: God, id: number | null): Party | undefined => god.parties.find((party) => party.id === id);

/** The parties, and the hero if travelling alone: all that can march. */
export const travellersOf = (god: God): Party[] => (god.hero?.alone ? [...god.parties, god.hero.alone] : god.parties);

export const travellerOf = (god: God, id: number | null): Party | undefined =>
  travellersOf(god).find((party) => party.id === id);

/** The hero's party, which is a party of nobody when they are alone. */
export const escortOf = (god: God): Party | undefined => god.hero?.alone ?? partyOf(god, god.hero?.party ?? null);

export function leaveHeroAlone(
  god: God,
  hero: Hero,
  { hex, away, travel }: Pick<Party, "hex" | "away" | "travel">,
): void {
  hero.party = null;
  hero.alone = { ...newParty(god, hex, {}), away, travel: travel && { ...travel } };
}

export const newId = (god: God): number => god.nextId++;

function newParty(god: God, hex: Hex, units: Units): Party {
  return {
    id: newId(god),
    hex,
    units,
    away: false,
    pack: {},
    boats: 0,
    laden: false,
    orders: [],
    march: null,
    travel: null,
    raid: null,
    lineage: [],
    safeUntil: 0,
    veiledUntil: 0,
  };
}

export function addParty(god: God, hex: Hex, units: Units): Party {
  const party = newParty(god, hex, units);
  god.parties.push(party);
  return party;
}

/** The party that new people at `hex` would join: one that is staying, if there is one. */
export const residentsAt = (god: God, hex: Hex): Party | undefined => {
  const here = god.parties.filter((party) => party.hex === hex);
  return here.find((party) => !party.march) ?? here[0];
};

export function addPeople(god: God, hex: Hex, units: Units): void {
  addAll((residentsAt(god, hex) ?? addParty(god, hex, {})).units, units);
}

/** The cheapest units that make up at least this many people. */
export function cheapest(units: Units, people: number): Units {
  const taken: Units = {};
  let owed = people;
  for (const unit of UNIT_IDS) {
    const count = Math.min(units[unit] ?? 0, Math.ceil(owed / UNITS[unit].people));
    if (count <= 0) continue;
    addTo(taken, unit, count);
    owed -= count * UNITS[unit].people;
  }
  return taken;
}

/** Cuts a party's orders down to the people it still has. */
export function trimOrders(party: Party): void {
  const free = { ...party.units };
  for (const order of party.orders) {
    order.count = Math.min(order.count, free[order.unit] ?? 0);
    addTo(free, order.unit, -order.count);
  }
  party.orders = party.orders.filter(({ count }) => count > 0);
}

/** Takes units out of these parties, earliest party first, and strikes out any party left empty. */
export function removePeople(god: God, parties: readonly Party[], units: Units): void {
  const owed = { ...units };
  const [camp] = god.parties;
  for (const party of parties) {
    for (const [unit, count] of entriesOf(owed)) {
      const taken = Math.min(count, party.units[unit] ?? 0);
      addTo(party.units, unit, -taken);
      addTo(owed, unit, -taken);
    }
    trimOrders(party);
    if (totalOf(party.units) === 0) strikeOut(god, party);
  }
  if (god.settlements.length === 0 && god.parties[0] !== camp) passCampOn(god);
}

/** What a party held at home stays at home. What it held further out is lost with it, escrow too. */
function strikeOut(god: God, party: Party): void {
  god.parties = god.parties.filter((other) => other !== party);
  if (god.hero?.party === party.id) leaveHeroAlone(god, god.hero, party);
  if (party.away) {
    god.offers = god.offers.filter((offer) => offer.party !== party.id);
    god.thisTurn.replies = god.thisTurn.replies.filter((reply) => reply.party !== party.id);
  } else {
    addAll(god.stock, party.pack);
    god.boats += party.boats;
  }
}

/** Whoever stood beside a fallen camp takes up its stock, which never leaps to a far party. */
function passCampOn(god: God): void {
  const heir = god.parties.find(({ away }) => !away);
  if (heir) god.parties = [heir, ...god.parties.filter((party) => party !== heir)];
  else if (god.parties.length > 0) god.stock = {};
}
