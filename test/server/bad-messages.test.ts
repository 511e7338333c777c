import { once } from "node:events";
import fc from "fast-check";
import { expect, test } from "vitest";
import { WebSocket } from "ws";
import { RATES } from "../../server/limits.ts";
import { CHANNEL, MAX_MESSAGE_BYTES } from "../../shared/model/protocol.ts";
import { keepCattle, newGame } from "./games.ts";
import { loggedIds, sitDown, useServer } from "./setup.ts";
import { openTab } from "./tab.ts";

const server = useServer();

const envelope = (fields: object) =>
  JSON.stringify({ kind: "command", id: "bad", turn: 1, command: { type: "endTurn" }, ...fields });

async function expectRefusal(send, reply: object) {
  const { game, id, tab } = await sitDown(server);
  send(tab);
  expect((await tab.next(({ reply }) => reply)).reply).toMatchObject({ ok: false, ...reply });
  expect(server.saved(id)).toEqual(game);
  expect(await tab.send(keepCattle(1))).toMatchObject({ ok: true });
}

test.each([
  ["nothing", "", null, "not JSON"],
  ["broken JSON", "{", null, "not JSON"],
  ["null", "null", null, "expected object"],
  ["deep nesting", `${"[".repeat(8000)}${"]".repeat(8000)}`, null, "expected object"],
  ["an unknown kind", envelope({ kind: "cheat" }), "bad", "kind"],
  ["no id", envelope({ id: undefined }), null, "id"],
  ["an id with a NUL", envelope({ id: "a\0b" }), null, "id"],
  ["a turn that is text", envelope({ turn: "1" }), "bad", "turn"],
  ["a seat of its own choosing", envelope({ seat: 1 }), "bad", "seat"],
  ["an unknown command", envelope({ command: { type: "constructor" } }), "bad", "command.type"],
  ["a missing field", envelope({ command: { type: "walk" } }), "bad", "command.party"],
  ["a negative amount", envelope({ command: keepCattle(-1) }), "bad", "command.cattleKept"],
  ["a fraction", envelope({ command: keepCattle(1.5) }), "bad", "command.cattleKept"],
])("a message of %s gets a clear error and changes nothing", (_, text, id, detail) =>
  expectRefusal((tab) => tab.write(text), { id, code: "malformed", message: expect.stringContaining(detail) }),
);

test.each([
  ["empty", (tab) => tab.socket.send(Buffer.alloc(0))],
  ["text", (tab) => tab.socket.send("hello")],
  ["cut short", (tab) => tab.socket.send(Buffer.from([17, 0xdb, 0xff]))],
  ["MessagePack", (tab) => tab.room.send(CHANNEL, { kind: "ping" })],
  ["of an unknown type", (tab) => tab.room.sendBytes("__proto__", Buffer.from("{}"))],
  ["of the type that Colyseus uses for any", (tab) => tab.room.sendBytes("*", Buffer.from("{}"))],
])("a frame that is %s gets a clear error and changes nothing", (_, send) =>
  expectRefusal(send, { code: "malformed" }),
);

test("a command against the rules gets their reason", () =>
  expectRefusal((tab) => tab.write(envelope({ command: { type: "walk", party: 999 } })), { code: "noSuch" }));

test("random frames change nothing and stop nothing", async () => {
  const { game, id, guest, tab } = await sitDown(server);
  const bodies = fc.sample(fc.uint8Array({ maxLength: 40 }), { numRuns: 300, seed: 1 });
  for (const body of bodies) for (const code of [10, 13, 17]) tab.socket.send(Buffer.from([code, ...body]));
  await tab.close();
  expect(server.saved(id)).toEqual(game);
  await openTab(server, guest, id);
});

test("an oversized message closes only its own socket", async () => {
  const { tabs } = await sitDown(server, newGame({ humans: 2 }));
  tabs[0].write(" ".repeat(MAX_MESSAGE_BYTES));
  expect(await tabs[0].closed).toBe(1009);
  expect(await tabs[1].send(keepCattle(1))).toMatchObject({ ok: true });
});

test("a flood is refused in part, and only what was acknowledged applies", async () => {
  const { id, tab } = await sitDown(server);
  const flood = Array.from({ length: RATES.messagesPerSocketPerSecond * 5 }, (_, count) => tab.send(keepCattle(count)));
  const replies = await Promise.all(flood);
  expect(new Set(replies.map(({ code }) => code))).toEqual(new Set([undefined, "tooFast"]));
  expect(loggedIds(server, id)).toEqual(replies.filter(({ ok }) => ok).map(({ id }) => id));
});

test("an exception in the rules is reported without its details, and changes nothing", async () => {
  const broken = structuredClone(newGame());
  broken.world.nemeses = null;
  const { id, tab } = await sitDown(server, broken);
  const message = "That ran into a bug in the game, so nothing was done.";
  expect(await tab.send({ type: "endTurn" })).toMatchObject({ ok: false, code: "fault", message });
  expect(server.saved(id)).toEqual(broken);
  await expect.poll(server.log).toContain("TypeError");
  expect(await tab.send(keepCattle(1))).toMatchObject({ ok: true });
});

test("a socket with no reservation of its own is closed, and is told nothing of the game", async () => {
  const { tab } = await sitDown(server);
  const { room, sessionId } = tab.reservation;
  const sessions = [sessionId, "guess", "__proto__"].map((session) => `/p/${room.roomId}?sessionId=${session}`);
  for (const path of ["/", "/p/constructor", ...sessions]) {
    const socket = new WebSocket(`${server.url.replace("http", "ws")}${path}`);
    const heard = [];
    socket.on("message", (frame) => heard.push(String(frame)));
    await once(socket, "close");
    expect(heard.join()).not.toContain("view");
  }
  expect(await tab.send(keepCattle(1))).toMatchObject({ ok: true });
});

test("a socket from another site's page is refused", async () => {
  const [error] = await once(new WebSocket(server.url.replace("http", "ws"), { origin: "http://other.test" }), "error");
  expect(error.message).toContain("403");
});
