import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { publicViewOf } from "../../shared/engine/view.ts";
import { newGuest } from "../support/server.ts";
import { keepCattle } from "./games.ts";
import { gather, noticesOf, OK, refusedFor, tokenFor } from "./party.ts";
import { useServer } from "./setup.ts";
import { openTab } from "./tab.ts";

const server = useServer();
const claim = (guest, id, token) => server.api(guest, "POST", `/games/${id}/devices`, { token });

test("a link stays the same until it is revoked, and its token is never stored or logged", async () => {
  const { id, guests, host, token, enter } = await gather(server, 1);
  expect(await tokenFor(server, guests[0], id, "join")).toBe(token);
  await host.tell({ type: "revoke", link: "join" });
  const next = await tokenFor(server, guests[0], id, "join");
  expect([(await enter(newGuest())).status, (await enter(newGuest(), { token: next })).status]).toEqual([404, 204]);
  for (const file of readdirSync(server.data)) expect(readFileSync(join(server.data, file)).includes(next)).toBe(false);
  expect(server.log()).not.toContain(next);
});

test("one kind of link does not do the work of another", async () => {
  const { id, guests, token, enter } = await gather(server, 1);
  const watch = await tokenFor(server, guests[0], id, "watch");
  expect((await enter(newGuest(), { token: watch })).status).toBe(404);
  expect((await claim(newGuest(), id, token)).status).toBe(404);
  await expect(openTab(server, null, id, undefined, { watch: token })).rejects.toThrow("revoked");
});

test("a seat link adds a device, and revoking it signs that device out at once", async () => {
  const { id, guests, tabs, start } = await gather(server, 2);
  await start();
  const [phone, token] = [newGuest(), await tokenFor(server, guests[1], id, "seat")];
  await claim(phone, id, token);
  const moved = await openTab(server, phone, id);
  expect([moved.view().seat, await moved.send(keepCattle(7))]).toMatchObject([1, OK]);
  expect((await (await claim(guests[0], id, token)).json()).message).toContain("already plays");

  await tabs[1].tell({ type: "revoke", link: "seat" });
  await moved.closed;
  await expect(openTab(server, phone, id)).rejects.toThrow("no such game");
  expect((await claim(phone, id, token)).status).toBe(404);
});

test("only the host reissues a lost seat link, and everyone is told, and told again when it is used", async () => {
  const { id, guests, tabs, start } = await gather(server, 3);
  await start();
  const lost = await tokenFor(server, guests[1], id, "seat");
  await expect(tokenFor(server, guests[2], id, "seat", 1)).rejects.toThrow("Only the host");
  const found = await tokenFor(server, guests[0], id, "seat", 1);
  expect([(await claim(newGuest(), id, lost)).status, (await claim(newGuest(), id, found)).status]).toEqual([404, 204]);
  await tabs[2].ping();
  expect(noticesOf(tabs[2]).slice(-2)).toEqual(["reissued", "reclaimed"]);
});

test("a spectator, even one who also plays, gets only what is public, and can do nothing", async () => {
  const { id, guests, host, start } = await gather(server, 2);
  const watch = await tokenFor(server, guests[0], id, "watch");
  const frames = [];
  const spectator = await openTab(server, guests[1], id, (frame) => frames.push(String(frame)), { watch });
  await start();
  await host.tell({ type: "say", to: null, text: "a whisper" });
  await host.tell({ type: "pin", hex: host.view().me.parties[0].hex, text: "a whisper", isShared: true });
  await host.send({ type: "endTurn" });
  await spectator.ping();
  expect(spectator.view()).toEqual(publicViewOf(server.saved(id)));
  expect(spectator.view().atlas.terrain).toEqual([]);
  for (const secret of ["a whisper", '"stock"', '"me":{', server.saved(id).world.seed])
    expect(frames.join()).not.toContain(secret);
  for (const reply of [spectator.send({ type: "endTurn" }), spectator.tell({ type: "pause" })])
    expect(await reply).toMatchObject(refusedFor("only watch"));
  await host.tell({ type: "revoke", link: "watch" });
  await spectator.closed;
});

test("an open map is open to spectators and gods alike", async () => {
  const { id, guests, host, start } = await gather(server, 1);
  await host.tell({ type: "plan", changes: { openMap: true } });
  await start();
  const spectator = await openTab(server, null, id, undefined, {
    watch: await tokenFor(server, guests[0], id, "watch"),
  });
  const { terrain } = server.saved(id).world.land;
  expect([spectator.view().atlas.terrain, host.view().atlas.terrain]).toEqual([terrain, terrain]);
  expect(await host.tell({ type: "plan", changes: { openMap: false } })).toMatchObject(refusedFor("already started"));
});
