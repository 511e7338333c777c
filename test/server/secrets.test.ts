import { expect, test } from "vitest";
import { viewFor } from "../../shared/engine/view.ts";
import type { Game } from "../../shared/model/game.ts";
import { UNEXPLORED } from "../../shared/world/terrain.ts";
import { newGuest } from "../support/server.ts";
import { keepCattle, newGame, SECRET, SEED } from "./games.ts";
import { sitDown, useServer } from "./setup.ts";
import { openTab } from "./tab.ts";

const server = useServer();

/** Every byte that seat 0 is sent through a turn, its close, and a return. A rival plays beside it. */
async function transcriptOf(game: Game, rivalCattle: number) {
  const [guest, rival] = [newGuest(), newGuest()];
  const id = server.plant(game, guest, rival);
  const frames: string[] = [];
  const open = () => openTab(server, guest, id, (frame) => frames.push(frame.toString("latin1")));
  const [tab, rivalTab] = [await open(), await openTab(server, rival, id)];
  let sent = 0;
  const send = (command, turn = 1) => tab.send(command, { id: `c${sent++}`, turn });

  for (let count = 0; count < rivalCattle; count++) await rivalTab.send(keepCattle(count));
  for (const command of [keepCattle(5), { type: "undo" }, { type: "walk", party: 999 }, { type: "nonsense" }])
    await send(command);
  for (const type of ["rollWork", "acceptWork", "endTurn"]) await send({ type });
  await rivalTab.send({ type: "endTurn" });
  await tab.reachTurn(2);
  await send({ type: "endTurn" }, 1);
  await open();
  const list = await (await server.api(guest, "GET", "/games")).text();
  return { frames, http: `${JSON.stringify(tab.reservation)}${list}` };
}

test("no byte sent to a seat holds the map seed or the dice secret", async () => {
  const { frames, http } = await transcriptOf(newGame({ humans: 2, ais: 0 }), 1);
  expect(frames.join()).toContain('"atlas"');
  for (const secret of [SEED, SECRET]) expect(`${frames.join()}${http}`).not.toContain(secret);
});

test("two games that differ only in what a seat cannot see send it the same bytes", async () => {
  const game = newGame({ humans: 2, ais: 0, size: "standard" });
  const other = structuredClone(game);
  const known = viewFor(game, 0).atlas.terrain;
  other.world.seed = "another";
  other.world.land.terrain = game.world.land.terrain.map((row, y) =>
    [...row].map((code, x) => (known[y][x] === UNEXPLORED && code === "F" ? "P" : code)).join(""),
  );
  other.sections[1].god.stock.stone = 7;
  expect(other.world.land.terrain).not.toEqual(game.world.land.terrain);

  const [first, second] = [await transcriptOf(game, 1), await transcriptOf(other, 3)];
  expect(second.frames).toEqual(first.frames);
});

test("undoing, reopening and restarting give the same dice", async () => {
  const [plain, fished] = [await sitDown(server), await sitDown(server)];
  await plain.tab.send({ type: "rollWork" });
  await fished.tab.send(keepCattle(5));
  await fished.tab.send({ type: "undo" });
  await server.restart();
  const tab = await openTab(server, fished.guest, fished.id);
  await tab.send({ type: "rollWork" });
  expect(tab.view().me.tray).not.toEqual([]);
  expect(tab.view().me.tray).toEqual(plain.tab.view().me.tray);
  expect(await tab.send({ type: "undo" })).toMatchObject({ ok: false });
});

test("two games on one seed share a map, but not a dice secret", async () => {
  const create = async () => {
    const response = await server.api(null, "POST", "/games", { seed: SEED, gods: [{ ai: null }, { ai: "easy" }] });
    const body = await response.json();
    expect(Object.keys(body)).toEqual(["id"]);
    return server.saved(body.id).world;
  };
  const [first, second] = [await create(), await create()];
  expect(second.land.terrain).toEqual(first.land.terrain);
  expect(first.secret).toMatch(/^[0-9a-f]{32}$/);
  expect(second.secret).not.toBe(first.secret);
});
