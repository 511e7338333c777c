import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { guestFor } from "../../server/identity/guest.ts";
import { MAX_GAMES_PER_GUEST, RATES } from "../../server/limits.ts";
import { newGameRecord } from "../../server/storage/records.ts";
import { writeAll } from "../../server/storage/sqlite-writes.ts";
import { newGuest, seatAround } from "../support/server.ts";
import { keepCattle, newGame } from "./games.ts";
import { useServer } from "./setup.ts";
import { openTab } from "./tab.ts";

const server = useServer();
const SOLO = { size: "small", gods: [{ ai: null }, { ai: "normal" }] };
const list = async (guest) => (await server.api(guest, "GET", "/games")).json();

describe("a guest", () => {
  test("gets a lasting cookie with their first game, which is renewed and never stored", async () => {
    const response = await server.api(null, "POST", "/games", SOLO);
    const [cookie, ...attributes] = response.headers.get("set-cookie").split("; ");
    expect(attributes).toEqual(expect.arrayContaining(["HttpOnly", "SameSite=Lax", "Max-Age=34560000", "Path=/"]));
    expect(attributes).not.toContain("Secure");

    const listing = await server.api({ cookie }, "GET", "/games");
    expect(listing.headers.get("set-cookie")).toContain(cookie);
    expect(await listing.json()).toMatchObject([await response.json()]);
    for (const file of readdirSync(server.data))
      expect(readFileSync(join(server.data, file)).includes(cookie.split("=")[1])).toBe(false);
  });

  test("sees their games summed up, the latest played first, with names as they were typed", async () => {
    const guest = newGuest();
    const name = `<b>'; DROP--"é🔥`;
    const gods = [{ ai: "easy" }, { ai: null, name, race: "dwarf" }];
    const { id } = await (await server.api(guest, "POST", "/games", { rules: "original", size: "small", gods })).json();
    const later = server.plant(newGame(), guest);
    expect((await list(guest)).map(({ id }) => id)).toEqual([later, id]);

    await (await openTab(server, guest, id)).send(keepCattle(1));
    const summary = { name, race: "dwarf", seat: 1, turn: 1, age: 0, xp: 0, gods: 2, rules: "original", size: "small" };
    expect((await list(guest))[0]).toEqual({
      id,
      ...summary,
      role: "god",
      banner: 1,
      colour: 1,
      friends: [],
      isMyTurn: true,
      deadline: null,
      updatedAt: expect.any(Number),
      result: null,
    });
  });

  test("alone can list, open or delete their game", async () => {
    const owner = newGuest();
    const id = server.plant(newGame(), owner);
    for (const other of [
      null,
      newGuest(),
      { cookie: "fable_guest=%" },
      { cookie: `fable_guest=${guestFor(owner.token)}` },
    ]) {
      expect(await list(other)).toEqual([]);
      expect((await server.api(other, "POST", `/games/${id}/join`)).status).toBe(404);
      expect((await server.api(other, "DELETE", `/games/${id}`)).status).toBe(404);
    }
    expect((await server.api(owner, "DELETE", `/games/${id}%00`)).status).toBe(404);
    expect(await list(owner)).toHaveLength(1);
  });

  test.each([
    { Origin: "http://other.test" },
    { Origin: "http://127.0.0.1:1" },
    { Origin: "null" },
    { "Sec-Fetch-Site": "same-site" },
  ])("cannot be acted for by another site: %o", async (headers) => {
    const guest = newGuest();
    const url = `${server.url}/api/games/${server.plant(newGame(), guest)}`;
    const remove = (from) => fetch(url, { method: "DELETE", headers: { Cookie: guest.cookie, ...from } });
    expect((await remove(headers)).status).toBe(403);
    expect((await remove({ Origin: server.url })).status).toBe(204);
  });

  test("may keep only so many games", async () => {
    const guest = newGuest();
    const game = newGame();
    const create = () => ({ kind: "create", game: { ...newGameRecord(seatAround(game, guest)), parts: {} } });
    server.withDatabase((database) => writeAll(database, Array.from({ length: MAX_GAMES_PER_GUEST }, create)));
    expect((await (await server.api(guest, "POST", "/games", SOLO)).json()).message).toContain("Delete one");
  });
});

test.each([
  ["nothing", "", 400, "gods"],
  ["broken JSON", "{", 400, "cannot read"],
  ["too much", JSON.stringify({ seed: "x".repeat(20_000) }), 413, "too large"],
  ["an unknown size", JSON.stringify({ ...SOLO, size: "vast" }), 400, "size"],
  ["a secret of its own", JSON.stringify({ ...SOLO, secret: "0" }), 400, "secret"],
  ["two humans", JSON.stringify({ gods: [{ ai: null }, { ai: null }] }), 400, "Exactly one"],
  ["no human", JSON.stringify({ gods: [{ ai: "easy" }, { ai: "easy" }] }), 400, "Exactly one"],
])("a new game of %s gets a clear error", async (_, body, status, message) => {
  const headers = { "Content-Type": "application/json" };
  const response = await fetch(`${server.url}/api/games`, { method: "POST", headers, body });
  expect([response.status, await response.json()]).toEqual([status, { message: expect.stringContaining(message) }]);
});

test("Colyseus's own matchmaking is shut", async () => {
  expect((await fetch(`${server.url}/matchmake/create/game`, { method: "POST", body: "{}" })).status).toBe(404);
});

describe("the built pages", () => {
  const get = (path: string, headers = {}) => fetch(`${server.url}${path}`, { headers });

  test.each(["/", "/game/0123456789abcdef"])("are served at %s, fresh and under a strict policy", async (path) => {
    const { status, headers } = await get(path);
    expect([status, headers.get("cache-control")]).toEqual([200, "no-cache"]);
    expect(headers.get("content-type")).toContain("text/html");
    expect(headers.get("content-security-policy")).toContain("default-src 'self'");
  });

  test.each(["br", "gzip"])("have scripts that come as %s and are cached for good", async (encoding) => {
    const [script] = (await (await get("/")).text()).match(/\/assets\/[^"]+\.js/);
    const { headers } = await get(script, { "Accept-Encoding": encoding });
    expect(headers.get("content-encoding")).toBe(encoding);
    expect(headers.get("cache-control")).toContain("immutable");
  });

  test.each(["/assets/gone.js", "/api/nothing", "/..%2f..%2fpackage.json", "/%", "/%00.js"])(
    "omit %s",
    async (path) => {
      expect([400, 404]).toContain((await get(path)).status);
    },
  );

  test("survive a backward range", async () => {
    await get("/", { Range: "bytes=9-2" }).catch(() => {});
    expect((await get("/healthz")).status).toBe(200);
  });
});

describe("behind a trusted proxy", () => {
  const proxied = useServer({ flags: ["--trust-proxy", "1"] });
  const create = (address: string, body: object) =>
    fetch(`${proxied.url}/api/games`, {
      method: "POST",
      headers: { "Content-Type": "application/json", "X-Forwarded-For": address, "X-Forwarded-Proto": "https" },
      body: JSON.stringify(body),
    });

  test("each address has its own limit, and the cookie is kept to HTTPS", async () => {
    for (let count = 0; count < RATES.newGamesPerAddressPerMinute; count++) await create("192.0.2.1", {});
    expect((await create("192.0.2.1", SOLO)).status).toBe(429);
    expect((await create("192.0.2.2", SOLO)).headers.get("set-cookie")).toContain("Secure");
  });
});
