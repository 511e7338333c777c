import type { Client } from "@colyseus/core";
import type { WebSocket } from "ws";
import { publicViewOf, viewFor } from "../../shared/engine/view.ts";
import { gmViewOf, hasGm } from "../../shared/gm/seat.ts";
import type { HallView } from "../../shared/model/hall.ts";
import { CHANNEL, changesBetween, type Reply, type ServerMessage } from "../../shared/model/protocol.ts";
import { isSeated, memberOf, type Sender, type Table } from "../hall/hall.ts";
import { type Attendance, hallViewFor } from "../hall/view.ts";
import { MAX_UNSENT_BYTES } from "../limits.ts";

/** Who a socket is. It comes from the server's own reservation, never from the browser. */
export type Pass = { address: string } & ({ sender: Sender; isResuming: boolean } | { sender: null; watchKey: string });

export const isValid = (pass: Pass, { hall }: Table): boolean =>
  pass.sender ? isSeated(hall, pass.sender) : hall.keys.some(({ hash }) => hash === pass.watchKey);

function sightFor({ hall, game }: Table, sender: Sender | null): object | undefined {
  if (!game) return undefined;
  const member = sender && memberOf(hall, sender.member);
  if (member?.role === "gm" && hasGm(game)) return gmViewOf(game);
  const seat = member?.seat ?? null;
  return seat === null ? publicViewOf(game) : viewFor(game, seat);
}

/** One open socket, and what it has been told so far. */
export class Tab {
  #view: object | undefined;
  #hall: HallView | undefined;

  constructor(
    private readonly client: Client,
    readonly pass: Pass,
  ) {}

  /** Sends all that is new, in one message with the reply. The hall is passed over unless `attendance` is given. */
  show(table: Table, attendance: Attendance | null, reply?: Reply): void {
    const message: ServerMessage<object> = {};
    if (attendance) {
      const hall = hallViewFor(table, this.pass.sender, attendance);
      if (this.#hall) message.hallChanges = changesBetween(this.#hall, hall);
      else Object.assign(message, { hall, now: Date.now() });
      this.#hall = hall;
    }
    const view = sightFor(table, this.pass.sender);
    if (view && this.#view) message.changes = changesBetween(this.#view, view);
    else message.view = view;
    this.#view = view;
    message.reply = reply;
    if (Object.values(message).some(Boolean)) this.send(message);
  }

  /** The next `show` sends the whole view. */
  forgetView(): void {
    this.#view = undefined;
  }

  send(message: ServerMessage<object>): void {
    // Whatever a socket does not read piles up in the server's memory.
    if (this.#socket.bufferedAmount > MAX_UNSENT_BYTES) this.cutOff();
    else this.client.sendBytes(CHANNEL, Buffer.from(JSON.stringify(message)));
  }

  dismiss(): void {
    this.client.leave();
  }

  cutOff(): void {
    this.#socket.terminate();
  }

  get #socket(): WebSocket {
    return this.client.ref as WebSocket;
  }
}
