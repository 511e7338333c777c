import { Client, type Room, type SeatReservation } from "colyseus.js";
import type { Order } from "../../shared/gm/orders.ts";
import { CHANNEL, type ClientMessage, type ServerMessage, SOCKET_PATH } from "../../shared/model/protocol.ts";
import { gamePath, request } from "./http.ts";

const PING_EVERY_MS = 3000;
/** How long the server may take to answer a ping, and to send the first view. */
const PATIENCE_MS = { ping: 5000, view: 10_000 };

/** As whom to come in: one of this browser's members, or a spectator. By default the server chooses the member. */
export type Entry = { as?: number; isResuming?: boolean } | { watch: string };

export interface LinkListener<Sight> {
  onMessage(message: ServerMessage<Sight>): void;
  /** Called at most once, and never after `close`. */
  onLost(error?: unknown): void;
}

/** One socket to a game, from joining until it closes or falls silent. */
export class Link<Sight> {
  readonly #listener: LinkListener<Sight>;
  readonly #heartbeat = setInterval(() => this.probe(), PING_EVERY_MS);
  #deadline: ReturnType<typeof setTimeout> | undefined;
  #room: Room | undefined;
  #isClosed = false;

  constructor(gameId: string, entry: Entry, listener: LinkListener<Sight>) {
    this.#listener = listener;
    this.#join(gameId, entry).catch((error) => this.#lose(error));
  }

  send(message: ClientMessage<Order>): void {
    if (this.#room?.connection.isOpen) this.#room.sendBytes(CHANNEL, new TextEncoder().encode(JSON.stringify(message)));
  }

  /** After a laptop's sleep a dead socket still looks open, and only its silence gives it away. */
  probe(): void {
    if (!this.#room) return;
    this.send({ kind: "ping" });
    this.#expectAnswer(PATIENCE_MS.ping);
  }

  close(): void {
    this.#isClosed = true;
    clearInterval(this.#heartbeat);
    clearTimeout(this.#deadline);
    this.#room?.connection.close();
  }

  async #join(gameId: string, entry: Entry): Promise<void> {
    const reservation = await request<SeatReservation>("POST", `${gamePath(gameId)}/join`, entry);
    if (this.#isClosed) return;
    this.#expectAnswer(PATIENCE_MS.view);
    const room = await new Client(`${location.origin}${SOCKET_PATH}`).consumeSeatReservation(reservation);
    this.#room = room;
    room.onLeave(() => this.#lose());
    room.onMessage(CHANNEL, (bytes: Uint8Array) => this.#receive(bytes));
    if (this.#isClosed) this.close();
  }

  #receive(bytes: Uint8Array): void {
    if (this.#isClosed) return;
    clearTimeout(this.#deadline);
    this.#deadline = undefined;
    this.#listener.onMessage(JSON.parse(new TextDecoder().decode(bytes)));
  }

  #expectAnswer(withinMs: number): void {
    this.#deadline ??= setTimeout(() => this.#lose(), withinMs);
  }

  #lose(error?: unknown): void {
    if (this.#isClosed) return;
    this.close();
    this.#listener.onLost(error);
  }
}
