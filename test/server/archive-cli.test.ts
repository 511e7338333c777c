import { spawnSync } from "node:child_process";
import { copyFileSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { crc32 } from "node:zlib";
import { afterAll, expect, test, vi } from "vitest";
import { closing, versionOf } from "../../server/archive/data-folder.ts";
import { lockFolder } from "../../server/storage/folder-lock.ts";
import { DATABASE_FILE, FIRST_TABLES } from "../../server/storage/schema.ts";
import { Sqlite } from "../../server/storage/sqlite.ts";
import { openSave } from "../../shared/saves/open.ts";
import { FROM_BUILD, newGuest, PROJECT } from "../support/server.ts";
import { keepCattle, newGame } from "./games.ts";
import { sitDown, useServer } from "./setup.ts";
import { openTab } from "./tab.ts";

vi.setConfig({ testTimeout: 60_000 });

const server = useServer();
const scratch = mkdtempSync(join(tmpdir(), "worlds-fable-"));
afterAll(() => rmSync(scratch, { recursive: true }));

const run = (...args: string[]) =>
  spawnSync(process.execPath, [...FROM_BUILD, ...args], { cwd: PROJECT, encoding: "utf8" });

function answerTo(...args: string[]) {
  const { status, stdout, stderr } = run(...args, "--json");
  expect([status, stderr]).toEqual([0, ""]);
  return JSON.parse(stdout);
}

function expectFailure(words: string, ...args: string[]) {
  const { status, stdout, stderr } = run(...args);
  expect([status, stdout, stderr.trim().split("\n")]).toEqual([1, "", [expect.stringContaining(words)]]);
}

test("a live server's game is listed, exported whole and imported, and its players come back by link", async () => {
  const { id, tabs } = await sitDown(server, newGame({ humans: 2 }));
  await tabs[0].tell({ type: "say", to: 1, text: "whispered" });
  await tabs[0].tell({ type: "pace", turnSeconds: 600, bankSeconds: 0 });
  await tabs[1].send(keepCattle(9));
  const data = ["--data", server.data];
  expect(answerTo("games", ...data)).toMatchObject([{ id, gods: 3, turn: 1 }]);
  const { file } = answerTo("export", id, join(scratch, "game.json"), ...data);
  const copy = answerTo("import", file, ...data, "--public-url", server.url);
  expect(server.saved(copy.id)).toEqual(server.saved(id));
  expect(server.savedTable(copy.id).hall.clock).toMatchObject({ isAsleep: true, turnEndsAt: null });

  const guest = newGuest();
  const [address, token] = copy.members[1].link.split("#");
  expect(address).toBe(`${server.url}/seat/${copy.id}`);
  await server.api(guest, "POST", `/games/${copy.id}/devices`, { token });
  const tab = await openTab(server, guest, copy.id);
  expect(tab.view()).toMatchObject({ seat: 1, canUndo: true, me: { policy: { cattleKept: 9 } } });
  expect(tab.hall().chat["0-1"]).toMatchObject({ 1: { text: "whispered" } });
  await tab.until(() => tab.hall().clock.turnEndsAt);
  expect((await tabs[0].send(keepCattle(3))).ok).toBe(true);
});

test("a backup of a live server holds its last command, replaces nothing, and restores", async () => {
  const { id, tab } = await sitDown(server);
  await tab.send(keepCattle(7));
  const folder = join(scratch, "backups/");
  const { file } = answerTo("backup", folder, "--data", server.data);
  expectFailure("exists already", "backup", file, "--data", server.data);
  expect(readdirSync(folder)).toHaveLength(1);
  const restored = mkdtempSync(join(scratch, "restored-"));
  copyFileSync(file, join(restored, DATABASE_FILE));
  expect(answerTo("export", id, "--data", restored).game).toEqual(server.saved(id));
});

test("the tables of an older server are read as they are, and never migrated beneath it", () => {
  const folder = join(scratch, "old");
  const lock = lockFolder(folder);
  const save = JSON.parse(readFileSync(join(PROJECT, "test/shared/saves/fixtures/format-1.json"), "utf8"));
  closing(new Sqlite(join(folder, DATABASE_FILE)), (database) => {
    database.exec(`${FIRST_TABLES} PRAGMA user_version = 1; INSERT INTO games VALUES ('old', 1, '{}', 0)`);
    for (const [name, json] of Object.entries<string>(save.parts))
      database.run("INSERT INTO parts VALUES ('old', ?, ?, ?)", name, crc32(json), json);
    const { file } = answerTo("export", "old", join(scratch, "old.json"), "--data", folder);
    expect(JSON.parse(readFileSync(file, "utf8")).game).toEqual(openSave(save));
    answerTo("backup", join(scratch, "old.sqlite"), "--data", folder);
    expectFailure("another server is using it", "import", file, "--data", folder);
    expect(versionOf(database)).toBe(1);
  });
  lock.release();
});

test("bad input gets one line, and leaves nothing behind", () => {
  const folder = join(scratch, "bad");
  const nowhere = join(folder, "nowhere");
  mkdirSync(folder);
  writeFileSync(join(folder, "notes.json"), '{\n"type": oops\n}');
  expectFailure("it has no games.sqlite", "games", "--data", nowhere);
  expectFailure("there is no game 12ab", "export", "12ab", "--data", server.data);
  expectFailure("no such file", "import", nowhere, "--data", nowhere);
  expectFailure("notes.json is not valid JSON", "import", join(folder, "notes.json"), "--data", nowhere);
  expectFailure("no such file or folder", "backup", join(nowhere, "copy.sqlite"), "--data", server.data);
  expect(readdirSync(folder)).toEqual(["notes.json"]);
});
