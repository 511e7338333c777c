import { type Client, type ClientPrivate, Protocol, Room } from "@colyseus/core";
import { RateLimiter } from "limiter";
import { viewFor } from "../../shared/engine/view.ts";
import type { View } from "../../shared/model/game.ts";
import { CHANNEL, changesBetween, type Reply, type ServerMessage } from "../../shared/model/protocol.ts";
import { MAX_SOCKETS_PER_GAME } from "../limits.ts";
import { log } from "../log.ts";
import type { LiveGame } from "./live-game.ts";
import { type CommandMessage, readMessage } from "./messages.ts";
import { Queue } from "./queue.ts";
import { malformed, STALE, TOO_FAST } from "./refusals.ts";

export interface RoomOptions {
  live: LiveGame;
  messagesPerSecond: number;
  /** Called once the room is empty and its last write is done. */
  onSleep(): void;
}

/** One open tab. Its seat comes from the server's own reservation, never from the browser. */
interface Tab {
  seat: number;
  allowance: RateLimiter;
  /** What it has been told so far. */
  view: View;
}

const UNKNOWN_FRAME: Reply = { id: null, ...malformed(`send JSON as bytes, with type ${CHANNEL}`) };
const READABLE_FRAMES: unknown[] = [Protocol.JOIN_ROOM, Protocol.LEAVE_ROOM, Protocol.ROOM_DATA_BYTES];

const send = (client: Client, message: ServerMessage): void =>
  client.sendBytes(CHANNEL, Buffer.from(JSON.stringify(message)));

/** Joins one game to its sockets: commands in, and each seat's own view out. */
export class GameRoom extends Room {
  readonly #queue = new Queue();
  readonly #tabs = new Map<Client, Tab>();
  #isClosed = false;
  /** Colyseus constructs a room without arguments, and calls `onCreate` before anything else. */
  declare private options: RoomOptions;

  override onCreate(options: RoomOptions): void {
    this.options = options;
    this.maxClients = MAX_SOCKETS_PER_GAME;
    // There is no Schema state to patch, and so no need of a timer in every room.
    this.patchRate = 0;
    this.onMessage(CHANNEL, (client, bytes: Buffer) => this.#receive(client, bytes));
    this.onMessage("*", (client) => send(client, { reply: UNKNOWN_FRAME }));
  }

  override onJoin(client: Client, { seat }: { seat: number }): void {
    if (this.#isClosed) throw new Error("This room has closed");
    const allowance = new RateLimiter({ tokensPerInterval: this.options.messagesPerSecond, interval: "second" });
    const view = viewFor(this.options.live.game, seat);
    this.#tabs.set(client, { seat, allowance, view });
    send(client, { view });
  }

  /** Colyseus keeps the room until this resolves, so the game cannot wake elsewhere in the middle of a write. */
  override async onLeave(client: Client): Promise<void> {
    this.#tabs.delete(client);
    await this.#queue.idle();
  }

  override onDispose(): void {
    this.options.onSleep();
  }

  override onUncaughtException(err: Error): void {
    log.error({ err, game: this.options.live.id }, "A room threw");
  }

  /** Answers the commands already taken, and then sends everyone away. */
  async close(): Promise<void> {
    this.#isClosed = true;
    await this.#queue.idle();
    // Not awaited: Colyseus would wait for unused reservations to expire.
    void this.disconnect();
  }

  /** Colyseus decodes frames outside any guard, and its MessagePack can build cycles and objects that JSON cannot. */
  protected override _onMessage(client: Client & ClientPrivate, frame: Buffer): void {
    try {
      if (READABLE_FRAMES.includes(frame[0])) super._onMessage(client, frame);
      else send(client, { reply: UNKNOWN_FRAME });
    } catch {
      send(client, { reply: UNKNOWN_FRAME });
    }
  }

  #receive(client: Client, bytes: Buffer): void {
    const tab = this.#tabs.get(client);
    if (!tab || this.#isClosed) return;
    const isAllowed = tab.allowance.tryRemoveTokens(1);
    const message = readMessage(bytes);
    if (message.kind === "malformed") send(client, { reply: message.reply });
    else if (message.kind === "ping") send(client, {});
    else if (!isAllowed) send(client, { reply: { id: message.id, ...TOO_FAST } });
    else this.#queue.add(() => this.#carryOut(client, tab.seat, message)).catch((err) => this.onUncaughtException(err));
  }

  async #carryOut(sender: Client, senderSeat: number, message: CommandMessage): Promise<void> {
    const { live } = this.options;
    const verdict = await live.submit(senderSeat, message);
    const reply = { id: message.id, ...verdict };
    if (verdict === STALE) return send(sender, { view: viewFor(live.game, senderSeat), reply });
    for (const [client, tab] of this.#tabs) {
      const view = viewFor(live.game, tab.seat);
      const changes = changesBetween(tab.view, view);
      tab.view = view;
      if (client === sender) send(client, { changes, reply });
      else if (changes) send(client, { changes });
    }
  }
}
