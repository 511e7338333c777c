import { signal } from "@preact/signals";
import type { Order } from "../../shared/gm/orders.ts";
import type { View } from "../../shared/model/game.ts";
import { type Answer, type Connection, connect, type Status } from "../net/connection.ts";
import type { Entry } from "../net/link.ts";
import { COMPANY } from "../text/company.ts";
import { FRAME } from "../text/frame.ts";
import { receiveHall } from "./hall.ts";
import { notify } from "./toasts.ts";

/** The page's one socket. */

export const status = signal<Status>({ kind: "connecting" });

let connection: Connection | undefined;
let openId = "";

export const currentGameId = (): string => openId;

/** What kind of view comes depends on the hall's `me`, which has arrived by then. Gives a way to close it. */
export function openConnection<Sight extends Pick<View, "board">>(
  gameId: string,
  entry: Entry,
  onView: (view: Sight) => void,
): () => void {
  let wasOnline = false;
  const onStatus = (next: Status) => {
    if (next.kind === "online" && wasOnline) notify(COMPANY.reconnected, "good");
    wasOnline ||= next.kind === "online";
    status.value = next;
  };
  openId = gameId;
  connection = connect(gameId, { onView, onHall: receiveHall, onStatus }, entry);
  return connection.close;
}

export const send = async (order: Order): Promise<Answer> =>
  connection?.send(order) ?? { ok: false, message: FRAME.offline };
