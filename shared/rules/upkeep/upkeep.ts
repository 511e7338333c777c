import { addTo, sum, totalOf } from "../../kernel/counts.ts";
import type { Draft } from "../../model/game.ts";
import type { God, Party } from "../../model/god.ts";
import { ANIMALS, type Good, type Goods } from "../../vocabulary/goods.ts";
import { recallToHome } from "../trade/escrow.ts";
import { regainPower } from "../tribe/effects.ts";
import { cheapest, removePeople, unitsOf } from "../tribe/people.ts";
import { enterPhase } from "../tribe/phases.ts";
import { type Bill, billsOf } from "./bills.ts";

export function payUpkeep(draft: Draft): void {
  const { me } = draft;
  me.festive = false;
  for (const bill of billsOf(draft)) payBill(me, bill);
  enterPhase(me, "research");
}

function payBill(god: God, bill: Bill): void {
  const stores = [...(bill.store === null ? [god.stock] : []), ...bill.parties.map(({ pack }) => pack)];
  drawFrom(stores, "food", bill.food + bill.fodder + bill.feast);
  drawFrom(stores, "wood", bill.wood);
  if (bill.feast > 0) {
    god.festive = true;
    regainPower(god, 1);
    god.journal.push({ kind: "feast" });
  }
  const lost: Goods = {};
  for (const animal of ANIMALS) {
    const unfed = bill.unfedAnimals - totalOf(lost);
    recallToHome(god, animal, unfed - sum(stores, (store) => store[animal] ?? 0));
    addTo(lost, animal, drawFrom(stores, animal, unfed));
  }
  const hex = bill.parties[0]?.hex ?? god.settlements[0]?.hex;
  if (hex !== undefined && totalOf(lost) > 0) god.journal.push({ kind: "animalsStarved", hex, lost });
  bury(god, "starved", bill.parties, bill.unfed);
  for (const parties of bill.cold) bury(god, "froze", parties, 1);
}

/** Takes up to `amount` from the stores in order, and returns how much there was. */
function drawFrom(stores: Goods[], good: Good, amount: number): number {
  let drawn = 0;
  for (const store of stores) {
    const taken = Math.min(amount - drawn, store[good] ?? 0);
    addTo(store, good, -taken);
    drawn += taken;
  }
  return drawn;
}

function bury(god: God, kind: "starved" | "froze", parties: Party[], people: number): void {
  const living = parties.filter((party) => god.parties.includes(party));
  const lost = cheapest(unitsOf(living), people);
  if (!living[0] || totalOf(lost) === 0) return;
  god.journal.push({ kind, hex: living[0].hex, lost });
  removePeople(god, living, lost);
}
