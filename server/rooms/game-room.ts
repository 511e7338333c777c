import { type Client, type ClientPrivate, Protocol, Room } from "@colyseus/core";
import type { RateLimiter } from "limiter";
import type { Order } from "../../shared/gm/orders.ts";
import { CHANNEL, type Envelope, type Reply } from "../../shared/model/protocol.ts";
import { arrive } from "../hall/clock.ts";
import { isSeated, type Sender, type Table } from "../hall/hall.ts";
import type { Attendance } from "../hall/view.ts";
import { awaitedOf } from "../hall/waiting.ts";
import { MAX_SOCKETS_PER_VIEWER } from "../limits.ts";
import { log } from "../log.ts";
import type { Audience, LiveGame } from "../play/live-game.ts";
import { malformed, ONLY_WATCHING, Refused, STALE, TOO_FAST } from "../play/refusals.ts";
import type { Allowance, Allowances } from "./allowances.ts";
import { readMessage } from "./messages.ts";
import { Roll } from "./roll.ts";
import { isValid, type Pass, Tab } from "./tab.ts";

export interface RoomOptions {
  live: LiveGame;
  allowances: Allowances;
  /** Called once the room is empty. */
  onSleep(): void;
}

const UNKNOWN_FRAME: Reply = { id: null, ...malformed(`send JSON as bytes, with type ${CHANNEL}`) };
const READABLE_FRAMES: unknown[] = [Protocol.JOIN_ROOM, Protocol.LEAVE_ROOM, Protocol.ROOM_DATA_BYTES];

/** Joins one game to its sockets: orders in, and each one's own view out. */
export class GameRoom extends Room implements Audience {
  readonly #tabs = new Map<Client, { tab: Tab; allowance: Allowance }>();
  readonly #roll = new Roll(() => this.#depart());
  readonly #chatAllowances = new Map<number, RateLimiter>();
  /** All that the halls last shown were made from. */
  #shown: unknown[] = [];
  /** How the frame being read stands with its sender's allowance. */
  #latest: ReturnType<Allowance["take"]> = "allowed";
  #isClosed = false;
  /** Colyseus constructs a room without arguments, and calls `onCreate` before anything else. */
  declare private options: RoomOptions;

  get attendance(): Attendance {
    return this.#roll.attendance;
  }

  get isLost(): boolean {
    return this.options.live.isLost;
  }

  override onCreate(options: RoomOptions): void {
    this.options = options;
    options.live.audience = this;
    // There is no Schema state to patch, and so no need of a timer in every room.
    this.patchRate = 0;
    this.onMessage(CHANNEL, (client, bytes: Buffer) => this.#receive(client, bytes));
    this.onMessage("*", (client) => this.#tabs.get(client)?.tab.send({ reply: UNKNOWN_FRAME }));
  }

  /** Throws unless there is room for one more socket with this pass. */
  checkRoom(pass: Pass): void {
    if (this.#roll.socketsOf(pass.sender?.member ?? null) >= MAX_SOCKETS_PER_VIEWER)
      throw new Refused("This game is open in too many tabs.", "tooFast");
    if (!this.options.allowances.hasRoom(pass.address))
      throw new Refused("Too many games are open from your address.", "tooFast");
  }

  /** Colyseus passes an error's message on to the socket. */
  override onJoin(client: Client, pass: Pass): void {
    try {
      this.#seat(client, pass);
    } catch (cause) {
      throw cause instanceof Refused ? cause : new Error("The game could not be opened", { cause });
    }
  }

  #seat(client: Client, pass: Pass): void {
    const { live, allowances } = this.options;
    if (this.#isClosed || live.isLost || !isValid(pass, live.table))
      throw new Refused("This reservation no longer holds.");
    this.checkRoom(pass);
    const tab = new Tab(client, pass);
    this.#tabs.set(client, { tab, allowance: allowances.forSocket(pass.address) });
    const { sender } = pass;
    this.#roll.enter(sender?.member ?? null);
    tab.show(live.table, this.attendance);
    this.show();
    // A forgotten tab that reconnects is nobody's return.
    if (!sender || pass.isResuming) return;
    this.#roll.stir(sender.member);
    this.#update((table, now) => (isSeated(table.hall, sender) ? arrive(table, sender.member, now) : table));
  }

  override onLeave(client: Client): void {
    const { tab, allowance } = this.#tabs.get(client) ?? {};
    if (!tab || !allowance) return;
    allowance.release();
    this.#tabs.delete(client);
    this.#roll.leave(tab.pass.sender?.member ?? null);
    this.show();
  }

  override onDispose(): void {
    this.#isClosed = true;
    this.#roll.close();
    if (this.options.live.audience === this) this.options.live.audience = null;
    this.options.onSleep();
  }

  override onUncaughtException(err: Error): void {
    if (!(err.cause instanceof Refused)) log.error({ err, game: this.options.live.id }, "A room threw");
  }

  /** Brings every tab up to date, and sends away any whose seat or link is gone. */
  show(answered?: { tab: Tab; reply: Reply }): void {
    const { table } = this.options.live;
    const sources = [
      table.hall,
      table.chat,
      this.attendance,
      table.game === null,
      awaitedOf(table)
        .map(({ id }) => id)
        .join(),
    ];
    const isHallNew = sources.some((source, index) => source !== this.#shown[index]);
    this.#shown = sources;
    for (const { tab } of this.#tabs.values()) {
      if (!isValid(tab.pass, table)) tab.dismiss();
      else tab.show(table, isHallNew ? this.attendance : null, answered?.tab === tab ? answered.reply : undefined);
    }
  }

  disperse(): void {
    this.#isClosed = true;
    // Not awaited: Colyseus would wait for unused reservations to expire.
    void this.disconnect();
  }

  /** Answers the orders already taken, and then sends everyone away. */
  async close(): Promise<void> {
    this.#isClosed = true;
    await this.options.live.idle();
    this.disperse();
  }

  /** Colyseus decodes frames outside any guard, and its MessagePack can build cycles and objects that JSON cannot. */
  protected override _onMessage(client: Client & ClientPrivate, frame: Buffer): void {
    const { tab, allowance } = this.#tabs.get(client) ?? {};
    this.#latest = allowance?.take(frame.length) ?? "allowed";
    try {
      if (this.#latest === "flood") tab?.cutOff();
      else if (READABLE_FRAMES.includes(frame[0])) super._onMessage(client, frame);
      else tab?.send({ reply: UNKNOWN_FRAME });
    } catch {
      tab?.send({ reply: UNKNOWN_FRAME });
    }
  }

  #receive(client: Client, bytes: Buffer): void {
    const { tab, allowance } = this.#tabs.get(client) ?? {};
    if (!tab || !allowance || this.#isClosed) return;
    const { sender } = tab.pass;
    const message = readMessage(bytes);
    if (sender && message.kind !== "ping") this.#roll.stir(sender.member);
    if (message.kind === "malformed") tab.send({ reply: message.reply });
    else if (message.kind === "ping") tab.send({});
    else if (!sender) tab.send({ reply: { id: message.id, ...ONLY_WATCHING } });
    else if (this.#latest !== "allowed" || !this.#mayTalk(sender, message))
      tab.send({ reply: { id: message.id, ...TOO_FAST } });
    else
      this.options.live
        .submit(sender, message, allowance.budget, (verdict) => {
          if (verdict === STALE) tab.forgetView();
          this.show({ tab, reply: { id: message.id, ...verdict } });
        })
        .catch((err) => this.onUncaughtException(err));
  }

  #mayTalk({ member }: Sender, { kind, command }: Envelope<Order>): boolean {
    if (kind !== "hall" || command.type !== "say") return true;
    const allowance = this.#chatAllowances.get(member) ?? this.options.allowances.forChat();
    this.#chatAllowances.set(member, allowance);
    return allowance.tryRemoveTokens(1);
  }

  #depart(): void {
    this.show();
    // The game may have been waiting for a GM.
    this.#update((table) => table);
  }

  #update(change: (table: Table, now: number) => Table): void {
    if (!this.#isClosed)
      this.options.live
        .update(change)
        .catch((err) => err instanceof Refused || this.isLost || this.onUncaughtException(err));
  }
}
