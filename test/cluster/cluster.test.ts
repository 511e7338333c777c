import { setTimeout as sleep } from "node:timers/promises";
import { afterAll, expect, test, vi } from "vitest";
import { readGames, writeGames } from "../../server/archive/kept-games.ts";
import { withHall } from "../../server/hall/hall.ts";
import { RATES } from "../../server/limits.ts";
import { readSave } from "../../server/storage/reads.ts";
import { newGameRecord, openTable } from "../../server/storage/records.ts";
import { stateHash } from "../../shared/engine/state-hash.ts";
import { keepCattle, newGame, recordGame } from "../server/games.ts";
import { eventually, gather, OK } from "../server/party.ts";
import { openTab } from "../server/tab.ts";
import { apiAt, newGuest, seatAround } from "../support/server.ts";
import { playThrough, standInForBrowser } from "./crowd.ts";
import { ask, startMember, startNginx, startPostgres, startRedis } from "./services.ts";

const GAMES = 12;
const RATE_SCALE = 10;
const BACK_WITHIN_MS = 15_000;

const [postgres, redis] = await Promise.all([startPostgres(), startRedis()]);
const url = await postgres.newDatabase();
const flags = ["--trust-proxy", "1", "--rate-scale", `${RATE_SCALE}`];
const environment = { DATABASE_URL: url, REDIS_URL: redis.url };
const [one, two] = await Promise.all(["one", "two"].map((name) => startMember(name, environment, flags)));
const nginx = await startNginx([one, two]);
const front = { url: nginx.url, api: apiAt(nginx.url) };

afterAll(async () => {
  vi.unstubAllGlobals();
  await Promise.all([one.stop(), two.stop(), nginx.remove(), redis.stop(), postgres.remove()]);
});

async function plant(table) {
  const game = newGameRecord(table);
  await writeGames({ url }, { kind: "create", game });
  return game.gameId;
}

const saved = (id: string) => readGames({ url }, async (session) => openTable(await session.ask(readSave(id))));
const ordersIn = async (id: string) => (await ask(url, "SELECT id FROM commands WHERE game = $1", id)).length;
const straightTo = (member) => ({ url: member.url, api: apiAt(member.url) });

test("friends who come through different servers meet in one room", async () => {
  const { tabs, start } = await gather(front, 4);
  await start();
  expect(new Set(tabs.map(({ reservation }) => reservation.room.roomId)).size).toBe(1);
  expect(tabs[0].hall().members.map(({ isOnline }) => isOnline)).toEqual([true, true, true, true]);
  await Promise.all(tabs.map((tab) => tab.close()));
  const keys = await Promise.all(
    [one, two].map(async (member) => (await apiAt(member.url)(null, "GET", "/push")).json()),
  );
  expect(keys[0]).toEqual(keys[1]);
  expect((await fetch(`${one.url}/server/two/api/games`)).status).toBe(502);
});

test("the servers count an address's requests together", async () => {
  const left = async (member) => {
    const response = await fetch(`${member.url}/api/games`, { headers: { "X-Forwarded-For": "192.0.2.1" } });
    return RATES.requestsPerAddressPerMinute * RATE_SCALE - Number(response.headers.get("X-RateLimit-Remaining"));
  };
  expect([await left(one), await left(two), await left(one)]).toEqual([1, 2, 3]);
});

test("each deadline closes one turn, though both servers watch for it", async () => {
  const closed = async () => (await one.metric("turns_closed_total")) + (await two.metric("turns_closed_total"));
  const before = await closed();
  const table = seatAround(newGame({ humans: 2, ais: 0 }), newGuest(), newGuest());
  const clock = { ...table.hall.clock, turnEndsAt: Date.now() + 1000 };
  const timed = withHall(table, { pace: { turnSeconds: 1, bankSeconds: 0 }, clock });
  const ids = await Promise.all(Array.from({ length: 20 }, () => plant(timed)));
  // A game sleeps after two turns that nobody played.
  await eventually(() => ask(url, "SELECT 1 FROM games WHERE deadline IS NOT NULL")).toEqual([]);
  for (const id of ids) expect((await saved(id)).game.world.board.turn).toBe(3);
  expect((await closed()) - before).toBe(2 * ids.length);
});

test("games go on through a kill, a freeze, restarts of Redis and PostgreSQL, and a rolling restart", async () => {
  const guest = newGuest();
  const recordings = ["ash", "brine"].map((seed) => recordGame(seed, "small", 30));
  standInForBrowser(nginx.url, guest);
  const crowd = [];
  for (let index = 0; index < GAMES; index++) {
    const recording = recordings[index % recordings.length];
    crowd.push(playThrough(await plant(seatAround(recording.start, guest, guest, guest, guest)), recording));
  }
  const everyoneBack = () => Promise.all(crowd.map((game) => game.isBack()));
  const waits = {};
  async function through(name: string, trouble: () => unknown) {
    const begun = performance.now();
    await trouble();
    await everyoneBack();
    waits[name] = Math.round(performance.now() - begun);
  }
  const owned = async ({ name }) => {
    const sql = "SELECT game FROM leases JOIN servers USING (run) WHERE name = $1 AND game = ANY($2)";
    return (
      await ask(
        url,
        sql,
        name,
        crowd.map(({ id }) => id),
      )
    ).length;
  };
  await everyoneBack();
  const [busier, other] = (await owned(one)) >= GAMES / 2 ? [one, two] : [two, one];

  await through("kill", () => busier.stop("SIGKILL"));
  expect(await owned(other)).toBe(GAMES);
  await busier.start();

  // An order waits in the frozen server's socket while its game is played on elsewhere.
  const contested = await plant(seatAround(newGame(), guest));
  const stale = await openTab(straightTo(other), guest, contested);
  let late: Promise<unknown>;
  await through("freeze", () => {
    other.signal("SIGSTOP");
    late = stale.send(keepCattle(1)).catch((error) => error.message);
  });
  expect(await owned(busier)).toBe(GAMES);
  const fresh = await openTab(straightTo(busier), guest, contested);
  expect(await fresh.send(keepCattle(2))).toMatchObject(OK);
  await through("thaw", () => other.signal("SIGCONT"));
  expect(await late).toBe("The socket closed");
  expect([await ordersIn(contested), (await saved(contested)).game.sections[0].god.policy.cattleKept]).toEqual([1, 2]);
  await eventually(() => other.metric("sockets")).toBe(0);
  await fresh.close();

  await through("Redis", async () => {
    await redis.stop("SIGKILL");
    await sleep(1000);
    await redis.start();
    await (await openTab(front, guest, await plant(seatAround(newGame(), guest)))).close();
  });
  await through("PostgreSQL", async () => {
    await postgres.stop("SIGQUIT");
    await sleep(1000);
    await postgres.start();
  });
  for (const member of [one, two]) {
    await through(`restart of ${member.name}`, async () => expect(await member.stop("SIGTERM")).toBe(0));
    await member.start();
  }

  await eventually(async () => (await one.metric("games")) + (await two.metric("games"))).toBe(GAMES);
  for (const game of crowd) {
    const { refusals, acknowledged, hash } = await game.stop();
    expect([refusals, await ordersIn(game.id), stateHash((await saved(game.id)).game)]).toEqual([
      [],
      acknowledged,
      hash,
    ]);
  }
  console.log("Milliseconds until every player was back:", waits);
  expect(Object.entries(waits).filter(([, ms]) => ms > BACK_WITHIN_MS)).toEqual([]);
  expect([one, two].flatMap((member) => member.log().match(/.*"level":[56]0.*/g) ?? [])).toEqual([]);
}, 300_000);
