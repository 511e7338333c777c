import type { Operation } from "fast-json-patch";
import type { AiLevel } from "../content/basics.ts";
import type { GoalId } from "../content/goals.ts";
import type { MapSizeId } from "../content/map-sizes.ts";
import type { OrdealKind, OrdealPart } from "../content/ordeals.ts";
import type { RaceId } from "../content/races.ts";
import type { RuleSetId } from "../content/rule-sets.ts";
import type { TemperamentId } from "../content/temperaments.ts";
import type { WonderId } from "../content/wonders.ts";
import type { Conflict } from "../resolvers/fabula/types.ts";
import type { ConflictView } from "../resolvers/fabula/view.ts";
import type { ConflictSettings } from "../vocabulary/fabula/scene.ts";
import type { Offer, Pact } from "./dealings.ts";
import type { GameEvent, PublicEvent } from "./events.ts";
import type { Fate, Gm, Placed } from "./gm.ts";
import type { God, Phase } from "./god.ts";
import type { Nemesis, VillainMeeting } from "./hero.ts";
import type { Gathering, Joint, JointView } from "./joint.ts";
import type { Land } from "./land.ts";
import type { OrdealPlay } from "./ordeal.ts";

/** A whole game as plain JSON. It is never changed in place: a part that is the same object has not changed. */
export interface Game {
  world: World;
  sections: readonly Section[];
  /** Conflicts that several gods share. Besides sections, they are all that changes during a turn. */
  joints: readonly Joint[];
  gm: Gm | null;
}

/** Fixed from one close to the next, unless the GM changes it. */
export interface World {
  /** Keys every die. It never leaves the server. */
  secret: string;
  /** Made the map. It never leaves the server. */
  seed: string;
  setup: Setup;
  board: Board;
  land: Land;
  /** Where each god began, and so where they begin again. */
  starts: readonly number[];
  /** How many sites the world tries to keep. */
  siteQuota: number;
  nextSiteId: number;
  nemeses: readonly Nemesis[];
  /** What a GM has put in the world. No god ever sees it. */
  placed: readonly Placed[];
  briefings: readonly Briefing[];
}

export interface Section {
  god: God;
  atlas: Land;
  secrets: Secrets;
  /** Patches that take back the god's last commands, the latest last. */
  undo: readonly Operation[][];
}

/** What a god's own turn has touched that the god may not know. */
export interface Secrets {
  conflict: Conflict | null;
  ordeal: OrdealPlay | null;
  meetings: VillainMeeting[];
}

export const noSecrets = (): Secrets => ({ conflict: null, ordeal: null, meetings: [] });

export interface Setup {
  rules: RuleSetId;
  size: MapSizeId;
  /** Whether xp carries past each age's ceiling. */
  quick: boolean;
  conflicts: ConflictSettings;
  /** Whether every god, and every spectator, sees the whole map. */
  openMap: boolean;
  /** The kinds of ordeal that this game goes without. */
  ordealsOff: OrdealKind[];
}

/** What every god may know. */
export interface Board {
  turn: number;
  /** Null once the gods have chosen to play on. */
  lastTurn: number | null;
  standings: readonly Standing[];
  /** Wonders that cannot be built again until all seven have been. */
  wondersTaken: readonly WonderId[];
  pacts: readonly Pact[];
  annals: readonly { turn: number; event: PublicEvent }[];
  outcome: Outcome | null;
}

export interface Standing {
  name: string;
  /** Given by a GM. */
  title?: string;
  race: RaceId;
  /** Indexes of the god's emblem, which also names their people, and of their colour. */
  banner: number;
  colour: number;
  ai: AiLevel | null;
  /** How the AI plays this seat, whenever it does. */
  temperament: TemperamentId;
  /** The name of the god's hero, while there is one. */
  hero: string | null;
  xp: number;
  age: number;
  goals: readonly GoalId[];
  wonders: readonly WonderId[];
  out: boolean;
}

export interface Outcome {
  winner: number;
  turn: number;
  reason: "xp" | "turnLimit" | "lastStanding" | "abandoned";
}

/** What one god is told as a turn opens. */
export interface Briefing {
  report: readonly GameEvent[];
  /** Rivals near enough to trade with, and the party that met them (null for home). */
  contacts: readonly { seat: number; party: number | null }[];
}

/** What a god is busy with. `wonders` means that they have ended the turn. */
export type Activity = Phase | "fighting";

/** What a spectator may know. */
export interface PublicView {
  setup: Setup;
  board: Board;
  /** By seat. */
  doing: readonly Activity[];
  atlas: Land;
}

/** All that one seat may know. */
export interface View extends PublicView {
  seat: number;
  briefing: Briefing;
  me: God;
  /** Offers made to this god. */
  offers: readonly Offer[];
  /** What rivals have said so far to this god's own offers. */
  answers: readonly { offer: number; accepted: boolean }[];
  conflict: ConflictView | null;
  /** Of the kind that `me.ordeal` names. */
  ordeal: OrdealPart<"seen"> | null;
  joint: JointView | null;
  gatherings: readonly Gathering[];
  /** Null in a game with no GM. */
  fate: Fate | null;
  isGmAway: boolean;
  canUndo: boolean;
}

/** A view whose `me` is a private copy that rules may change, with the world's truth behind it. */
export interface Draft extends View {
  world: World;
  secrets: Secrets;
  /** Something has happened that undo must not take back. */
  sealed: boolean;
}

export const isOver = (board: Board): boolean => board.outcome !== null && board.lastTurn !== null;
