import { expect, test } from "vitest";
import { sceneOf, scenesIn } from "../../shared/fable/scenes.ts";
import { endingAt } from "../support/history.ts";
import { newGuest } from "../support/server.ts";
import { newGame, SECRET, SEED } from "./games.ts";
import { answerAll, OK, refusedFor, tokenFor } from "./party.ts";
import { sitDown, useServer } from "./setup.ts";
import { openTab } from "./tab.ts";

const server = useServer();

const post = (guest, id: string, route: string, body = {}) => server.api(guest, "POST", `/games/${id}/${route}`, body);
const read = async (...asking: Parameters<typeof post>) => (await post(...asking)).json();

async function endTurn(...tabs) {
  for (const tab of tabs) {
    expect(await tab.send({ type: "endTurn" })).toMatchObject(OK);
    await answerAll(tab);
  }
}

const shortGame = () => endingAt(newGame({ humans: 2 }), 1);

test("a running game gives its chronicle to its own people, and its replay and seed to nobody", async () => {
  const { id, guest, tabs } = await sitDown(server, newGame({ humans: 2 }));
  await endTurn(...tabs);
  const watch = await tokenFor(server, guest, id, "watch");
  for (const turns of [await read(guest, id, "chronicle"), await read(null, id, "chronicle", { watch })]) {
    expect(turns.map(({ turn }) => turn)).toEqual([0, 1]);
    expect(JSON.stringify(turns)).not.toMatch(new RegExp(`${SEED}|${SECRET}|terrain|bands|goods`));
  }
  expect(await read(guest, id, "chronicle", { from: 1 })).toMatchObject([{ turn: 1 }]);
  expect((await post(newGuest(), id, "chronicle")).status).toBe(404);
  expect((await post(guest, id, "chronicle", { as: 1 })).ok).toBe(false);
  await expect(tokenFor(server, guest, id, "replay")).rejects.toThrow("still being played");
  for (const route of ["replay", "again"])
    expect((await read(guest, id, route, { token: watch })).message).toContain("still being played");
});

test("opening the replay of a shared game ends playing on, and its link can be revoked", async () => {
  const { id, guests, tabs } = await sitDown(server, shortGame());
  await endTurn(...tabs);
  const watch = await tokenFor(server, guests[0], id, "watch");
  expect((await read(null, id, "replay", { token: watch })).message).toContain("have not opened");

  const token = await tokenFor(server, guests[1], id, "replay");
  expect(await tabs[0].send({ type: "playOn" })).toMatchObject(refusedFor("cannot go on"));
  const replay = await read(null, id, "replay", { token });
  expect(replay).toMatchObject({ seed: SEED, seat: null, outcome: { turn: 1 } });
  expect(JSON.stringify(replay)).not.toContain(SECRET);
  expect((await read(guests[1], id, "replay", { token })).seat).toBe(1);
  await expect(openTab(server, null, id, undefined, { watch: token })).rejects.toThrow("revoked");

  await tabs[0].tell({ type: "revoke", link: "replay" });
  expect((await post(null, id, "replay", { token })).status).toBe(404);
});

test("a solo game that is played on shuts its replay again", async () => {
  const { id, guest, tab } = await sitDown(server, endingAt(newGame(), 1));
  await endTurn(tab);
  const token = await tokenFor(server, guest, id, "replay");
  expect(await tab.send({ type: "playOn" })).toMatchObject(OK);
  expect((await read(null, id, "replay", { token })).message).toContain("still being played");
});

test("the same world is played again with the same gods and new dice", async () => {
  const { game, id, guests, tabs } = await sitDown(server, shortGame());
  await endTurn(...tabs);
  const token = await tokenFor(server, guests[1], id, "replay");
  const { world } = server.saved((await read(guests[1], id, "again", { token })).id);
  expect([world.land.terrain, world.starts]).toEqual([game.world.land.terrain, game.world.starts]);
  expect(world.board.standings.map(({ race }) => race)).toEqual(game.world.board.standings.map(({ race }) => race));
  expect(world.board.standings.map(({ ai }) => ai)).toEqual(["normal", null, "normal"]);
  expect(world.secret).not.toBe(SECRET);
});

test("history comes whole through a restart, an export and an import", async () => {
  const { game, id, guest, tab } = await sitDown(server);
  await endTurn(tab);
  const scenes = [game, server.saved(id)].map(sceneOf);
  await server.restart();
  expect(await (await openTab(server, guest, id)).send({ type: "resign" })).toMatchObject(OK);
  scenes.push(sceneOf(server.saved(id)));

  const file = await read(guest, id, "export");
  const importer = newGuest();
  const { id: copy } = await (await server.api(importer, "POST", "/imports", file)).json();
  const { leaves } = await read(null, copy, "replay", { token: await tokenFor(server, importer, copy, "replay") });
  expect(scenesIn(leaves)).toEqual(scenes.map((scene, turn) => ({ ...scene, turn })));

  file.history[1].episodes = [{ kind: "met", seat: 0, other: 7 }];
  const { message } = await (await server.api(importer, "POST", "/imports", file)).json();
  expect(message).toContain("history[1].episodes[0].other");
});
