import jsonPatch, { type Operation } from "fast-json-patch";
import { klona } from "klona/json";
import type { MapSizeId } from "../content/map-sizes.ts";
import type { RaceId } from "../content/races.ts";
import type { RuleSetId } from "../content/rule-sets.ts";
import type { View } from "./game.ts";
import type { HallView, Role } from "./hall.ts";

/** What a browser and the server say to each other. Every socket message is JSON, in a frame of type `CHANNEL`. */

export const CHANNEL = 0;
export const SOCKET_PATH = "/socket";
/** Room for a GM's encounter with several whole NPCs in it. */
export const MAX_MESSAGE_BYTES = 256 * 1024;

/** One line in the list of a guest's games. */
export interface GameSummary {
  id: string;
  /** The guest's own god, or their name as GM. */
  name: string;
  role: Role;
  /** These two are null in a lobby, and for a GM. */
  seat: number | null;
  race: RaceId | null;
  banner: number;
  colour: number;
  /** 0 in a lobby. */
  turn: number;
  age: number;
  xp: number;
  /** How many gods play. */
  gods: number;
  rules: RuleSetId;
  size: MapSizeId;
  /** Milliseconds since 1970. */
  updatedAt: number;
  result: "won" | "lost" | "over" | null;
  /** The other people in the game, but for those who share this screen. */
  friends: string[];
  isMyTurn: boolean;
  /** When the guest's time runs out. */
  deadline: number | null;
}

/** The body of every HTTP answer that is not a success. */
export interface ApiError {
  message: string;
}

/** An order applies once however often its `id` is sent. One that bears on a turn applies only in that `turn`. */
export type Envelope<Order> = Order & { id: string; turn: number };

export type ClientMessage<Order> = Envelope<Order> | { kind: "ping" };

/** `code` is a refusal of the rules, or one of the server's own. */
export type Verdict = { ok: true } | { ok: false; code: string; message: string };

/** `id` is null when the message was too broken to have one. */
export type Reply = Verdict & { id: string | null };

/** Its fields take effect in this order. One with none of them answers a ping. */
export interface ServerMessage<Sight = View> {
  hall?: HallView;
  hallChanges?: Changes<HallView>;
  /** The server's time, sent with the whole hall, by which to read its deadlines. */
  now?: number;
  /** A god's `View`, a spectator's `PublicView` or the GM's table. A lobby has none. */
  view?: Sight;
  changes?: Changes<Sight>;
  reply?: Reply;
}

/** A JSON Patch, rooted at the whole, for each top-level part that changed. */
export type Changes<Whole> = Partial<Record<keyof Whole, Operation[]>>;

/** Undefined when nothing changed. */
export function changesBetween<Whole extends object>(before: Whole, after: Whole): Changes<Whole> | undefined {
  let changes: Changes<Whole> | undefined;
  for (const part in after) {
    if (before[part] === after[part]) continue;
    const patch = jsonPatch.compare({ [part]: before[part] }, { [part]: after[part] });
    if (patch.length === 0) continue;
    changes ??= {};
    changes[part] = patch;
  }
  return changes;
}

/** A new whole, in which the parts that did not change are the same objects. */
export function withChanges<Whole extends object>(whole: Whole, changes: Changes<Whole>): Whole {
  const next = { ...whole };
  for (const part in changes) {
    next[part] = klona(whole[part]);
    jsonPatch.applyPatch(next, changes[part] ?? []);
  }
  return next;
}
