import { best } from "../../shared/kernel/counts.ts";
import { distance, distanceToNearest, type Hex } from "../../shared/kernel/hex.ts";
import type { Offer } from "../../shared/model/dealings.ts";
import type { View } from "../../shared/model/game.ts";
import type { Party } from "../../shared/model/god.ts";
import { carrierTo } from "../../shared/rules/trade/offers.ts";
import { partyOf } from "../../shared/rules/tribe/people.ts";
import { dialog } from "./screen.ts";

export function openParley(seat: number, counters?: Offer): void {
  dialog.value = { kind: "trade", seat, counters };
}

/** Where a rival's people are known to be. */
const whereabouts = ({ atlas }: View, seat: number): Hex[] => [
  ...atlas.settlements.flatMap((town) => (town.seat === seat ? town.hexes : [])),
  ...atlas.parties.flatMap((party) => (party.seat === seat ? party.hex : [])),
];

/** A settlement will still be there when a caravan arrives, so it comes before any party. */
export function marketplace(view: View, seat: number, from: Hex): readonly Hex[] {
  const towns = view.atlas.settlements.filter((town) => town.seat === seat);
  return best(towns, ({ hex }) => -distance(hex, from))?.hexes ?? whereabouts(view, seat);
}

export type Reach = { kind: "home" | "known" | "unknown" } | { kind: "pack" | "arrived" | "marching"; party: Party };

/** How near this god is to passing goods to a rival. */
export function reachTo(view: View, seat: number): Reach {
  const carrier = carrierTo(view, seat);
  if (carrier.ok) {
    const party = partyOf(view.me, carrier.value);
    return party ? { kind: "pack", party } : { kind: "home" };
  }
  const theirs = whereabouts(view, seat);
  const isBeside = (hex: Hex) => distanceToNearest(hex, theirs) <= 1;
  const party = view.me.parties.find(({ hex, march }) => isBeside(march?.to ?? hex));
  if (party) return { kind: party.march ? "marching" : "arrived", party };
  return { kind: theirs.length > 0 ? "known" : "unknown" };
}

/** The rivals with whom a party far from home can trade from its pack. */
export const rivalsMetBy = (view: View, { id }: Party): number[] =>
  view.briefing.contacts.flatMap(({ seat }) => {
    const carrier = carrierTo(view, seat);
    return carrier.ok && carrier.value === id ? seat : [];
  });
