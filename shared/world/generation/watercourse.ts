import { distance, type Hex } from "../../kernel/hex.ts";
import type { Draft, Field } from "./draft.ts";

/**
 * The cheapest way from `head` to water, mouth first. A cheapest path never touches itself and this one meets
 * water only at its mouth, so the river is one hex wide and cuts off no land. Costs are whole and positive.
 */
export function findWatercourse(
  draft: Draft,
  head: Hex,
  isOpen: (hex: Hex) => boolean,
  costOf: Field,
): Hex[] | undefined {
  const upstreamOf = new Map<Hex, Hex | undefined>([[head, undefined]]);
  const byCost: (Hex[] | undefined)[] = [[head]];
  for (const [cost, hexes = []] of byCost.entries()) {
    for (const hex of hexes) {
      const water = draft.around(hex).filter(draft.isWater);
      if (isMouth(draft, water)) return traceUpstream(upstreamOf, hex);
      if (water.length > 0) continue;
      for (const next of draft.around(hex)) {
        if (upstreamOf.has(next) || !isOpen(next)) continue;
        upstreamOf.set(next, hex);
        const total = cost + costOf(next);
        byCost[total] = [...(byCost[total] ?? []), next];
      }
    }
  }
  return undefined;
}

/** A river may end against a single hex of another river, or against one unbroken stretch of shore. */
function isMouth(draft: Draft, water: readonly Hex[]): boolean {
  if (water.length <= 1) return water.length === 1;
  if (water.some((hex) => draft.at(hex) === "river")) return false;
  const touches = water.flatMap((hex) => water.filter((other) => other > hex && distance(hex, other) === 1));
  return touches.length === water.length - 1;
}

function traceUpstream(upstreamOf: ReadonlyMap<Hex, Hex | undefined>, mouth: Hex): Hex[] {
  const course: Hex[] = [];
  for (let hex: Hex | undefined = mouth; hex !== undefined; hex = upstreamOf.get(hex)) course.push(hex);
  return course;
}
