import { columnOf, type Hex, hexAt, rowOf } from "../../kernel/hex.ts";
import type { Random } from "../../kernel/random.ts";
import type { Draft } from "./draft.ts";
import { noiseField } from "./noise.ts";
import { highest } from "./ranking.ts";

/** Rivers take a few points of this later. */
const LAND_SHARE = 0.72;

/** Lifts plains out of the ocean, never on the map's rim, and returns the mainland without its islets. */
export function raiseContinent(draft: Draft, random: Random): Hex[] {
  const gulfs = noiseField(random, draft.width / 3);
  const coves = noiseField(random, 6);
  const altitude = (hex: Hex): number => {
    const across = Math.abs((2 * columnOf(hex)) / (draft.width - 1) - 1);
    const down = Math.abs((2 * rowOf(hex)) / (draft.height - 1) - 1);
    const outward = across * across * across + down * down * down;
    const edge = Math.max(across, down);
    // The steep last term keeps coasts from running straight along the rim.
    return gulfs(hex) * 0.85 + coves(hex) * 0.35 - outward - Math.max(0, edge - 0.8) * 3;
  };
  const inner = draft.hexes.filter((hex) => !isOnRim(draft, hex));
  draft.paint(highest(inner, draft.hexes.length * LAND_SHARE, altitude), "plains");

  const land = draft.all("plains");
  const middle = hexAt(draft.width >> 1, draft.height >> 1);
  // A lake may cover the very middle, so the flood starts from the land around it.
  const fromMiddle = draft.stepsFrom([middle], () => true);
  const steps = draft.stepsFrom(highest(land, 1, (hex) => -fromMiddle(hex)));
  return land.filter((hex) => Number.isFinite(steps(hex)));
}

function isOnRim(draft: Draft, hex: Hex): boolean {
  return columnOf(hex) % (draft.width - 1) === 0 || rowOf(hex) % (draft.height - 1) === 0;
}
