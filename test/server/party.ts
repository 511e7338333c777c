import { expect } from "vitest";
import { withHall } from "../../server/hall/hall.ts";
import { answersTo } from "../../shared/rules/turn/answer.ts";
import { type Guest, newGuest, seatAround, type TestServer } from "../support/server.ts";
import { newGame } from "./games.ts";
import { openTab } from "./tab.ts";

export const OK = { ok: true };
export const refusedFor = (words: string) => ({ ok: false, message: expect.stringContaining(words) });

export async function tokenFor(server: TestServer, guest: Guest, id: string, kind: string, member?: number) {
  const answer = await (await server.api(guest, "POST", `/games/${id}/links`, { kind, member })).json();
  if (!answer.path) throw new Error(answer.message);
  return answer.path.split("#")[1];
}

/** A small lobby, made and joined as browsers would. The first guest and tab are the host's. */
export async function gather(server: TestServer, people: number, role = "god") {
  const guests = Array.from({ length: people }, newGuest);
  const { id } = await (await server.api(guests[0], "POST", "/lobbies", { role })).json();
  const token = await tokenFor(server, guests[0], id, "join");
  const enter = (guest: Guest, visitor = {}) =>
    server.api(guest, "POST", `/games/${id}/members`, { token, ...visitor });
  for (const guest of guests.slice(1)) await enter(guest);
  const tabs = await Promise.all(guests.map((guest) => openTab(server, guest, id)));
  const [host] = tabs;
  await host.tell({ type: "plan", changes: { size: "small" } });
  async function start() {
    expect(await host.tell({ type: "start" })).toMatchObject(OK);
    await Promise.all(tabs.map((tab) => tab.reachTurn(1)));
  }
  return { id, guests, tabs, host, token, enter, start };
}

/** A game of humans whose timer is running, with no tab open. */
export function plantTimed(
  server: TestServer,
  { humans = 2, turnSeconds = 1, leftMs = turnSeconds * 1000, bankMs = 0 } = {},
) {
  const guests = Array.from({ length: humans }, newGuest);
  const table = seatAround(newGame({ humans }), ...guests);
  const { clock, members } = table.hall;
  const id = server.plantTable(
    withHall(table, {
      pace: { turnSeconds, bankSeconds: bankMs / 1000 },
      clock: { ...clock, turnEndsAt: Date.now() + leftMs },
      members: members.map((member) => ({ ...member, bankMs })),
    }),
  );
  return { id, guests, open: (index: number) => openTab(server, guests[index], id) };
}

export const noticesOf = (tab) => Object.values(tab.hall().notices).map(({ kind }) => kind);

export const eventually = (read: () => unknown) => expect.poll(read, { timeout: 20_000 });

/** Answers whatever the turn's dice ask, such as a fight with a boar, until the tab's god has ended the turn. */
export async function answerAll(tab) {
  const { turn } = tab.view().board;
  while (tab.view().me.question && tab.view().board.turn === turn) {
    await tab.send({ type: "answer", choice: answersTo(tab.view()).at(-1) });
    if (tab.view().board.turn === turn && !tab.view().me.question) await tab.send({ type: "endTurn" });
  }
}
