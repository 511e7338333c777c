import { afterEach, beforeEach, expect, onTestFinished, test, vi } from "vitest";
import { createGame, deleteGame, listGames } from "../../client/net/api.ts";
import { connect } from "../../client/net/connection.ts";
import { keepCattle } from "./games.ts";
import { startRelay } from "./relay.ts";
import { loggedIds, useServer } from "./setup.ts";

const server = useServer();
const SOLO = { size: "small", gods: [{ ai: null }, { ai: "normal" }] };
const realFetch = fetch;
const eventually = (read: () => unknown) => expect.poll(read, { timeout: 20_000 });
let relay: Awaited<ReturnType<typeof startRelay>>;

/** As much of a browser as the client needs: an address, a cookie jar and two targets of events. */
beforeEach(async () => {
  relay = await startRelay(server.url);
  let cookie = "";
  vi.stubGlobal("location", new URL(relay.url));
  vi.stubGlobal("window", new EventTarget());
  vi.stubGlobal("document", new EventTarget());
  vi.stubGlobal("fetch", async (url, init) => {
    const response = await realFetch(url, { ...init, headers: { ...init.headers, Cookie: cookie } });
    cookie = response.headers.get("set-cookie")?.split(";")[0] ?? cookie;
    return response;
  });
});

afterEach(() => {
  relay.close();
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

function watch(id: string) {
  const [views, statuses] = [[], []];
  const connection = connect(id, { onView: (view) => views.push(view), onStatus: (status) => statuses.push(status) });
  onTestFinished(connection.close);
  const kinds = () => statuses.map(({ kind }) => kind);
  const send = (command) => connection.send({ kind: "command", command });
  return {
    ...connection,
    send,
    id,
    views,
    statuses,
    kinds,
    becomes: (kind) => eventually(() => kinds().at(-1)).toBe(kind),
  };
}

async function open(id?: string) {
  const page = watch(id ?? (await createGame(SOLO)));
  await page.becomes("online");
  return page;
}

test("games are created, listed and deleted, even when a stranger's first two are begun at once", async () => {
  expect(await listGames()).toEqual([]);
  const [first, second] = await Promise.all([createGame(SOLO), createGame(SOLO)]);
  await deleteGame(second);
  expect(await listGames()).toMatchObject([{ id: first }]);
});

test("errors are fit to show a player", async () => {
  await expect(createGame({ gods: [{ ai: null }, { ai: null }] })).rejects.toThrow("Exactly one god must be yours");
  await expect(deleteGame("a/b?c")).rejects.toThrow("There is no such game");
  relay.cut();
  await expect(listGames()).rejects.toThrow("The server cannot be reached");
});

test("a new view comes before the answer, shares what did not change, and leaves the old one alone", async () => {
  const { views, send, kinds } = await open();
  const copy = structuredClone(views[0]);
  expect(await send(keepCattle(9))).toEqual({ ok: true });
  const [before, now] = views;
  expect(now.me.policy.cattleKept).toBe(9);
  for (const part of ["atlas", "board", "setup", "briefing", "doing", "offers"]) expect(now[part]).toBe(before[part]);
  expect(before).toEqual(copy);
  expect(await send({ type: "walk", party: 999 })).toEqual({ ok: false, message: expect.stringContaining("party") });
  expect(kinds()).toEqual(["connecting", "online"]);
});

test("two tabs on one seat both stay current, and a double click ends one turn", async () => {
  const first = await open();
  const second = await open(first.id);
  const answers = await Promise.all([first.send({ type: "endTurn" }), first.send({ type: "endTurn" })]);
  expect(answers.map(({ ok }) => ok)).toEqual([true, false]);
  await eventually(() => second.views.at(-1)).toEqual(first.views.at(-1));
  expect(second.views.at(-1).board.turn).toBe(2);
});

test("a click while offline is refused at once, and the page comes back by itself", async () => {
  const { id, send, becomes, kinds } = await open();
  relay.cut();
  await becomes("offline");
  expect(await send(keepCattle(9))).toEqual({ ok: false, message: expect.stringContaining("not connected") });
  relay.mend();
  await becomes("online");
  expect(kinds()).toEqual(["connecting", "online", "offline", "online"]);
  expect(loggedIds(server, id)).toEqual([]);
});

test("a command whose reply is lost to a crash is answered after the restart, and applies once", async () => {
  const { id, send, views } = await open();
  relay.silence("replies");
  const answer = send({ type: "endTurn" });
  await eventually(() => loggedIds(server, id)).toHaveLength(1);
  await server.restart();
  expect(await answer).toEqual({ ok: true });
  expect(views.at(-1).board.turn).toBe(2);
  expect(loggedIds(server, id)).toHaveLength(1);
});

test("a link that died in a laptop's sleep is noticed, and the command sent into it still applies", async () => {
  vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout", "setInterval", "clearInterval"] });
  const { id, send, kinds } = await open();
  relay.silence("everything");
  const answer = send(keepCattle(9));
  vi.advanceTimersByTime(20_000);
  expect(kinds().at(-1)).toBe("offline");
  document.dispatchEvent(new Event("visibilitychange"));
  expect(await answer).toEqual({ ok: true });
  expect(loggedIds(server, id)).toHaveLength(1);
});

test("the browser's word that the network is gone is taken at once", async () => {
  const { kinds, becomes } = await open();
  window.dispatchEvent(new Event("offline"));
  expect(kinds().at(-1)).toBe("offline");
  window.dispatchEvent(new Event("online"));
  await becomes("online");
});

test("a command too large to send is refused, and the link stays up", async () => {
  const { send } = await open();
  expect(await send({ type: "answer", choice: "x".repeat(20_000) })).toMatchObject({ ok: false });
  expect(await send(keepCattle(9))).toEqual({ ok: true });
});

test("a game that is deleted, or never was, fails with a reason", async () => {
  const pages = [await open(), watch("nothing")];
  await deleteGame(pages[0].id);
  for (const { statuses } of pages)
    await eventually(() => statuses.at(-1)).toEqual({ kind: "failed", message: expect.stringContaining("no such") });
});

test("closing answers what is in flight, and reports nothing more", async () => {
  const { send, close, views, kinds } = await open();
  const answer = send(keepCattle(9));
  close();
  expect(await answer).toMatchObject({ ok: false });
  await listGames();
  expect([views.length, kinds()]).toEqual([1, ["connecting", "online"]]);
});
