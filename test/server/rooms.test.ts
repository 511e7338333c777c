import { expect, test } from "vitest";
import { MAX_SOCKETS_PER_VIEWER } from "../../server/limits.ts";
import { newGuest } from "../support/server.ts";
import { keepCattle, newGame } from "./games.ts";
import { loggedIds, sitDown, useServer } from "./setup.ts";
import { openTab } from "./tab.ts";

const server = useServer();

test("twenty tabs that open one sleeping game at once share one room, and all stay current", async () => {
  const guest = newGuest();
  const id = server.plant(newGame(), guest);
  const tabs = await Promise.all(Array.from({ length: 20 }, () => openTab(server, guest, id)));
  expect(new Set(tabs.map(({ room }) => room.roomId)).size).toBe(1);
  await tabs[7].send({ type: "endTurn" });
  await Promise.all(tabs.map((tab) => tab.reachTurn(2)));
  for (const tab of tabs) expect(tab.view()).toEqual(tabs[7].view());
});

test("an empty room sleeps, and wakes with the game as it was", async () => {
  const { id, guest, tab } = await sitDown(server);
  await tab.send(keepCattle(9));
  await tab.close();
  const reopened = await openTab(server, guest, id);
  expect(reopened.room.roomId).not.toBe(tab.room.roomId);
  expect(reopened.view()).toEqual(tab.view());
});

test("a tab that leaves with commands queued and returns at once finds no older game", async () => {
  const { id, guest, tab } = await sitDown(server);
  for (let count = 1; count <= 100; count++) tab.send(keepCattle(count)).catch(() => {});
  await tab.close();
  const reopened = await openTab(server, guest, id);
  expect(await reopened.send({ type: "undo" })).toMatchObject({ ok: true });
  expect(reopened.view().me.policy.cattleKept).toBe(99);
  expect(loggedIds(server, id)).toHaveLength(101);
});

test("deleting a game closes its room and leaves none of its rows", async () => {
  const { id, guest, tab } = await sitDown(server);
  await tab.send({ type: "endTurn" });
  expect((await server.api(guest, "DELETE", `/games/${id}`)).status).toBe(204);
  await tab.closed;
  await expect(openTab(server, guest, id)).rejects.toThrow("no such game");
  for (const table of ["seats", "parts", "commands", "history"])
    expect(server.withDatabase((database) => database.all(`SELECT 1 FROM ${table} WHERE game = ?`, id))).toEqual([]);
});

test("a seat takes only so many sockets", async () => {
  const { id, guest, tab } = await sitDown(server);
  const others = await Promise.all(
    Array.from({ length: MAX_SOCKETS_PER_VIEWER - 1 }, () => openTab(server, guest, id)),
  );
  await expect(openTab(server, guest, id)).rejects.toThrow("too many tabs");
  await others[0].close();
  expect((await openTab(server, guest, id)).room.roomId).toBe(tab.room.roomId);
});

test("SIGTERM closes every socket and exits cleanly, though a reservation is unused", async () => {
  const [first, second] = [await sitDown(server), await sitDown(server)];
  await server.api(first.guest, "POST", `/games/${first.id}/join`);
  expect(await server.kill("SIGTERM")).toBe(0);
  await Promise.all([first.tab.closed, second.tab.closed]);
  expect(server.log()).toBe("");
});
