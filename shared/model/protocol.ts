import jsonPatch, { type Operation } from "fast-json-patch";
import { klona } from "klona/json";
import type { MapSizeId } from "../content/map-sizes.ts";
import type { RaceId } from "../content/races.ts";
import type { RuleSetId } from "../content/rule-sets.ts";
import { keysOf } from "../kernel/counts.ts";
import type { View } from "./game.ts";

/** What a browser and the server say to each other. Every socket message is JSON, in a frame of type `CHANNEL`. */

export const CHANNEL = 0;
export const SOCKET_PATH = "/socket";
export const MAX_MESSAGE_BYTES = 16 * 1024;

/** One line in the list of a guest's games. */
export interface GameSummary {
  id: string;
  /** The guest's own god. */
  name: string;
  race: RaceId;
  banner: number;
  colour: number;
  turn: number;
  age: number;
  xp: number;
  /** How many gods play. */
  gods: number;
  rules: RuleSetId;
  size: MapSizeId;
  /** Milliseconds since 1970. */
  updatedAt: number;
  result: "won" | "lost" | null;
}

/** The body of every HTTP answer that is not a success. */
export interface ApiError {
  message: string;
}

export type ClientMessage<Command> =
  /** A command applies once however often its `id` is sent, and only in the `turn` that it was made in. */
  { kind: "command"; id: string; turn: number; command: Command } | { kind: "ping" };

/** `code` is a refusal of the rules, or one of the server's own. */
export type Verdict = { ok: true } | { ok: false; code: string; message: string };

/** `id` is null when the message was too broken to have one. */
export type Reply = Verdict & { id: string | null };

/** Its fields take effect in this order. One with none of them answers a ping. */
export interface ServerMessage {
  view?: View;
  changes?: ViewChanges;
  reply?: Reply;
}

/** A JSON Patch, rooted at the view, for each top-level part that changed. */
export type ViewChanges = Partial<Record<keyof View, Operation[]>>;

/** Undefined when nothing changed. */
export function changesBetween(before: View, after: View): ViewChanges | undefined {
  let changes: ViewChanges | undefined;
  for (const part of keysOf(after)) {
    if (before[part] === after[part]) continue;
    const patch = jsonPatch.compare({ [part]: before[part] }, { [part]: after[part] });
    if (patch.length > 0) changes = { ...changes, [part]: patch };
  }
  return changes;
}

/** A new view, in which the parts that did not change are the same objects. */
export function withChanges(view: View, changes: ViewChanges): View {
  const copies = Object.fromEntries(keysOf(changes).map((part) => [part, klona(view[part])]));
  return jsonPatch.applyPatch({ ...view, ...copies }, Object.values(changes).flat()).newDocument;
}
