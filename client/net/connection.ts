import type { Order } from "../../shared/gm/orders.ts";
import type { View } from "../../shared/model/game.ts";
import type { HallView } from "../../shared/model/hall.ts";
import {
  type Changes,
  changesBetween,
  type Envelope,
  MAX_MESSAGE_BYTES,
  type ServerMessage,
  withChanges,
} from "../../shared/model/protocol.ts";
import { RequestError } from "./http.ts";
import { type Entry, Link } from "./link.ts";

export type Status = { kind: "connecting" | "online" | "offline" } | { kind: "failed"; message: string };

export type Answer = { ok: true } | { ok: false; message: string };

export interface Listener<Sight> {
  /** Called before the promise of the command that caused it resolves. Unchanged parts keep their identity. */
  onView(view: Sight): void;
  /** Called before `onView`. `skew` is how far the server's clock is ahead of this one. */
  onHall?(hall: HallView, skew: number): void;
  onStatus(status: Status): void;
}

export interface Connection {
  send(order: Order): Promise<Answer>;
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

/** Even a whole is taken as changes, so that a reconnection redraws only what it must. */
function updated<Whole extends object>(known?: Whole, whole?: Whole, changes?: Changes<Whole>): Whole | undefined {
  const news = known && whole ? changesBetween(known, whole) : changes;
  return known && news ? withChanges(known, news) : (known ?? whole);
}

/** Keeps a game's hall and view current through any number of dropped sockets. */
export function connect<Sight extends Pick<View, "board"> = View>(
  gameId: string,
  listener: Listener<Sight>,
  entry: Entry = {},
): Connection {
  const unanswered = new Map<string, { message: Envelope<Order>; resolve(answer: Answer): void }>();
  const lifetime = new AbortController();
  let view: Sight | undefined;
  let hall: HallView | undefined;
  let skew = 0;
  let link: Link<Sight> | undefined;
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
    // A hotseat page must come back as the same god, whoever's turn it has become.
    const as = hall?.me ?? null;
    link = new Link(gameId, as === null ? entry : { as, isResuming: true }, { onMessage, onLost });
  }

  function onMessage({ reply, now, ...news }: ServerMessage<Sight>): void {
    const [knownView, knownHall] = [view, hall];
    view = updated(view, news.view, news.changes);
    hall = updated(hall, news.hall, news.hallChanges);
    if (now) skew = now - Date.now();
    if (reply?.id) {
      // Its promise runs on only after the listener below has had the view.
      unanswered.get(reply.id)?.resolve(reply.ok ? { ok: true } : { ok: false, message: reply.message });
      unanswered.delete(reply.id);
    }
    if (news.hall && status !== "online") {
      failures = 0;
      for (const { message } of unanswered.values()) link?.send(message);
      report({ kind: "online" });
    }
    if (lifetime.signal.aborted) return;
    if (hall && (hall !== knownHall || now)) listener.onHall?.(hall, skew);
    if (view && view !== knownView) listener.onView(view);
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

  async function send(order: Order): Promise<Answer> {
    if (status !== "online" || !link) return OFFLINE;
    const message = { ...order, id: newCommandId(), turn: view?.board.turn ?? 0 };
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
