import type { View } from "../../shared/model/game.ts";
import {
  type ClientMessage,
  changesBetween,
  MAX_MESSAGE_BYTES,
  type ServerMessage,
  withChanges,
} from "../../shared/model/protocol.ts";
import type { Command } from "../../shared/rules/commands.ts";
import { RequestError } from "./http.ts";
import { Link } from "./link.ts";

export type Status = { kind: "connecting" | "online" | "offline" } | { kind: "failed"; message: string };

export type Answer = { ok: true } | { ok: false; message: string };

export interface Listener {
  /** Called before the promise of the command that caused it resolves. Unchanged parts keep their identity. */
  onView(view: View): void;
  onStatus(status: Status): void;
}

export interface Connection {
  send(command: Command): Promise<Answer>;
  close(): void;
}

const FIRST_RETRY_MS = 200;
const SLOWEST_RETRY_MS = 4000;
/** What Colyseus puts before a message. */
const FRAME_BYTES = 2;

const OFFLINE: Answer = { ok: false, message: "You are not connected to the server, so nothing was done." };
const TOO_LARGE: Answer = { ok: false, message: "That order is too large to send, so nothing was done." };
const CLOSED: Answer = { ok: false, message: "The game was closed before the server answered." };

/** `randomUUID` is missing on plain HTTP. */
const newCommandId = (): string =>
  Array.from(crypto.getRandomValues(new Uint32Array(3)), (word) => word.toString(36)).join("-");

/** Keeps a game's view current through any number of dropped sockets. */
export function connect(gameId: string, listener: Listener): Connection {
  const unanswered = new Map<string, { message: ClientMessage<Command>; resolve(answer: Answer): void }>();
  const lifetime = new AbortController();
  let view: View | undefined;
  let link: Link | undefined;
  let status: Status["kind"] | undefined;
  let retry: ReturnType<typeof setTimeout> | undefined;
  let failures = 0;

  function report(next: Status): void {
    if (next.kind === status || lifetime.signal.aborted) return;
    status = next.kind;
    listener.onStatus(next);
  }

  function dial(): void {
    clearTimeout(retry);
    link = new Link(gameId, { onMessage, onLost });
  }

  function onMessage({ view: whole, changes, reply }: ServerMessage): void {
    const known = view;
    // Even a whole view is taken as changes, so that a reconnection redraws only what it must.
    const news = known && whole ? changesBetween(known, whole) : changes;
    view = known && news ? withChanges(known, news) : (known ?? whole);
    if (reply?.id) {
      // Its promise runs on only after the listener below has had the view.
      unanswered.get(reply.id)?.resolve(reply.ok ? { ok: true } : { ok: false, message: reply.message });
      unanswered.delete(reply.id);
    }
    if (whole && status !== "online") {
      failures = 0;
      for (const { message } of unanswered.values()) link?.send(message);
      report({ kind: "online" });
    }
    if (view && view !== known && !lifetime.signal.aborted) listener.onView(view);
  }

  function onLost(error?: unknown): void {
    link = undefined;
    if (error instanceof RequestError && error.isFinal) {
      report({ kind: "failed", message: error.message });
      end({ ok: false, message: error.message });
      return;
    }
    // The spread keeps a restarted server from meeting all its players in one instant.
    const delay = Math.min(SLOWEST_RETRY_MS, FIRST_RETRY_MS * 2 ** failures++) * (0.5 + Math.random() / 2);
    retry = setTimeout(dial, delay);
    report({ kind: "offline" });
  }

  function end(answer: Answer): void {
    lifetime.abort();
    clearTimeout(retry);
    link?.close();
    link = undefined;
    for (const { resolve } of unanswered.values()) resolve(answer);
    unanswered.clear();
  }

  async function send(command: Command): Promise<Answer> {
    if (status !== "online" || !link || !view) return OFFLINE;
    const message = { kind: "command", id: newCommandId(), turn: view.board.turn, command } as const;
    // The server would drop the socket, and each new socket would send it again.
    if (new Blob([JSON.stringify(message)]).size > MAX_MESSAGE_BYTES - FRAME_BYTES) return TOO_LARGE;
    link.send(message);
    return new Promise((resolve) => unanswered.set(message.id, { message, resolve }));
  }

  const wake = () => (link ? link.probe() : dial());
  function dropLink(): void {
    if (!link) return;
    link.close();
    onLost();
  }

  const { signal } = lifetime;
  window.addEventListener("online", wake, { signal });
  // A server on this same computer is still there, and the first retry finds it.
  window.addEventListener("offline", dropLink, { signal });
  document.addEventListener("visibilitychange", () => document.hidden || wake(), { signal });
  dial();
  report({ kind: "connecting" });
  return { send, close: () => end(CLOSED) };
}
