import { combined, sum } from "../../kernel/counts.ts";
import type { Hex } from "../../kernel/hex.ts";
import type { View } from "../../model/game.ts";
import type { Party } from "../../model/god.ts";
import { ANIMALS, type Goods } from "../../vocabulary/goods.ts";
import { terrainAt } from "../../world/terrain.ts";
import { escrowAt } from "../trade/escrow.ts";
import { countBuildings, hasAbility, quantityOf, rulesOf } from "../tribe/effects.ts";
import { peopleIn, populationOf } from "../tribe/people.ts";
import { isNear, settlementAt } from "../tribe/stores.ts";
import type { Takings } from "../work/working.ts";

/** One store's upkeep: the common stock with everyone at home, or one far party's pack. */
export interface Bill {
  /** The far party, or null for home. */
  store: number | null;
  parties: Party[];
  /** What is owed, whether or not it can be paid. */
  food: number;
  fodder: number;
  wood: number;
  /** The extra food for Festivities, if they are held. */
  feast: number;
  unfed: number;
  unfedAnimals: number;
  /** The parties of each village or band that goes without a fire, and so loses one of its number. */
  cold: Party[][];
}

/** The upkeep that is due once `takings` are in the stores. */
export function billsOf(view: View, takings: Takings = new Map()): Bill[] {
  const { me } = view;
  const atHome = me.parties.filter(({ away }) => !away);
  const far = me.parties.filter(({ away }) => away);
  const heldAtHome = combined([me.stock, takings.get(null) ?? {}, ...atHome.map(({ pack }) => pack)]);
  return [
    homeBill(view, atHome, heldAtHome),
    ...far.map((party, index) => {
      const held = combined([party.pack, takings.get(party.id) ?? {}]);
      // With nobody at home, the tribe's one cooking fire travels with its eldest party.
      return farBill(view, party, held, atHome.length === 0 && index === 0);
    }),
  ];
}

export const deathsIn = (bills: readonly Bill[]): number => sum(bills, ({ unfed, cold }) => unfed + cold.length);

const frostOn = (view: View, hexes: readonly Hex[]): number =>
  hexes.filter((hex) => terrainAt(view.atlas.terrain, hex) === "tundra").length;

function farBill(view: View, party: Party, held: Goods, cooks: boolean): Bill {
  const food = peopleIn(party.units) + (escrowAt(view.me, party.id).slaves ?? 0);
  const wood = frostOn(view, [party.hex]) + (cooks ? 1 : 0);
  const unfed = Math.max(0, food - (held.food ?? 0));
  const cold = wood > (held.wood ?? 0) ? [[party]] : [];
  return { store: party.id, parties: [party], food, fodder: 0, wood, feast: 0, unfed, unfedAnimals: 0, cold };
}

function homeBill(view: View, parties: Party[], held: Goods): Bill {
  const { me } = view;
  // Slaves and animals that are promised to a rival eat until they leave.
  const promised = escrowAt(me, null);
  const mouths = sum(parties, ({ units }) => peopleIn(units)) + (promised.slaves ?? 0);
  const food = Math.max(0, mouths - quantityOf(me, "foodSaved"));
  const grazing = rulesOf(view).grazersPerFarm * countBuildings(me, "farm");
  const fodder = Math.max(0, sum(ANIMALS, (animal) => (held[animal] ?? 0) + (promised[animal] ?? 0)) - grazing);
  const spare = (held.food ?? 0) - food;
  const wantsFeast = me.policy.festivities && hasAbility(me, "festivities");
  return {
    store: null,
    parties,
    food,
    fodder,
    feast: wantsFeast && spare - fodder >= populationOf(me) ? populationOf(me) : 0,
    unfed: Math.max(0, -spare),
    unfedAnimals: Math.max(0, fodder - Math.max(0, spare)),
    ...firesAtHome(view, parties, held.wood ?? 0),
  };
}

function firesAtHome(view: View, parties: Party[], held: number): Pick<Bill, "wood" | "cold"> {
  const { me } = view;
  if (parties.length === 0) return { wood: 0, cold: [] };
  const exposed = parties.filter(({ hex }) => !settlementAt(me, hex) && frostOn(view, [hex]) > 0);
  const sheltered = parties.filter((party) => !exposed.includes(party));
  const villages = me.settlements.map((settlement) => ({
    frost: frostOn(view, settlement.hexes),
    around: sheltered.filter(({ hex }) => me.settlements.find((nearest) => isNear(hex, nearest)) === settlement),
  }));
  const fires = [
    ...(villages.length > 0 ? villages : [{ frost: 0, around: sheltered }]),
    ...exposed.map((party) => ({ frost: 1, around: [party] })),
  ];
  const cold: Party[][] = [];
  let left = held - 1;
  for (const { frost, around } of fires) {
    if (frost <= left) left -= frost;
    else if (around.length > 0) cold.push(around);
  }
  return { wood: 1 + sum(fires, ({ frost }) => frost), cold };
}
