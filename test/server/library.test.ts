import { afterAll, beforeAll, expect, test } from "vitest";
import { DailyBytes } from "../../server/library/daily-bytes.ts";
import { libraryFile } from "../../shared/gm/library/file.ts";
import { itemName } from "../../shared/gm/library/items.ts";
import { LIBRARY_LIMITS, MEGABYTE } from "../../shared/model/library.ts";
import { findItem, mapItem, npcItem } from "../support/library.ts";
import { newGuest, startServer, type TestServer } from "../support/server.ts";

let server: TestServer;
beforeAll(async () => {
  server = await startServer();
});
afterAll(() => server.stop());

const add = (guest, items, query = "", on = server) => on.api(guest, "POST", `/library${query}`, libraryFile(items));
const receipt = async (guest, items, query = "") => (await add(guest, items, query)).json();
const list = async (guest) => (await server.api(guest, "GET", "/library")).json();
const names = async (guest) => (await list(guest)).map(itemName).sort();
const finds = (count: number, prefix: string, more = {}) =>
  Array.from({ length: count }, (_, index) => findItem(`${prefix}${index}`, more));
const LONG = { note: "é".repeat(8000) };

test("a stranger's first item brings a cookie, and the library outlasts a kill", async () => {
  const items = [npcItem("<b>'; DROP"), findItem(), mapItem()];
  const response = await add(null, items);
  const guest = { cookie: response.headers.get("set-cookie").split(";")[0] };
  const { ids } = await response.json();
  await server.restart();
  expect(await list(guest)).toEqual(items.map((item, index) => ({ id: ids[index], format: 1, ...item })));
});

test("only its owner reads, replaces or deletes an item", async () => {
  const [owner, other] = [newGuest(), newGuest()];
  const [id] = (await receipt(owner, [npcItem()])).ids;
  expect([await list(other), await list(null)]).toEqual([[], []]);
  await add(other, [findItem()], `?replaces=${id}`);
  for (const guest of [other, null]) await server.api(guest, "DELETE", `/library/${id}`);
  const crossSite = await fetch(`${server.url}/api/library`, {
    headers: { Cookie: owner.cookie, Origin: "https://elsewhere.example" },
  });
  expect(crossSite.status).toBe(403);
  expect(await names(owner)).toEqual(["Ferryman"]);
  await server.api(owner, "DELETE", `/library/${id}`);
  expect(await names(owner)).toEqual([]);
});

test("merging doubles nothing and loses nothing", async () => {
  const guest = newGuest();
  await add(guest, [npcItem("A"), npcItem("B")]);
  const merged = await receipt(guest, [npcItem("A"), npcItem("B", { level: 9 }), npcItem("C"), npcItem("C")]);
  expect(merged.added).toBe(2);
  expect(await names(guest)).toEqual(["A", "B", "B", "C"]);
});

test("an edit replaces its item, and two tabs that edit one item keep both edits", async () => {
  const guest = newGuest();
  const query = `?replaces=${(await receipt(guest, [npcItem("Old")])).ids[0]}`;
  await add(guest, [npcItem("Old")], query);
  expect(await names(guest)).toEqual(["Old"]);
  await Promise.all([
    add(guest, [npcItem("One")], query),
    add(guest, [npcItem("Two")], query),
    add(guest, [mapItem()]),
  ]);
  expect(await names(guest)).toEqual(["Dunes", "One", "Two"]);
});

test("a bad request names its fault and changes nothing", async () => {
  const guest = newGuest();
  const [id] = (await receipt(guest, [npcItem()])).ids;
  const refused = await add(guest, [findItem(), npcItem("")], `?replaces=${id}`);
  expect([refused.status, (await refused.json()).message]).toEqual([400, expect.stringContaining("items[1].npc.name")]);
  expect((await add(guest, [findItem()], "?replaces=__proto__")).status).toBe(400);
  expect((await add(guest, [], `?replaces=${id}`)).status).toBe(400);
  expect((await server.api(guest, "POST", "/library")).status).toBe(400);
  expect((await server.api(guest, "POST", "/library", " ".repeat(LIBRARY_LIMITS.fileBytes))).status).toBe(413);
  expect(await names(guest)).toEqual(["Ferryman"]);
});

test("the count holds under requests made at once, and a full library can still be edited", async () => {
  const guest = newGuest();
  const { ids } = await receipt(guest, finds(LIBRARY_LIMITS.items - 3, "old"));
  const answers = await Promise.all(finds(10, "new").map((item) => add(guest, [item])));
  expect(answers.map(({ status }) => status).sort()).toEqual([...Array(3).fill(200), ...Array(7).fill(409)]);
  expect((await add(guest, [npcItem()], `?replaces=${ids[0]}`)).status).toBe(200);
  expect(await list(guest)).toHaveLength(LIBRARY_LIMITS.items);
});

test("the size holds under requests made at once, counted in bytes", async () => {
  const guest = newGuest();
  const answers = await Promise.all(["a", "b", "c"].map((prefix) => add(guest, finds(125, prefix, LONG))));
  expect(answers.map(({ status }) => status).sort()).toEqual([200, 200, 409]);
  expect((await answers.find(({ ok }) => !ok).json()).message).toContain("at most 5 MB");
  expect(await list(guest)).toHaveLength(250);
});

test("an address that has sent its day's bytes is refused under any cookie, and can still read and delete", async () => {
  const usual = await startServer();
  try {
    const guest = newGuest();
    const [id] = (await (await add(guest, [npcItem()], "", usual)).json()).ids;
    const statuses = [];
    for (let upload = 0; upload < 5; upload++)
      statuses.push((await usual.api(newGuest(), "POST", "/library", "x".repeat(15 * MEGABYTE))).status);
    expect(statuses).toEqual([400, 400, 400, 400, 429]);
    expect((await add(newGuest(), finds(300, "a", LONG), "", usual)).status).toBe(429);
    expect((await usual.api(guest, "DELETE", `/library/${id}`)).status).toBe(204);
    expect(await (await usual.api(guest, "GET", "/library")).json()).toEqual([]);
  } finally {
    await usual.stop();
  }
});

test("each address has its own bytes, which come back after a day", () => {
  const sent = new DailyBytes(10);
  const day = 24 * 60 * 60_000;
  const tries = [
    ["a", 8, 1],
    ["a", 3, 2],
    ["b", 3, 2],
    ["a", 2, 3],
    ["a", 1, day],
    ["a", 10, day + 1],
  ];
  expect(tries.map((spending) => sent.spend(...spending))).toEqual([true, false, true, true, false, true]);
});
