import { expect, test } from "vitest";
import { stateHash } from "../../shared/engine/state-hash.ts";
import { viewFor } from "../../shared/engine/view.ts";
import { after, keepCattle, newGame, recordGame } from "./games.ts";
import { answerAll } from "./party.ts";
import { loggedIds, sitDown, useServer } from "./setup.ts";
import { openTab } from "./tab.ts";

const server = useServer({ flags: ["--rate-scale", "100"] });
const END_TURN = { type: "endTurn" } as const;
const RESIGN = { type: "resign" } as const;

test("ending a solo turn plays the AI, closes the turn and adds it to the history", async () => {
  const { game, id, tab } = await sitDown(server);
  expect(await tab.send(END_TURN)).toMatchObject({ ok: true });
  const expected = after(game, 0, END_TURN);
  expect(tab.view().board.turn).toBe(2);
  expect(stateHash(server.saved(id))).toBe(stateHash(expected));
  const turns = server.withDatabase((database) => database.all("SELECT turn FROM history WHERE game = ?", id));
  expect(turns).toEqual([{ turn: 0 }, { turn: 1 }]);
});

test("through twenty turns of four humans, every tab holds exactly its seat's view", async () => {
  const { start, moves } = recordGame("twenty", "small", 20);
  const { id, tabs } = await sitDown(server, start);
  let game = start;
  for (const { seat, turn, command } of moves) {
    expect(await tabs[seat].send(command, { turn })).toMatchObject({ ok: true });
    game = after(game, seat, command);
    expect(tabs[seat].view()).toEqual(viewFor(game, seat));
  }
  await Promise.all(tabs.map((tab) => tab.ping()));
  expect(tabs.map((tab) => tab.view())).toEqual(tabs.map((_, seat) => viewFor(game, seat)));
  expect(stateHash(server.saved(id))).toBe(stateHash(game));
});

test("the first view of the largest game arrives whole", async () => {
  const { game, tab } = await sitDown(server, newGame({ ais: 7, size: "huge" }));
  expect(tab.view()).toEqual(viewFor(game, 0));
});

test("commands that four gods send at once all apply, and the turn closes once", async () => {
  const { id, tabs } = await sitDown(server, newGame({ humans: 4, ais: 0 }));
  const replies = await Promise.all(tabs.flatMap((tab, seat) => [tab.send(keepCattle(10 + seat)), tab.send(END_TURN)]));
  expect(replies.every(({ ok }) => ok)).toBe(true);
  await Promise.all(tabs.map(answerAll));
  const { world, sections } = server.saved(id);
  expect(sections.map(({ god }) => god.policy.cattleKept)).toEqual([10, 11, 12, 13]);
  expect(world.board.turn).toBe(2);
});

test("when the last god yet to end resigns twice, the turn closes once", async () => {
  const { id, tabs } = await sitDown(server, newGame({ humans: 2 }));
  await tabs[0].send(END_TURN);
  const replies = await Promise.all([tabs[1].send(RESIGN), tabs[1].send(RESIGN)]);
  expect(replies.map(({ ok }) => ok)).toEqual([true, false]);
  expect(server.saved(id).world.board).toMatchObject({ turn: 2, outcome: null });
});

test("a god who is wiped out is not waited for", async () => {
  const game = structuredClone(newGame({ humans: 2 }));
  game.sections[1].god.parties = [];
  const { id, tabs } = await sitDown(server, game);
  await tabs[0].send(END_TURN);
  await tabs[1].send(keepCattle(1));
  expect(server.saved(id).world.board.turn).toBe(2);
});

test("when the only human resigns the game ends, and does not play on unseen", async () => {
  const { id, guest, tab } = await sitDown(server, newGame({ ais: 3 }));
  await tab.send(RESIGN);
  expect(await tab.send({ type: "playOn" })).toMatchObject({ ok: false });
  expect(server.saved(id).world.board).toMatchObject({ turn: 2, outcome: { reason: "abandoned" } });
  expect(await (await server.api(guest, "GET", "/games")).json()).toMatchObject([{ turn: 1, result: "lost" }]);
});

test("a winner is listed as one, and may play on", async () => {
  const game = structuredClone(newGame());
  game.world.board.lastTurn = 1;
  game.sections[0].god.xp = 5;
  const { id, guest, tab } = await sitDown(server, game);
  await tab.send(END_TURN);
  expect(await (await server.api(guest, "GET", "/games")).json()).toMatchObject([{ result: "won" }]);
  expect(await tab.send({ type: "playOn" })).toMatchObject({ ok: true });
  expect(server.saved(id).world.board).toMatchObject({ turn: 2, lastTurn: null });
});

test.each([keepCattle(9), END_TURN])("$type, sent again, applies once, even after a restart", async (command) => {
  const { game, id, guest, tab } = await sitDown(server);
  const envelope = { id: "again", turn: 1 };
  const [first] = await Promise.all([tab.send(command, envelope), tab.send(command, envelope)]);
  await tab.ping();
  await server.restart();
  const reopened = await openTab(server, guest, id);
  expect([first, await reopened.send(command, envelope)]).toEqual(Array(2).fill({ id: "again", ok: true }));
  expect(loggedIds(server, id)).toEqual(["again"]);
  expect(server.saved(id)).toEqual(after(game, 0, command));
});

test("one seat's command id does not use up another's", async () => {
  const { id, tabs } = await sitDown(server, newGame({ humans: 2 }));
  for (const tab of tabs) await tab.send(keepCattle(9), { id: "same" });
  expect(loggedIds(server, id)).toEqual(["same", "same"]);
});

test.each([1, 99])("a command for turn %i is refused in turn 3, and the tab is sent the present", async (turn) => {
  const { id, tab } = await sitDown(server);
  await tab.send(END_TURN);
  await tab.send(END_TURN);
  const before = server.saved(id);
  const [{ view }, reply] = await Promise.all([tab.next(({ reply }) => reply), tab.send(END_TURN, { turn })]);
  expect(reply).toMatchObject({ ok: false, code: "stale" });
  expect(view).toEqual(viewFor(before, 0));
  expect(server.saved(id)).toEqual(before);
});
