import type { AiLevel } from "../content/basics.ts";
import type { HeroDesign, PresetId } from "../content/fabula/presets.ts";
import type { RaceId } from "../content/races.ts";
import type { TemperamentId } from "../content/temperaments.ts";
import type { TraitId } from "../content/traits.ts";
import type { Setup } from "./game.ts";

/** The hall is the people around one game: who they are, their clock and their talk. Times are milliseconds since 1970. */

export type Role = "god" | "gm";

/** What is left out is drawn when the game starts. */
export interface Choices {
  name: string;
  banner: number;
  colour: number;
  race?: RaceId;
  life?: number;
  traits?: TraitId[];
  hero?: PresetId | HeroDesign;
}

export interface Rival {
  ai: AiLevel;
  temperament?: TemperamentId;
}

/** The game that a lobby will start. The members take the first seats, and the rivals the rest. */
export interface Plan extends Setup {
  rivals: Rival[];
}

export interface Pace {
  /** Null for no timer. */
  turnSeconds: number | null;
  /** Each god's extra time, for the whole game. */
  bankSeconds: number;
}

export interface Clock {
  /** When the turn's own time ends, and the gods' banks begin to drain. Null while no timer runs. */
  turnEndsAt: number | null;
  /** Nothing falls due while it lasts, and every deadline moves on by its length. */
  pause: { by: string; at: number } | null;
  /** Nobody has played for two turns, so the timer waits for somebody's return. */
  isAsleep: boolean;
  /** When each joint conflict's awaited choices will be made by the game. */
  prompts: { joint: number; step: number; endsAt: number }[];
  /** When the game stops waiting for the GM. */
  gmUntil: number | null;
}

export interface MemberView {
  id: number;
  role: Role;
  choices: Choices;
  /** Null in the lobby, and for the GM. */
  seat: number | null;
  isOnline: boolean;
  /** The turn cannot close without them. */
  isAwaited: boolean;
  /** The AI plays their seat until they return. */
  isHeld: boolean;
  bankMs: number;
  nudgedAt: number;
}

/** People are named as they were called at the time, as they may since have left. */
export type News =
  | { kind: "joined" | "left" | "removed" | "host" | "gm" | "held" | "returned" | "timedOut"; who: string }
  | { kind: "paused" | "resumed" | "pace" | "extended" | "closed" | "rematch" | "reclaimed"; who: string }
  | { kind: "tookOver" | "reissued" | "handedOver"; who: string; whom: string }
  | { kind: "nudged"; who: string; whom: string; member: number }
  | { kind: "slept" };

export type Notice = News & { at: number; turn: number };

export interface Pin {
  by: number;
  hex: number;
  text: string;
  /** Otherwise only its maker sees it. */
  isShared: boolean;
}

export interface ChatLine {
  from: number;
  name: string;
  text: string;
  at: number;
}

/** The latest entries under rising numbers, so that dropping the oldest moves none of the rest. */
export type Scroll<Entry> = Record<number, Entry>;

export const EVERYONE = "all";

export const threadBetween = (one: number, other: number | null): string =>
  other === null ? EVERYONE : `${Math.min(one, other)}-${Math.max(one, other)}`;

/** All that one member, or a spectator, may know of the hall. */
export interface HallView {
  /** A solo game takes no other players. */
  kind: "solo" | "hosted";
  hasStarted: boolean;
  /** Null for a spectator. */
  me: number | null;
  /** Every member who plays on this browser. More than one is hotseat. */
  local: number[];
  host: number;
  members: MemberView[];
  spectators: number;
  plan: Plan;
  pace: Pace;
  clock: Clock;
  isListed: boolean;
  takesLatecomers: boolean;
  /** Its secrets are out, so it cannot be played on. */
  isDisclosed: boolean;
  notices: Scroll<Notice>;
  pins: Pin[];
  /** By `threadBetween`. */
  chat: Record<string, Scroll<ChatLine>>;
  /** The id of the next game between the same people. */
  rematch: string | null;
}

/** An invite admits a new player, a seat link adds a device, a watch link spectators, and a replay link readers. */
export const LINK_KINDS = ["join", "seat", "watch", "replay"] as const;
export type LinkKind = (typeof LINK_KINDS)[number];

/** What somebody at the door is shown before they join. */
export interface Door {
  isMember: boolean;
  hasStarted: boolean;
  host: string;
  players: string[];
  suggestedName: string;
  /** The AI seats that a latecomer may take. */
  seats: { seat: number; name: string; race: RaceId; banner: number; colour: number; xp: number }[];
  /** Why nobody can join, if so. */
  refusal: string | null;
}

/** A lobby that its host has listed. */
export interface Listing extends Pick<Plan, "rules" | "size">, Pick<Pace, "turnSeconds"> {
  id: string;
  host: string;
  players: number;
  hasGm: boolean;
}

/** Where other people can reach this server. */
export interface Reach {
  /** The best first. Empty when the server listens to this computer alone. */
  origins: string[];
  /** Whether those work only on the server's own network. */
  isLocalNetwork: boolean;
}

/** The payload of a Web Push, sent to a member who is not at the game. */
export interface Alert {
  kind: "turn" | "choice" | "nudge" | "held" | "over";
  game: string;
  /** The member's own. */
  name: string;
  turn: number;
  isGm?: boolean;
}
