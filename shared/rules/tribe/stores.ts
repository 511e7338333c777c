import { RATION_TURNS } from "../../content/basics.ts";
import { addAll, addTo, combined, covers, shareOf, shortfall } from "../../kernel/counts.ts";
import { distanceToNearest, type Hex } from "../../kernel/hex.ts";
import type { God, Party, Settlement } from "../../model/god.ts";
import { allow, type Result, refuse } from "../../model/result.ts";
import type { Goods } from "../../vocabulary/goods.ts";
import { peopleIn, populationOf, travellersOf } from "./people.ts";

/** The settlements' hexes, or the camp's while there are none. */
export const homeHexes = (god: God): Hex[] =>
  god.settlements.length > 0
    ? god.settlements.flatMap(({ hexes }) => hexes)
    : god.parties.slice(0, 1).map(({ hex }) => hex);

export const isNear = (hex: Hex, settlement: Pick<Settlement, "hexes">): boolean =>
  distanceToNearest(hex, settlement.hexes) <= 1;

export const settlementAt = (god: God, hex: Hex): Settlement | undefined =>
  god.settlements.find(({ hexes }) => hexes.includes(hex));

export const settlementOf = (god: God, id: number | null): Settlement | undefined =>
  god.settlements.find((settlement) => settlement.id === id);

/** The goods that a party spends from and adds to. */
export const storeOf = (god: God, party: Party | undefined): Goods => (party?.away ? party.pack : god.stock);

export const allGoodsOf = (god: God): Goods => combined([god.stock, ...travellersOf(god).map(({ pack }) => pack)]);

export const afford = <Plan>(store: Goods, cost: Goods, plan: Plan): Result<Plan> =>
  covers(store, cost) ? allow(plan) : refuse("cannotAfford", shortfall(store, cost));

export function pay(store: Goods, cost: Goods): void {
  addAll(store, cost, -1);
}

export function unpack(god: God, party: Party): void {
  addAll(god.stock, party.pack);
  party.pack = {};
}

/** After anyone moves: those who have left home take rations, and those who are back unpack. */
export function reprovision(god: God): void {
  const home = homeHexes(god);
  for (const party of travellersOf(god)) {
    const away = distanceToNearest(party.hex, home) > 1;
    if (away === party.away) continue;
    party.away = away;
    if (away) takeRations(god, party);
    else {
      unpack(god, party);
      party.laden = false;
    }
  }
}

/** Never more than the party's share by head, so that leaving cannot starve those who stay. */
function takeRations(god: God, party: Party): void {
  const people = peopleIn(party.units);
  if (people === 0) return;
  const share = shareOf(god.stock, people, populationOf(god));
  for (const [good, wanted] of [
    ["food", people * RATION_TURNS],
    ["wood", 1],
  ] as const) {
    const taken = Math.min(wanted - (party.pack[good] ?? 0), share[good] ?? 0);
    if (taken <= 0) continue;
    addTo(god.stock, good, -taken);
    addTo(party.pack, good, taken);
  }
}
