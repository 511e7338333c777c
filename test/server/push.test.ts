import { createDecipheriv, createECDH, hkdfSync, randomBytes } from "node:crypto";
import { once } from "node:events";
import { createServer } from "node:http";
import { buffer } from "node:stream/consumers";
import { afterAll, expect, test } from "vitest";
import { withHall } from "../../server/hall/hall.ts";
import { isPushService } from "../../server/push/services.ts";
import { withGm } from "../../shared/gm/seat.ts";
import { seatWithGm } from "../support/designs.ts";
import { newGuest } from "../support/server.ts";
import { newGame } from "./games.ts";
import { eventually } from "./party.ts";
import { useServer } from "./setup.ts";
import { openTab } from "./tab.ts";

/** A stand-in push service. A path that ends in a number answers with that status. */
const received = [];
const service = createServer(async (request, response) => {
  received.push({ path: request.url, headers: request.headers, body: await buffer(request) });
  response.writeHead(Number(request.url.match(/\d+$/)?.[0] ?? 201), { Location: "/elsewhere" }).end();
}).listen(0, "127.0.0.1");
await once(service, "listening");
afterAll(() => service.close());
const origin = `http://127.0.0.1:${service.address().port}`;
const server = useServer({ flags: ["--push-service", origin] });

/** A browser's half of RFC 8291. */
function newBrowser(path: string) {
  const [ecdh, auth] = [createECDH("prime256v1"), randomBytes(16)];
  const ownKey = ecdh.generateKeys();
  const derive = (secret, salt, info, length) => Buffer.from(hkdfSync("sha256", secret, salt, info, length));
  function decrypt({ body }) {
    const [salt, theirKey, sealed] = [body.subarray(0, 16), body.subarray(21, 86), body.subarray(86)];
    const shared = derive(
      ecdh.computeSecret(theirKey),
      auth,
      Buffer.concat([Buffer.from("WebPush: info\0"), ownKey, theirKey]),
      32,
    );
    const [key, nonce] = [
      derive(shared, salt, "Content-Encoding: aes128gcm\0", 16),
      derive(shared, salt, "Content-Encoding: nonce\0", 12),
    ];
    const cipher = createDecipheriv("aes-128-gcm", key, nonce).setAuthTag(sealed.subarray(-16));
    return JSON.parse(Buffer.concat([cipher.update(sealed.subarray(0, -16)), cipher.final()]).subarray(0, -1));
  }
  return {
    subscription: {
      endpoint: origin + path,
      keys: { p256dh: ownKey.toString("base64url"), auth: auth.toString("base64url") },
    },
    alerts: () => received.filter((push) => push.path === path).map(decrypt),
  };
}

/** Two gods, both subscribed, of whom only the first has the game open. */
async function awayFrom(...paths: string[]) {
  const guests = [newGuest(), newGuest()];
  const id = server.plant(newGame({ humans: 2 }), ...guests);
  const browsers = paths.map(newBrowser);
  for (const [index, { subscription }] of browsers.entries())
    expect((await server.api(guests[index], "PUT", "/push", subscription)).status).toBe(204);
  return { id, guests, browsers, tab: await openTab(server, guests[0], id) };
}

test("a nudge and a new turn reach the god who is away, signed and sealed, and not the one who is there", async () => {
  const { id, browsers, tab } = await awayFrom("/here", "/away");
  await tab.tell({ type: "nudge", member: 1 });
  await eventually(browsers[1].alerts).toEqual([{ kind: "nudge", game: id, name: "Corvath", turn: 1 }]);
  await tab.tell({ type: "pace", turnSeconds: 1, bankSeconds: 0 });
  await eventually(browsers[1].alerts).toContainEqual({ kind: "turn", game: id, name: "Corvath", turn: 2 });
  expect(browsers[0].alerts()).toEqual([]);

  const keyOf = async () => (await (await server.api(null, "GET", "/push")).json()).key;
  const key = await keyOf();
  expect(received.at(-1).headers.authorization).toContain(`k=${key}`);
  await server.restart();
  expect(await keyOf()).toBe(key);
});

test("a nudge calls back a GM who is away, though they have ended the turn", async () => {
  const [teller, guest, browser] = [newGuest(), newGuest(), newBrowser("/teller")];
  const id = server.plantTable(withHall(seatWithGm(withGm(newGame()), teller, guest), { gmEndedIn: 1 }));
  await server.api(teller, "PUT", "/push", browser.subscription);
  const god = await openTab(server, guest, id);
  await god.tell({ type: "nudge", member: god.hall().members.find(({ role }) => role === "gm").id });
  await eventually(browser.alerts).toMatchObject([{ kind: "nudge", game: id, isGm: true }]);
});

test("a tab left open on another device does not hold a push back", async () => {
  const { id, guests, browsers, tab } = await awayFrom("/host", "/pocket");
  await openTab(server, guests[1], id, undefined, { isResuming: true });
  await tab.tell({ type: "nudge", member: 1 });
  await eventually(browsers[1].alerts).toMatchObject([{ kind: "nudge" }]);
});

test("a subscription that has ended is forgotten, and a redirect is not followed", async () => {
  const isKept = (path) =>
    server.withDatabase((database) => database.all("SELECT 1 FROM shelf WHERE name = ?", origin + path)).length;
  for (const path of ["/410", "/307"]) await (await awayFrom("/unused", path)).tab.tell({ type: "nudge", member: 1 });
  await eventually(() => isKept("/410")).toBe(0);
  await eventually(server.log).toContain("A push could not be sent");
  expect([isKept("/307"), received.some(({ path }) => path === "/elsewhere")]).toEqual([1, false]);
  expect(server.log()).not.toContain("/307");
});

test("a subscription to an unknown service is refused", async () => {
  const { guests } = await awayFrom();
  const subscription = { ...newBrowser("/").subscription, endpoint: `${server.url}/healthz` };
  expect((await server.api(guests[0], "PUT", "/push", subscription)).status).toBe(409);
});

test.each([
  ["https://fcm.googleapis.com/fcm/send/a", true],
  ["https://updates.push.services.mozilla.com/wpush/v2/a", true],
  ["https://web.push.apple.com/a", true],
  ["https://wns2-par02p.notify.windows.com/w/?token=a", true],
  ["http://fcm.googleapis.com/a", false],
  ["https://fcm.googleapis.com:8443/a", false],
  ["https://fcm.googleapis.com.other.test/a", false],
  ["https://fcm.googleapis.com@other.test/a", false],
  ["https://otherpush.apple.com/a", false],
  ["nonsense", false],
])("whether %s is a push service: %s", (endpoint, isKnown) => expect(isPushService(endpoint)).toBe(isKnown));
