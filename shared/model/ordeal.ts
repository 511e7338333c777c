import type { ConflictReward } from "../content/fabula/encounter.ts";
import type { Ordeal, OrdealKind, OrdealPart } from "../content/ordeals.ts";
import type { Units } from "../content/units.ts";
import type { Hex } from "../kernel/hex.ts";
import type { Goods } from "../vocabulary/goods.ts";

/** The true state of the ordeal under way. */
export type OrdealPlay = { [Kind in OrdealKind]: { kind: Kind; state: OrdealPart<"state", Kind> } }[OrdealKind];

/** Where, and by whom, the ordeal under way is faced. */
export interface OrdealVisit {
  ordeal: Ordeal;
  /** Null for one that has no place on the map. */
  site: number | null;
  hex: Hex;
  party: number;
  result: OrdealResult | null;
}

/** What a tribe has lost. */
export interface Toll {
  goods: Goods;
  units: Units;
  power: number;
}

export interface OrdealResult {
  hasWon: boolean;
  reward: ConflictReward;
  levels: number;
  toll: Toll;
  /** What else came of it, in finished sentences. */
  notes: string[];
}
