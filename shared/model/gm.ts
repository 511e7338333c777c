import type { GearId } from "../content/fabula/gear.ts";
import type { TraitId } from "../content/traits.ts";
import type { Hex } from "../kernel/hex.ts";
import type { Check, Pair } from "../resolvers/fabula/checks.ts";
import type { Stat } from "../vocabulary/effects.ts";
import type { AttributePair } from "../vocabulary/fabula/basics.ts";
import type { Goods } from "../vocabulary/goods.ts";
import type { Spawnable } from "./design.ts";
import type { Board, Game } from "./game.ts";

/** Characters for texts, and entries for the rest. `placedSize` is the length of all placed encounters as JSON. */
export const GM_LIMITS = {
  words: 2000,
  reason: 300,
  speaker: 120,
  title: 40,
  plea: 500,
  placed: 200,
  placedSize: 2_000_000,
  log: 200,
  tidings: 100,
  openCalls: 5,
  openPleas: 3,
};

export const SPAWNINGS = ["normal", "low", "off"] as const;
/** How freely the world makes sites and Villains of its own. */
export type Spawning = (typeof SPAWNINGS)[number];

/** The GM's part of a game. What they have put on the map is in `World.placed`, and outlasts them. */
export interface Gm {
  spawning: Spawning;
  /** The game has stood in for the GM, and goes on doing so until their next order. */
  isAway: boolean;
  /** The latest last. */
  log: readonly GmAct[];
  /** By seat. */
  fates: readonly Fate[];
  nextPlacedId: number;
}

export interface GmAct {
  id: number;
  turn: number;
  text: string;
  hex: Hex | null;
  /** The gods who were told. */
  seats: readonly number[];
}

export type GmGame = Game & { gm: Gm };

/** What the GM is sent: the game with a blank secret and seed, and nothing to undo. `viewFor` works on it. */
export interface GmView extends GmGame {
  board: Board;
}

/** How an encounter moves as each turn closes. A hunter that has reached its prey attacks at the next close. */
export type Roving = { kind: "stay" } | { kind: "roam" } | { kind: "hunt"; seat: number };

/** An encounter that the GM has put in the world. Only the GM ever sees this record. */
export interface Placed {
  id: number;
  what: Spawnable;
  hex: Hex;
  /** Its site on the map. While it is hidden or yet to come it has none, and so leaves no trace. */
  site: number | null;
  /** It is found by whoever ends a turn on or beside it. */
  isHidden: boolean;
  /** The first turn on which it is in the world. */
  appears: number;
  roving: Roving;
  /** The GM plays the foes of its conflicts. */
  runByGm: boolean;
  /** After an attack, it lies still as the turns before this close. */
  restsUntil: number;
}

/** All that has passed between one god and the GM. The god sees the whole of it. */
export interface Fate {
  /** The latest last. Their ids count up from 1, for each god apart. */
  tidings: readonly Tiding[];
  /** The id of the last that the god has read. */
  read: number;
  /** Rolls that are asked for and not yet final. */
  calls: readonly RollCall[];
  /** Requests that the GM has not yet answered. */
  pleas: readonly Plea[];
  /** For calls and pleas. */
  nextId: number;
}

/** Amounts below 0 are taken away. */
export interface Gift {
  goods?: Goods;
  xp?: number;
  power?: number;
  /** The rest are the hero's. */
  coins?: number;
  fabula?: number;
  gear?: GearId[];
  gearTaken?: GearId[];
}

export type Word =
  /** `speaker` is null for the GM's own narration. */
  | { kind: "words"; text: string; speaker: { name: string; icon: string } | null }
  | { kind: "gift"; gift: Gift; reason: string }
  | { kind: "title"; title: string | null }
  | { kind: "site"; change: "appeared" | "moved" | "changed" | "gone"; name: string; hex: Hex }
  | { kind: "land"; hex: Hex; count: number; isCutOff: boolean }
  | { kind: "rolled"; call: RollCall; success: boolean }
  | { kind: "answer"; plea: Plea; verdict: "granted" | "refused" | "lapsed"; text: string }
  /** Any other act, in a finished sentence. */
  | { kind: "notice"; text: string };

export type Tiding = Word & { id: number; turn: number };

/** `power` has been spent on it already. */
export type RollCall = { id: number; reason: string; needed: number; power: number } & (
  | { kind: "check"; attributes: AttributePair; sizes: Pair; bonus: number; check: Check | null }
  | { kind: "dice"; stat: Stat; trait: TraitId | null; dice: number; faces: string | null }
);

/** An "other" action that no button offers, or a change to the "story" that is paid for with a Fabula Point. */
export interface Plea {
  id: number;
  turn: number;
  kind: "other" | "story";
  text: string;
}
