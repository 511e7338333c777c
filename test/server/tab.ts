import { Client } from "colyseus.js";
import type { View } from "../../shared/model/game.ts";
import type { HallView } from "../../shared/model/hall.ts";
import { CHANNEL, type Reply, type ServerMessage, SOCKET_PATH, withChanges } from "../../shared/model/protocol.ts";
import type { Command } from "../../shared/rules/commands.ts";
import type { HallCommand } from "../../shared/rules/hall-commands.ts";
import type { Guest, TestServer } from "../support/server.ts";

export type Tab = Awaited<ReturnType<typeof openTab>>;

let commandsSent = 0;

/** A bare socket on a guest's seat. It never reconnects, and will send what a real client would not. */
export async function openTab(
  server: TestServer,
  guest: Guest | null,
  gameId: string,
  onFrame?: (frame: Buffer) => void,
  entry: { as?: number; watch?: string } = {},
) {
  const response = await server.api(guest, "POST", `/games/${gameId}/join`, entry);
  const reservation = await response.json();
  if (!response.ok) throw new Error(reservation.message);
  const room = await new Client(`${server.url}${SOCKET_PATH}`).consumeSeatReservation(reservation);
  const socket = room.connection.transport.ws;
  // The time is left out, so that two runs can be compared.
  const timeless = (data) =>
    Buffer.from(
      Buffer.from(data)
        .toString("latin1")
        .replace(/"now":\d+/, ""),
      "latin1",
    );
  if (onFrame) socket.addEventListener("message", ({ data }) => onFrame(timeless(data)));

  let view: View;
  let hall: HallView;
  const watchers = new Set<(message: ServerMessage | null) => void>();
  room.onMessage(CHANNEL, (bytes) => {
    const message = JSON.parse(Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length).toString());
    view = message.view ?? (message.changes ? withChanges(view, message.changes) : view);
    hall = message.hall ?? (message.hallChanges ? withChanges(hall, message.hallChanges) : hall);
    for (const watch of watchers) watch(message);
  });
  const closed = new Promise<number>((resolve) => room.onLeave(resolve));
  closed.then(() => {
    for (const watch of watchers) watch(null);
  });

  /** The next message that passes the test. Rejects if the socket closes first. */
  const next = (test: (message: ServerMessage) => unknown) =>
    new Promise<ServerMessage>((resolve, reject) => {
      const watch = (message: ServerMessage | null) => {
        if (message && !test(message)) return;
        watchers.delete(watch);
        if (message) resolve(message);
        else reject(new Error("The socket closed"));
      };
      watchers.add(watch);
      if (!room.connection.isOpen) watch(null);
    });
  const write = (text: string) => room.sendBytes(CHANNEL, Buffer.from(text));

  async function order(
    kind: string,
    command: object,
    { id = `c${commandsSent++}`, turn = view?.board.turn ?? 0 } = {},
  ): Promise<Reply> {
    write(JSON.stringify({ kind, id, turn, command }));
    return (await next(({ reply }) => reply?.id === id)).reply;
  }

  /** Resolves once what this tab knows passes the test. */
  async function until(test: () => unknown) {
    if (!test()) await next(test);
  }

  await next((message) => message.hall);
  return {
    room,
    socket,
    reservation,
    closed,
    next,
    write,
    view: () => view,
    close: () => room.leave(),

    hall: () => hall,
    order,
    until,
    send: (command: Command, envelope?: { id?: string; turn?: number }) => order("command", command, envelope),
    tell: (command: HallCommand, envelope?: { id?: string; turn?: number }) => order("hall", command, envelope),
    reachTurn: (turn: number) => until(() => view?.board.turn >= turn),

    /** Resolves once all that the server has sent so far has arrived. */
    async ping() {
      write('{"kind":"ping"}');
      await next((message) => Object.keys(message).length === 0);
    },
  };
}
