import type { Wares } from "../vocabulary/goods.ts";

/** What passes between gods. */

export const LEAVES = ["none", "given", "asked", "mutual"] as const;

export interface Terms {
  /** Held in escrow. */
  give: Wares;
  want: Wares;
  /** Turns of truce, or 0. */
  truce: number;
  /** Leave to enter settlements, as the offer's maker sees it. */
  leave: (typeof LEAVES)[number];
}

export interface Offer extends Terms {
  id: number;
  from: number;
  to: number;
  /** The party that carries the goods, or null for home. */
  party: number | null;
  lastTurn: number;
  /** The other side's offer that this one answers. */
  counters: number | null;
}

export interface Reply {
  from: number;
  offer: number;
  accepted: boolean;
  escrow: Wares;
  party: number | null;
}

/** Every god knows of it. It holds on the turns before `until`. */
export interface Pact {
  kind: "truce" | "leave";
  /** With leave, the first lets the second in. */
  seats: readonly [number, number];
  until: number;
}

/** Something that a rival did to this god. `size` counts the goods that came or went. */
export interface Dealing {
  seat: number;
  turn: number;
  kind: "gift" | "trade" | "pact" | "raid" | "betrayal";
  size: number;
}
