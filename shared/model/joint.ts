import type { Operation } from "fast-json-patch";
import type { Units } from "../content/units.ts";
import type { Hex } from "../kernel/hex.ts";
import type { Conflict } from "../resolvers/fabula/types.ts";
import type { ConflictView } from "../resolvers/fabula/view.ts";
import type { AdventureResult, Delve, Venue } from "./hero.ts";

/** A god's call to face a site together, which is answered at the close. */
export interface Rally {
  site: number;
  hex: Hex;
  party: number;
}

/** The party that a joint conflict keeps where it stands, and whether it keeps the hero too. */
export interface Hold {
  party: number;
  hasHero: boolean;
}

export interface Member {
  /** It is also the patron of the god's fighters. */
  seat: number;
  /** The people who went in. */
  units: Units;
  /** The god has left their choices to the game. */
  isAuto: boolean;
}

/** What takes one step of a conflict back. */
export interface JointStep {
  /** A sentence for the GM. */
  text: string;
  patch: Operation[];
  /** By seat: the Power, and the hero's Fabula Points, that it cost. */
  power: number[];
  fabula: number[];
}

/** One conflict of several gods. It holds the foes' secrets, so it never leaves the server. */
export interface Joint extends Venue {
  id: number;
  /** Grows whenever the awaited choice changes. */
  step: number;
  /** In a dungeon, how far the allies have come. */
  delve: Delve;
  members: Member[];
  /** Whether it stops for the foes' choices, which the game otherwise makes. */
  pausesForFoes: boolean;
  conflict: Conflict;
  /** The steps that a GM can take back, the latest last. Without a GM there are none. */
  undo: JointStep[];
}

/** What a member may know of it. */
export interface JointView extends Venue {
  id: number;
  step: number;
  members: Pick<Member, "seat" | "isAuto">[];
  awaited: number[];
  isRunByGm: boolean;
  conflict: ConflictView;
  /** Once it is over for this god: what the close will bring. */
  result: AdventureResult | null;
}

/** What gods nearby learn of a rally, or of the conflict that came of one. */
export interface Gathering {
  site: number;
  hex: Hex;
  /** Those who have rallied there this turn, and those who are already in the conflict. */
  called: number[];
  fighting: number[];
}
