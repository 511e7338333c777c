import { readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { crc32 } from "node:zlib";
import { expect, test } from "vitest";
import { guestFor } from "../../server/identity/guest.ts";
import { DATABASE_FILE, FIRST_TABLES } from "../../server/storage/schema.ts";
import { Sqlite } from "../../server/storage/sqlite.ts";
import { viewFor } from "../../shared/engine/view.ts";
import { scenesIn } from "../../shared/fable/scenes.ts";
import { SAVE_FORMAT } from "../../shared/saves/format.ts";
import { openSave } from "../../shared/saves/open.ts";
import { newGuest } from "../support/server.ts";
import { after, keepCattle } from "./games.ts";
import { OK, tokenFor } from "./party.ts";
import { loggedIds, useServer } from "./setup.ts";
import { openTab } from "./tab.ts";

const server = useServer();
const ID = "0123456789abcdef";

test("a data folder of the first version opens whole, remembers its commands, is rewritten by the next, and ends in a replay", async () => {
  const save = JSON.parse(readFileSync(new URL("../shared/saves/fixtures/format-1.json", import.meta.url), "utf8"));
  const { parts } = save;
  const game = openSave(save);
  const { turn, standings } = game.world.board;
  const summaries = standings.map(({ name, race, age, xp }, seat) => {
    return { name, race, seat, turn, age, xp, gods: standings.length, rules: "standard", size: "small", result: null };
  });
  const guest = newGuest();

  await server.kill();
  for (const ending of ["", "-wal", "-shm"]) rmSync(join(server.data, DATABASE_FILE + ending), { force: true });
  const old = new Sqlite(join(server.data, DATABASE_FILE));
  old.exec(`${FIRST_TABLES} PRAGMA user_version = 1`);
  old.run("INSERT INTO games VALUES (?, 1, ?, 5)", ID, JSON.stringify(summaries));
  old.run("INSERT INTO seats VALUES (?, 0, ?)", ID, guestFor(guest.token));
  old.run("INSERT INTO commands VALUES (?, ?, 0, 0, 'old', '{}', 7)", ID, turn);
  for (const [name, json] of Object.entries(parts))
    old.run("INSERT INTO parts VALUES (?, ?, ?, ?)", ID, name, crc32(json), json);
  old.run("INSERT INTO reports VALUES (?, 1, '[]')", ID);
  old.close();
  await server.restart();

  expect(await (await server.api(guest, "GET", "/games")).json()).toMatchObject([
    { id: ID, ...summaries[0], banner: 0, updatedAt: 7 },
  ]);
  const tab = await openTab(server, guest, ID);
  expect(tab.view()).toEqual(viewFor(game, 0));
  for (const id of ["old", "new"]) expect(await tab.send(keepCattle(9), { id })).toMatchObject(OK);
  expect(loggedIds(server, ID)).toEqual(["old", "new"]);
  expect(server.withDatabase((database) => database.all("SELECT format FROM games"))).toEqual([
    { format: SAVE_FORMAT },
  ]);
  expect(server.saved(ID)).toEqual(after(game, 0, keepCattle(9)));
  expect(server.withDatabase((database) => database.all("SELECT turn FROM reports"))).toEqual([{ turn: 1 }]);

  expect(await tab.send({ type: "resign" })).toMatchObject(OK);
  const token = await tokenFor(server, guest, ID, "replay");
  const { leaves } = await (await server.api(null, "POST", `/games/${ID}/replay`, { token })).json();
  expect(scenesIn(leaves).map((scene) => scene.turn)).toEqual([turn - 1, turn]);
});
