import { expect, test } from "vitest";
import { withClock } from "../../server/hall/hall.ts";
import { gmCommandSchema } from "../../shared/gm/commands.ts";
import { withGm } from "../../shared/gm/seat.ts";
import { army, find, npcFoe, peril, seatWithGm } from "../support/designs.ts";
import { east, scenario } from "../support/scenario.ts";
import { newGuest } from "../support/server.ts";
import { keepCattle, newGame, SECRET, SEED } from "./games.ts";
import { gather, OK, refusedFor, tokenFor } from "./party.ts";
import { useServer } from "./setup.ts";
import { openTab } from "./tab.ts";

const server = useServer();

const STORY = { type: "plead", kind: "story", text: "A ferry waits." };
const RAIN = { type: "narrate", to: "all", text: "Rain." };
const table = () =>
  scenario({ gm: true, fog: true, red: { hero: "pell", sheet: { fabula: 2 } }, blue: { ai: "normal" } });

async function sit(game = table().state, onFrame = undefined) {
  const [teller, guest] = [newGuest(), newGuest()];
  const id = server.plantTable(seatWithGm(game, teller, guest));
  const gm = await openTab(server, teller, id);
  return { id, teller, guest, gm, god: await openTab(server, guest, id, onFrame) };
}

test("no god, host or spectator can send a GM's command", async () => {
  const { id, guests, host, tabs, start } = await gather(server, 2);
  await host.tell({ type: "makeGm", member: 1 });
  await start();
  const watcher = await openTab(server, null, id, undefined, { watch: await tokenFor(server, guests[0], id, "watch") });
  const before = server.saved(id);
  const commands = [RAIN, { type: "give", seat: 0, gift: { xp: 9 } }, { type: "spawn", what: find(), hex: 0 }];
  for (const command of commands) {
    expect(await host.order("gm", command)).toMatchObject(refusedFor("Only the GM"));
    expect(await watcher.order("gm", command)).toMatchObject(refusedFor("only watch"));
  }
  for (const { shape } of gmCommandSchema.options)
    for (const kind of ["command", "hall"])
      expect(await host.order(kind, { type: shape.type.value })).toMatchObject({ code: "malformed" });
  expect(server.saved(id)).toEqual(before);
  expect(await tabs[1].order("gm", RAIN)).toMatchObject(OK);
  await host.until(() => host.view().fate.tidings.length === 1);
  expect([host, watcher, tabs[1]].map((tab) => "world" in tab.view())).toEqual([false, false, true]);
});

test("the GM sees every tribe as it plays, but not the dice secret or the seed", async () => {
  const { gm, god } = await sit(withGm(newGame()));
  await god.send(keepCattle(7));
  await gm.until(() => gm.view().sections[0].god.policy.cattleKept === 7);
  for (const secret of [SECRET, SEED]) expect(JSON.stringify(gm.view())).not.toContain(secret);
});

test("two games that differ only in hidden encounters and notes send a god the same bytes", async () => {
  async function transcript(hasSecrets: boolean) {
    const frames = [];
    const { id, guest, gm, god } = await sit(table().state, (frame) => frames.push(frame.toString("latin1")));
    const order = async (command) => expect(await gm.order("gm", command)).toMatchObject(OK);
    await god.send(keepCattle(5), { id: "a" });
    if (hasSecrets) {
      await order({ type: "spawn", what: army(), hex: east(5), isHidden: true, roving: { kind: "roam" } });
      await order({ type: "spawn", what: peril(), hex: east(-1), appears: 9 });
      await order({ type: "narrate", to: [1], text: "SECRET whisper" });
    }
    const what = peril({ note: hasSecrets ? "SECRET note" : "", foes: [npcFoe(hasSecrets ? 500 : 50)] });
    await order({ type: "spawn", what, hex: east(1) });
    await gm.tell({ type: "endGmTurn" });
    await god.send({ type: "endTurn" }, { id: "b" });
    await god.reachTurn(2);
    await openTab(server, guest, id, (frame) => frames.push(frame.toString("latin1")));
    return frames;
  }
  const frames = await transcript(true);
  expect(frames.join()).toContain("The Chandlery");
  expect(frames).toEqual(await transcript(false));
});

test("an encounter of several long NPCs passes the socket, and outlasts a restart", async () => {
  const { id, teller, gm } = await sit();
  const long = npcFoe();
  long.npc.notes = Array(6).fill({ kind: "note", name: "Lore", text: "x".repeat(8000), skills: 0 });
  const what = peril({ foes: [long, long, long] });
  expect(await gm.order("gm", { type: "spawn", what, hex: east(1) })).toMatchObject(OK);
  await server.restart();
  const { world, gm: part } = (await openTab(server, teller, id)).view();
  expect([world.placed[0].what, part.log.length]).toEqual([what, 1]);
});

test("a request waits for a GM who is there, and lapses when their time is up", async () => {
  const { id, teller, guest, god } = await sit();
  await god.send(STORY);
  expect([god.view().fate.pleas.length, god.hall().clock.gmUntil]).toEqual([1, expect.any(Number)]);

  const late = server.plantTable(withClock(server.savedTable(id), { gmUntil: Date.now() + 1000 }));
  const gm = await openTab(server, teller, late);
  const tab = await openTab(server, guest, late);
  await tab.until(() => tab.view().isGmAway);
  expect([tab.view().fate.tidings[0].verdict, tab.view().me.hero.sheet.fabula]).toEqual(["lapsed", 2]);
  expect((await tab.send(STORY)) && tab.view().fate.pleas).toEqual([]);
  await gm.tell({ type: "return" });
  expect((await tab.send(STORY)) && tab.view().fate.pleas).toHaveLength(1);
});

test("a request lapses at once when the GM is offline", async () => {
  const guest = newGuest();
  const god = await openTab(server, guest, server.plantTable(seatWithGm(table().state, newGuest(), guest)));
  await god.send(STORY);
  expect([god.view().fate.tidings[0].verdict, god.hall().clock.gmUntil]).toEqual(["lapsed", null]);
});

test("what the GM does to the clock is logged once, and what a god does is not", async () => {
  const { gm, god } = await sit(withGm(newGame()));
  await god.tell({ type: "pause" });
  for (const type of ["resume", "resume", "pause", "resume", "closeTurn"]) await gm.tell({ type });
  expect(gm.view().gm.log.map(({ turn, text }) => `${turn}: ${text}`)).toEqual([
    "1: Resumed the timer.",
    "1: Paused the timer.",
    "1: Resumed the timer.",
    "1: Closed the turn.",
  ]);
  await god.reachTurn(2);
  expect(Object.values(god.hall().notices).at(-1)).toMatchObject({ kind: "closed" });
});

test("a held seat makes its rolls by itself", async () => {
  const { gm, god } = await sit();
  await god.tell({ type: "hold", member: 0 });
  await gm.order("gm", { type: "askRoll", of: [0], reason: "Why", test: { kind: "dice", stat: "might", needed: 1 } });
  expect(gm.view().gm.fates[0]).toMatchObject({ calls: [], tidings: [{ kind: "rolled" }] });
});

test("a GM who leaves for good leaves their encounters, returns what was staked, and their notes stay theirs", async () => {
  const { id, guest, gm, god } = await sit();
  await gm.order("gm", { type: "spawn", what: peril(), hex: east(1), runByGm: true });
  await gm.order("gm", { type: "spawn", what: find({ name: "SECRET cache" }), hex: east(5), isHidden: true });
  await god.send(STORY);
  await god.tell({ type: "remove", member: 1 });
  expect([god.view().fate, god.view().me.hero.sheet.fabula]).toEqual([null, 2]);
  const file = await (await server.api(guest, "POST", `/games/${id}/export`)).text();
  expect([file.includes("The Chandlery"), file.includes("SECRET")]).toEqual([true, false]);
  expect(await god.send({ type: "enter", party: 1, site: 0 })).toMatchObject(OK);
  expect(god.view().me.adventure.encounter.name).toBe("The Chandlery");
});

test("with every human god out, the AI tribes play on at the GM's word", async () => {
  const { gm, god } = await sit(withGm(newGame({ ais: 2 })));
  await god.send({ type: "resign" });
  for (const turn of [2, 3]) {
    await gm.tell({ type: "endGmTurn" });
    expect(gm.view().board).toMatchObject({ turn, outcome: null });
  }
});
