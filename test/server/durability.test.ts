import { expect, test } from "vitest";
import { newGameRecord } from "../../server/storage/records.ts";
import { writeAll } from "../../server/storage/sqlite-writes.ts";
import { stateHash } from "../../shared/engine/state-hash.ts";
import { viewFor } from "../../shared/engine/view.ts";
import { FROM_BUILD, newGuest, seatAround } from "../support/server.ts";
import { after, keepCattle, newGame, recordGame } from "./games.ts";
import { loggedIds, sitDown, useServer } from "./setup.ts";
import { openTab } from "./tab.ts";

const server = useServer({ flags: ["--rate-scale", "100"] });

test("kill -9 under load loses no acknowledged command, and leaves no half of one", async () => {
  const { start, moves } = recordGame("killed", "small", 40);
  const states = [start];
  for (const { seat, command } of moves) states.push(after(states.at(-1), seat, command));
  const tables = Array.from({ length: 10 }, () => {
    const guests = Array.from({ length: 4 }, newGuest);
    return { guests, id: server.plant(start, ...guests), acknowledged: 0 };
  });

  for (const killAfter of [37, 101, 213]) {
    const seats = await Promise.all(
      tables.map(({ guests, id }) => Promise.all(guests.map((g) => openTab(server, g, id)))),
    );
    let answered = 0;
    const playUntilKilled = async (table, index: number) => {
      // It begins with the command whose reply the last kill may have lost.
      for (const { seat, turn, command } of moves.slice(table.acknowledged)) {
        const reply = await seats[index][seat].send(command, { id: `m${table.acknowledged}`, turn }).catch(() => null);
        if (!reply) return;
        expect(reply).toMatchObject({ ok: true });
        table.acknowledged++;
        if (++answered === killAfter) server.child().kill("SIGKILL");
      }
      throw new Error("The game ended before the kill");
    };
    await Promise.all(tables.map(playUntilKilled));
    await server.restart();
    for (const { id, acknowledged } of tables) {
      const logged = loggedIds(server, id);
      expect([acknowledged, acknowledged + 1]).toContain(logged.length);
      expect(logged).toEqual(logged.map((_, index) => `m${index}`));
      expect(stateHash(server.saved(id))).toBe(stateHash(states[logged.length]));
    }
  }
});

test("a write that fails halfway is reported, changes nothing, and can be sent again", async () => {
  const { game, id, guest, tab } = await sitDown(server);
  const sql = (script: string) => server.withDatabase((database) => database.exec(script));
  sql("CREATE TRIGGER failure BEFORE INSERT ON history BEGIN SELECT RAISE(ABORT, 'no room'); END");
  expect(await tab.send({ type: "endTurn" }, { id: "retry" })).toMatchObject({ ok: false, code: "notSaved" });
  expect(server.saved(id)).toEqual(game);
  for (const { view } of [tab, await openTab(server, guest, id)]) expect(view()).toEqual(viewFor(game, 0));

  sql("DROP TRIGGER failure");
  expect(await tab.send({ type: "endTurn" }, { id: "retry" })).toMatchObject({ ok: true });
  expect(server.saved(id)).toEqual(after(game, 0, { type: "endTurn" }));
});

test("a write that fails does not fail those that share its transaction", () => {
  const [first, second] = [0, 1].map(() => ({ kind: "create", game: newGameRecord(seatAround(newGame())) }));
  const errors = server.withDatabase((database) => writeAll(database, [first, first, second]));
  expect(errors).toEqual([null, expect.stringContaining("UNIQUE"), null]);
});

test("the database syncs its log at every commit", () => {
  const pragma = (name: string) => server.withDatabase((database) => database.all(`PRAGMA ${name}`))[0][name];
  expect([pragma("journal_mode"), pragma("synchronous")]).toEqual(["wal", 2]);
});

test.each([
  ["from a newer version", "UPDATE games SET format = 999 WHERE id = ?", "newer version"],
  ["with one digit changed", "UPDATE parts SET json = replace(json, ':10', ':11') WHERE game = ?", "damaged"],
  ["that is no longer text", "UPDATE parts SET json = CAST(x'ff00fe' AS TEXT) WHERE game = ?", "damaged"],
  ["with a part missing", "DELETE FROM parts WHERE name = 'god:1' AND game = ?", "damaged"],
])("a save %s is refused with a message, left untouched, and can be deleted", async (_, sql, message) => {
  const guest = newGuest();
  const id = server.plant(newGame(), guest);
  server.withDatabase((database) => database.run(sql, id));
  const dump = "SELECT format, name, checksum, hex(json) FROM parts JOIN games ON id = game WHERE id = ?";
  const rows = () => server.withDatabase((database) => database.all(dump, id));
  const before = rows();
  await expect(openTab(server, guest, id)).rejects.toThrow(message);
  expect(rows()).toEqual(before);
  expect(await (await server.api(guest, "GET", "/games")).json()).toMatchObject([{ id }]);
  expect((await server.api(guest, "DELETE", `/games/${id}`)).status).toBe(204);
});

test.skipIf(process.platform === "win32")(
  "a full disk is reported, and all that was acknowledged is kept",
  async () => {
    // No file of the server's may pass 4,096 blocks of 512 bytes, which its log soon tries to.
    await server.kill("SIGTERM");
    await server.restart(["sh", "-c", 'ulimit -f 4096 && exec "$@"', "sh", process.execPath, ...FROM_BUILD]);
    const { id, guest, tab } = await sitDown(server);
    let kept = 100;
    let reply = { ok: true };
    while (reply.ok && kept < 5000) reply = await tab.send(keepCattle(++kept));
    expect(reply).toMatchObject({ ok: false, code: "notSaved" });
    expect(tab.view().me.policy.cattleKept).toBe(kept - 1);

    await server.restart();
    expect((await openTab(server, guest, id)).view()).toEqual(tab.view());
  },
);
