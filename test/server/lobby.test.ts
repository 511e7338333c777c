import { describe, expect, test } from "vitest";
import { newGuest } from "../support/server.ts";
import { keepCattle } from "./games.ts";
import { gather, noticesOf, OK, refusedFor, tokenFor } from "./party.ts";
import { useServer } from "./setup.ts";
import { openTab } from "./tab.ts";

const server = useServer();
const list = async (guest, path = "/games") => (await server.api(guest, "GET", path)).json();
const complaint = async (response) => (await (await response).json()).message;

test("friends take the AI's seats, and start with what each chose, even after a restart", async () => {
  const { id, guests, tabs, host } = await gather(server, 2);
  const choices = { name: "<i>Zoë</i>", banner: 5, colour: 6, race: "dwarf", life: 3 };
  expect(await tabs[1].tell({ type: "choose", member: 1, choices })).toMatchObject(OK);
  await host.ping();
  expect(host.hall().members[1].choices).toEqual({ name: "<i>Zoë</i>", banner: 5, colour: 6, race: "dwarf" });
  expect(await list(guests[1])).toMatchObject([{ id, turn: 0, isMyTurn: false, friends: ["Solenne"] }]);

  await server.restart();
  expect(await (await openTab(server, guests[0], id)).tell({ type: "start" })).toMatchObject(OK);
  const view = (await openTab(server, guests[1], id)).view();
  expect(view.board.standings.map(({ ai }) => ai)).toEqual([null, null, "normal", "normal"]);
  expect(view.board.standings[1]).toMatchObject({ name: "<i>Zoë</i>", banner: 5, colour: 6, race: "dwarf" });
  expect([view.seat, view.me.life]).toEqual([1, 3]);
});

test.each([
  [{ type: "start" }, "Only the host"],
  [{ type: "plan", changes: { size: "huge" } }, "Only the host"],
  [{ type: "remove", member: 0 }, "Only the host"],
  [{ type: "handOver", member: 1 }, "Only the host"],
  [{ type: "makeGm", member: 1 }, "Only the host"],
  [{ type: "admit", isListed: true }, "Only the host"],
  [{ type: "revoke", link: "join" }, "Only the host"],
  [{ type: "pace", turnSeconds: 1, bankSeconds: 0 }, "Only the host"],
  [{ type: "hold", member: 0 }, "Only the host"],
  [{ type: "closeTurn" }, "Only the GM"],
  [{ type: "choose", member: 0, choices: { name: "A", banner: 7, colour: 7 } }, "for themself"],
  [{ type: "choose", member: 1, choices: { name: " SOLENNE ", banner: 7, colour: 7 } }, "already called"],
  [{ type: "choose", member: 1, choices: { name: "A", banner: 0, colour: 7 } }, "has that emblem"],
  [{ type: "choose", member: 1, choices: { name: "A".repeat(25), banner: 7, colour: 7 } }, "at most 24"],
])("a guest's %o is refused", async (command, words) => {
  const { id, tabs } = await gather(server, 2);
  const before = server.savedTable(id);
  expect(await tabs[1].tell(command)).toMatchObject(refusedFor(words));
  expect(server.savedTable(id)).toEqual(before);
});

test("eight gods fill a game, and a ninth is told so", async () => {
  const { host, enter, start } = await gather(server, 8);
  expect(await complaint(enter(newGuest()))).toContain("already has 8 gods");
  expect(await host.tell({ type: "plan", changes: { rivals: [{ ai: "easy" }] } })).toMatchObject(
    refusedFor("at most 8"),
  );
  await start();
  expect(new Set(host.view().board.standings.map(({ colour }) => colour)).size).toBe(8);
});

test("somebody who joins as the game starts does not lose turn 1", async () => {
  for (const order of [1, -1]) {
    const { id, enter, start } = await gather(server, 3);
    const late = newGuest();
    await Promise.all([start, () => enter(late)].sort(() => order).map((begin) => begin()));
    const view = (await openTab(server, late, id)).view();
    expect([view.seat, view.board.turn, view.me.phase]).toEqual([3, 1, "growth"]);
  }
});

test("a latecomer takes the AI seat that they choose, unless the host has shut the door", async () => {
  const { id, host, enter, start } = await gather(server, 1);
  await start();
  await host.send({ type: "endTurn" });
  const late = newGuest();
  await enter(late, { seat: 2, name: "Late" });
  expect(await complaint(enter(newGuest(), { seat: 2 }))).toContain("just taken");
  await host.send({ type: "endTurn" });
  expect(host.view().board).toMatchObject({ turn: 2, standings: [{}, {}, { name: "Late", ai: null }, {}] });
  await (await openTab(server, late, id)).send({ type: "endTurn" });
  await host.reachTurn(3);
  await host.tell({ type: "admit", takesLatecomers: false });
  expect(await complaint(enter(newGuest()))).toContain("no latecomers");
});

test("a removed player is sent away for good, and the turn no longer waits for them", async () => {
  const { id, guests, tabs, host, enter, start } = await gather(server, 2);
  await start();
  await host.send({ type: "endTurn" });
  await host.tell({ type: "remove", member: 1 });
  await tabs[1].closed;
  expect(host.view().board).toMatchObject({ turn: 2, standings: [{}, { ai: "normal" }, {}, {}] });
  await expect(openTab(server, guests[1], id)).rejects.toThrow("no such game");
  expect(await complaint(enter(guests[1]))).toContain("removed");
  expect(await list(guests[1])).toEqual([]);
});

test("a host who leaves passes hosting on, and the game goes with its last member", async () => {
  const { id, guests, tabs, start } = await gather(server, 2);
  await start();
  await server.api(guests[0], "DELETE", `/games/${id}`);
  await tabs[1].until(() => tabs[1].hall().host === 1);
  expect(noticesOf(tabs[1])).toContain("left");
  await server.api(guests[1], "DELETE", `/games/${id}`);
  expect(server.withDatabase((database) => database.all("SELECT 1 FROM games WHERE id = ?", id))).toEqual([]);
});

test("a lobby is private until it is listed, and leaves the list when it starts", async () => {
  const { id, host, enter, start } = await gather(server, 1);
  const isListed = async () => (await list(null, "/lobbies")).some((lobby) => lobby.id === id);
  const walkIn = async () => (await enter(newGuest(), { token: undefined })).status;
  expect([await isListed(), await walkIn()]).toEqual([false, 404]);
  await host.tell({ type: "admit", isListed: true });
  expect([await isListed(), await walkIn()]).toEqual([true, 204]);
  await start();
  expect([await isListed(), await walkIn()]).toEqual([false, 404]);
});

test("hotseat gods share a browser, which opens as the one whose turn it is", async () => {
  const { id, guests, host, start } = await gather(server, 2);
  await host.tell({ type: "addLocal", name: "Sofa" });
  await start();
  await host.send({ type: "endTurn" });
  const next = await openTab(server, guests[0], id);
  expect([next.hall().local, next.view().seat]).toEqual([[0, 2], 2]);
  expect(await list(guests[0])).toMatchObject([{ name: "Sofa", isMyTurn: true, friends: [expect.any(String)] }]);
  await expect(openTab(server, guests[0], id, undefined, { as: 1 })).rejects.toThrow("no such game");
});

test("a rematch is one lobby for the same people, however many ask", async () => {
  const { id, guests, tabs, start } = await gather(server, 2);
  await start();
  const ask = async (guest) => (await server.api(guest, "POST", `/games/${id}/rematch`)).json();
  expect((await ask(guests[0])).message).toContain("until this game is over");
  for (const tab of tabs) await tab.send({ type: "resign" });
  const [first, second] = await Promise.all(guests.map(ask));
  expect(second).toEqual(first);
  const hall = (await openTab(server, guests[1], first.id)).hall();
  expect(hall).toMatchObject({ hasStarted: false, members: [{}, {}], plan: { size: "small" } });
});

describe("a GM", () => {
  test("is given the seat by the host, and has no people", async () => {
    const { host, tabs, start } = await gather(server, 2);
    await host.tell({ type: "makeGm", member: 1 });
    await start();
    expect(host.view().board.standings.map(({ ai }) => ai)).toEqual([null, "normal", "normal", "normal"]);
    expect(await tabs[1].send(keepCattle(1))).toMatchObject(refusedFor("no people"));
  });

  test("alone moves a game of AI tribes on, one turn at a time", async () => {
    const { id, host, start } = await gather(server, 1, "gm");
    await start();
    await host.tell({ type: "say", to: null, text: "Hm." });
    expect(server.saved(id).world.board.turn).toBe(1);
    await host.tell({ type: "endGmTurn" });
    await host.tell({ type: "say", to: null, text: "Hm." });
    expect(server.saved(id).world.board).toMatchObject({ turn: 2, outcome: null });
  });

  test("is waited for while there, can close the turn, and is not waited for once gone", async () => {
    const { tabs, host, start } = await gather(server, 2, "gm");
    const god = tabs[1];
    await start();
    await god.send({ type: "endTurn" });
    expect([god.view().board.turn, god.hall().clock.gmUntil]).toEqual([1, expect.any(Number)]);
    await host.tell({ type: "endGmTurn" });
    await host.tell({ type: "closeTurn" });
    await god.reachTurn(3);
    await god.send({ type: "endTurn" });
    await host.close();
    await god.reachTurn(4);
    expect(god.hall().members[0].isOnline).toBe(false);
  });
});

describe("an invite link's address", () => {
  const open = useServer({ flags: ["--trust-proxy", "1"] });
  const named = useServer({ flags: ["--public-url", "https://fable.example.org/"] });
  const reach = async ({ url }, headers = {}) => (await fetch(`${url}/api/reach`, { headers })).json();

  test("is none while the server listens to its own computer alone", async () =>
    expect((await reach(server)).origins).toEqual([]));

  test("is the one that the host came by, or the one that the server was given", async () => {
    const lan = await reach(open, { "X-Forwarded-Host": "192.168.1.9:2567" });
    expect(lan).toEqual({ origins: ["http://192.168.1.9:2567"], isLocalNetwork: true });
    expect(await reach(named)).toEqual({ origins: ["https://fable.example.org"], isLocalNetwork: false });
  });
});

test("a solo game gives no invite", async () => {
  const guest = newGuest();
  const { id } = await (
    await server.api(guest, "POST", "/games", { size: "small", gods: [{ ai: null }, { ai: "easy" }] })
  ).json();
  await expect(tokenFor(server, guest, id, "join")).rejects.toThrow("solo game");
});
