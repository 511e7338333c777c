import { expect, test } from "vitest";
import { newLobby, tableAround } from "../../server/hall/create.ts";
import { withHall } from "../../server/hall/hall.ts";
import { changeRecord, newGameRecord, openTable } from "../../server/storage/records.ts";
import type { Store } from "../../server/storage/store.ts";
import { UnreadableSave } from "../../shared/saves/open.ts";
import { after, keepCattle, newGame } from "./games.ts";

export interface Opened {
  store: Store;
  /** Runs SQL behind the store's back. */
  meddle(sql: string): unknown;
}

const GAME = newGame({ humans: 2, ais: 0 });
const order = (id: string, position = 0) => ({ turn: 1, position, member: 0, id, json: "{}", at: 4_000_000_000_000 });

/** What every store must do. `open` gives an empty one. */
export function testStore(open: () => Promise<Opened>) {
  async function begun(guests = ["ann", "bo"]) {
    const opened = await open();
    const table = tableAround(GAME, (seat) => [guests[seat]]);
    const record = newGameRecord(table);
    await opened.store.createGame(record);
    const id = record.gameId;
    const lease = await opened.store.take(id, () => {});
    const change = (next, command = null) => changeRecord(id, table, next, command, true, []);
    const saved = async () => openTable(await opened.store.loadSave(id));
    return { ...opened, table, id, lease, change, saved };
  }

  test("a change comes back whole, with its order, and awkward text as it was", async () => {
    const { store, table, id, lease, change, saved } = await begun();
    expect(await saved()).toEqual(table);
    const chat = { all: [{ text: "'; DROP TABLE games; -- ? $1 \\x00 \0 🐉 \ud800" }] };
    const next = { ...table, game: after(GAME, 0, keepCattle(7)), chat };
    await lease.commit(change(next, order("first")));
    expect(await saved()).toEqual(next);
    expect(await store.commandsOf(id, 1)).toEqual([{ member: 0, id: "first" }]);
    expect([await store.hasCommand(id, 1, 0, "first"), await store.hasCommand(id, 1, 1, "first")]).toEqual([
      true,
      false,
    ]);
    await lease.commit(changeRecord(id, next, { ...next, chat: {} }, null, true, []));
    expect((await saved()).chat).toEqual({});
    expect(await store.loadSave("0123456789abcdef")).toBeNull();
  });

  test("a write that fails leaves nothing of itself, and fails no other", async () => {
    const { store, table, id, lease, change, saved } = await begun();
    const next = change({ ...table, game: after(GAME, 0, keepCattle(7)) }, order("first"));
    const twice = { member: 0, guest: "ann" };
    const results = await Promise.allSettled([
      lease.commit({ ...next, seating: [twice, twice] }),
      store.shelf.put("ann", "notes", { one: "1" }),
    ]);
    expect(results.map(({ status }) => status)).toEqual(["rejected", "fulfilled"]);
    expect([await saved(), await store.commandsOf(id, 1), await store.isSeated(id, "bo")]).toEqual([table, [], true]);
    await lease.commit(next);
    await expect(lease.commit(next)).rejects.toThrow();
  });

  test("a guest's games are listed once each, the latest played first", async () => {
    const { store, table, id, lease, change } = await begun(["ann", "ann"]);
    const lobby = newGameRecord(withHall(newLobby("ann", "god"), { isListed: true }));
    await store.createGame({ ...lobby, at: lobby.at + 1000 });
    const listed = async () => (await store.listGames("ann")).map((game) => game.id);
    expect(await listed()).toEqual([lobby.gameId, id]);
    await lease.commit(change({ ...table, game: after(GAME, 0, { type: "endTurn" }) }, order("first")));
    expect(await listed()).toEqual([id, lobby.gameId]);
    expect((await store.listGames("ann"))[0]).toMatchObject({ seat: 1, isMyTurn: true, updatedAt: order("").at });
    expect([await store.countGames("ann"), await store.countGames("bo")]).toEqual([2, 0]);
    expect(await store.listLobbies()).toMatchObject([{ id: lobby.gameId, players: 1 }]);
  });

  test("deadlines fall due in order", async () => {
    const { store } = await open();
    const ids = [];
    for (const deadline of [3e12, 1e12, null, 2e12]) {
      const record = newGameRecord(newLobby("ann", "god"));
      await store.createGame({ ...record, heading: { ...record.heading, deadline } });
      ids.push(record.gameId);
    }
    expect([await store.gamesDue(2e12, 9), await store.gamesDue(4e12, 1)]).toEqual([[ids[1], ids[3]], [ids[1]]]);
  });

  test("a turn of history is written once, and damage is noticed", async () => {
    const { store, table, id, lease, change, meddle, saved } = await begun();
    const leaves = (mark: string) => [1, 2, 3].map((turn) => ({ turn, json: JSON.stringify({ turn, mark }) }));
    for (const mark of ["first", "again"]) await lease.commit({ ...change(table), history: leaves(mark) });
    await meddle("UPDATE history SET json = '{}' WHERE turn = 2");
    expect(await store.loadHistory(id, 1, 2 ** 50)).toEqual([1, 3].map((turn) => ({ turn, mark: "first" })));
    await meddle("UPDATE parts SET json = '{}' WHERE name = 'world'");
    await expect(saved()).rejects.toThrow(UnreadableSave);
  });

  test("a game goes when it is deleted, or when its last guest forgets it", async () => {
    const deleted = await begun();
    await deleted.lease.deleteGame();
    expect([await deleted.store.loadSave(deleted.id), await deleted.store.countGames("ann")]).toEqual([null, 0]);
    const { store, id, table, saved } = await begun();
    await store.forget(id, "ann");
    expect([await store.isSeated(id, "ann"), await saved()]).toEqual([false, table]);
    await store.forget(id, "bo");
    expect(await store.loadSave(id)).toBeNull();
  });

  test("a shelf keeps its order, and its owners apart", async () => {
    const { shelf } = (await open()).store;
    await shelf.put("ann", "notes", { c: "1", b: "2", a: "3" });
    await shelf.put("ann", "notes", { c: "4", b: null });
    await shelf.putOnce("ann", "notes", "a", "5");
    expect(await shelf.list("ann", "notes")).toEqual([
      { name: "a", json: "3" },
      { name: "c", json: "4" },
    ]);
    expect([await shelf.list("bo", "notes"), await shelf.list("ann", "push")]).toEqual([[], []]);
  });
}
