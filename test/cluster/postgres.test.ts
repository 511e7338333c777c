import { mkdirSync, readFileSync, renameSync } from "node:fs";
import { join } from "node:path";
import { afterAll, beforeAll, describe, expect, onTestFinished, test, vi } from "vitest";
import { newLobby } from "../../server/hall/create.ts";
import { openPostgresStore } from "../../server/storage/postgres/postgres-store.ts";
import { changeRecord, newGameRecord } from "../../server/storage/records.ts";
import { DATABASE_FILE, openDatabase } from "../../server/storage/schema.ts";
import { Adrift } from "../../server/storage/store.ts";
import { keepCattle } from "../server/games.ts";
import { eventually, OK } from "../server/party.ts";
import { sitDown } from "../server/setup.ts";
import { testStore } from "../server/store-suite.ts";
import { openTab } from "../server/tab.ts";
import { runWith } from "../support/cli.ts";
import { apiAt, startServer } from "../support/server.ts";
import { ask, freePort, startMember, startPostgres } from "./services.ts";

let postgres: Awaited<ReturnType<typeof startPostgres>>;
beforeAll(async () => {
  postgres = await startPostgres();
});
afterAll(() => postgres.remove());

async function openAs(url: string, name: string, onOusted = () => {}) {
  const store = await openPostgresStore(url, { name, onOusted });
  onTestFinished(() => store.close().catch(() => {}));
  return store;
}

describe("the store", () =>
  testStore(async () => {
    const url = await postgres.newDatabase();
    return { store: await openAs(url, "one"), meddle: (sql) => ask(url, sql) };
  }));

describe("a lease", () => {
  async function twoServers() {
    const url = await postgres.newDatabase();
    const [one, two] = await Promise.all([openAs(url, "one"), openAs(url, "two")]);
    const table = newLobby("ann", "god");
    const record = newGameRecord(table);
    await one.createGame({ ...record, heading: { ...record.heading, deadline: 1 } });
    const id = record.gameId;
    const said = (text: string) => changeRecord(id, table, { ...table, chat: { all: [text] } }, null, true, []);
    const saved = async () => (await two.loadSave(id)).parts["chat:all"];
    return { url, one, two, id, said, saved };
  }

  test("goes to one of two who ask at once, with its deadline, until it is released", async () => {
    const { one, two, id } = await twoServers();
    const asked = await Promise.allSettled([one, two].map((store) => store.take(id, () => {})));
    const winner = asked.findIndex(({ status }) => status === "fulfilled");
    const [owner, other] = winner === 0 ? [one, two] : [two, one];
    expect(asked[1 - winner].reason.server).toBe(["one", "two"][winner]);
    expect([await owner.gamesDue(2, 9), await other.gamesDue(2, 9)]).toEqual([[id], []]);
    asked[winner].value.release();
    await eventually(() => other.take(id, () => {}).catch(() => null)).not.toBeNull();
    expect(await one.take("0123456789abcdef", () => {})).toBeNull();
  });

  test("that has been taken over can write nothing, and its holder is told", async () => {
    const { url, one, two, id, said, saved } = await twoServers();
    const onLost = vi.fn();
    const old = await one.take(id, onLost);
    const usurp = async () => {
      await ask(url, "UPDATE servers SET alive_until = now() WHERE name = 'one'");
      return two.take(id, () => {}).catch(usurp);
    };
    await (await usurp()).commit(said("new"));
    await expect(old.commit(said("old"))).rejects.toThrow(Adrift);
    await expect(old.deleteGame()).rejects.toThrow(Adrift);
    expect(await saved()).toBe('["new"]');
    await eventually(() => onLost.mock.calls.length).toBe(1);
  });

  test("is fenced off from the next one of the same server, and ends with a clean stop", async () => {
    const { one, two, id, said } = await twoServers();
    const first = await one.take(id, () => {});
    await one.take(id, () => {});
    await expect(first.commit(said("old"))).rejects.toThrow(Adrift);
    await one.close();
    expect(await two.take(id, () => {})).not.toBeNull();
  });
});

describe("the command line", () => {
  const dump = (folder: string) => {
    const database = openDatabase(join(folder, DATABASE_FILE));
    const tables = database.all("SELECT name FROM sqlite_schema WHERE type = 'table' ORDER BY name");
    const rows = tables.map(({ name }) => [name, database.all(`SELECT * FROM ${name} ORDER BY 1, 2, 3`)]);
    database.close();
    return Object.fromEntries(rows);
  };

  test("moves an installation to PostgreSQL, where it plays on, and backs it up row for row", async () => {
    const environment = { DATABASE_URL: await postgres.newDatabase() };
    const run = (...args: string[]) => runWith(environment, ...args);
    const answerTo = async (...args: string[]) => JSON.parse((await run(...args, "--json")).stdout);
    const old = await startServer();
    onTestFinished(old.stop);
    const { id, guest, tab } = await sitDown(old);
    await tab.send({ type: "endTurn" });
    old.withDatabase((database) => {
      database.run("INSERT INTO reports VALUES (?, 1, '[]')", id);
      for (let item = 0; item < 250; item++)
        database.run("INSERT INTO shelf VALUES ('ann', 'notes', ?, '🐉')", `${item}`);
    });
    const { key } = await (await old.api(guest, "GET", "/push")).json();
    expect((await run("to-postgres", "--data", old.data)).stderr).toContain("another server is using it");
    await old.kill("SIGTERM");

    expect(await answerTo("to-postgres", "--data", old.data)).toEqual({ games: 1 });
    expect((await run("to-postgres", "--data", old.data)).stderr).toContain("has games or libraries already");
    const restored = join(old.data, "restored");
    mkdirSync(restored);
    renameSync((await answerTo("backup", restored)).file, join(restored, DATABASE_FILE));
    const rows = dump(old.data);
    expect(Object.keys(rows).filter((table) => rows[table].length === 0)).toEqual([]);
    expect(dump(restored)).toEqual(rows);

    const member = await startMember("one", environment);
    onTestFinished(() => member.stop());
    const moved = { url: member.url, api: apiAt(member.url) };
    expect(await (await moved.api(guest, "GET", "/push")).json()).toEqual({ key });
    const again = await openTab(moved, guest, id);
    expect(again.view()).toEqual(tab.view());
    expect(await again.send(keepCattle(77))).toMatchObject(OK);

    const { file } = await answerTo("export", id, join(old.data, "game.json"));
    expect(JSON.parse(readFileSync(file, "utf8")).game.sections[0].god.policy.cattleKept).toBe(77);
    const copy = await answerTo("import", file);
    expect((await answerTo("games")).map((game) => game.id)).toEqual([copy.id, id]);
    expect((await answerTo("games", "--data", old.data)).length).toBe(1);
    expect((await run("serve", "--port", "0", "--name", "one")).stderr).toContain("give each its own --name");
    expect(await again.send(keepCattle(78))).toMatchObject(OK);
  });

  test("says in one line what is wrong with a database, and never shows its password", async () => {
    const nowhere = `fable:hunter2@127.0.0.1:${await freePort()}`;
    const newer = await postgres.newDatabase();
    await (await openAs(newer, "one")).close();
    await ask(newer, "UPDATE version SET steps = 999");
    const cases = [
      [{ DATABASE_URL: `postgres://${nowhere}/games` }, "serve", "cannot use the database at DATABASE_URL"],
      [{ DATABASE_URL: `postgres://${nowhere}/games` }, "games", "cannot use the database at DATABASE_URL"],
      [{ DATABASE_URL: `mysql://${nowhere}` }, "serve", "must begin with postgres://"],
      [{ DATABASE_URL: newer }, "serve", "newer version"],
      [{ DATABASE_URL: await postgres.newDatabase() }, "games", "holds no games"],
      [{ DATABASE_URL: await postgres.newDatabase("ENCODING LATIN1 TEMPLATE template0") }, "serve", "must be UTF8"],
      [{ DATABASE_URL: newer, REDIS_URL: `redis://${nowhere}` }, "serve", "cannot use Redis"],
      [{ REDIS_URL: `redis://${nowhere}` }, "serve", "without DATABASE_URL"],
    ];
    for (const [environment, command, words] of cases) {
      const { code, stderr } = await runWith(environment, command);
      expect([code, stderr]).toEqual([1, expect.stringMatching(/^error: .*\n$/)]);
      expect(stderr).toContain(words);
      expect(stderr).not.toContain("hunter2");
    }
  });
});
