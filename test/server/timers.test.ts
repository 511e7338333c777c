import { setTimeout as sleep } from "node:timers/promises";
import { describe, expect, test } from "vitest";
import { timeOut } from "../../shared/engine/time-out.ts";
import { after, keepCattle, newGame } from "./games.ts";
import { eventually, noticesOf, OK, plantTimed } from "./party.ts";
import { sitDown, useServer } from "./setup.ts";
import { openTab } from "./tab.ts";

const server = useServer();
const END_TURN = { type: "endTurn" } as const;
const HOUR = 3600;
const turnOf = (id: string) => server.saved(id).world.board.turn;

test("a timer runs on across a restart with no room open, and after two empty turns the game sleeps", async () => {
  await server.kill();
  const { id, open } = plantTimed(server);
  await server.restart();
  await eventually(() => server.savedTable(id).hall.clock.isAsleep).toBe(true);
  await sleep(1500);
  const { hall } = server.savedTable(id);
  expect([turnOf(id), hall.members.some(({ isHeld }) => isHeld)]).toEqual([3, false]);

  const tab = await open(0);
  await tab.reachTurn(4);
});

describe.concurrent("a timer", () => {
  test("that misses a god twice has the AI hold the seat, until they come back", async () => {
    const { id, guests, open } = plantTimed(server, { turnSeconds: HOUR });
    const tab = await open(0);
    await tab.tell({ type: "pace", turnSeconds: 1, bankSeconds: 0 });
    while (!tab.hall().members[1].isHeld) {
      const { turn } = tab.view().board;
      await tab.send(END_TURN);
      await tab.reachTurn(turn + 1);
    }
    await tab.tell({ type: "pace", turnSeconds: HOUR, bankSeconds: 0 });
    const { turn } = tab.view().board;
    await tab.send(END_TURN);
    expect([tab.view().board.turn, noticesOf(tab)]).toEqual([turn + 1, expect.arrayContaining(["timedOut", "held"])]);

    await openTab(server, guests[1], id, undefined, { isResuming: true });
    await tab.tell({ type: "return" });
    expect(tab.hall().members[1].isHeld).toBe(true);
    const back = await open(1);
    await back.until(() => !back.hall().members[1].isHeld);
    await tab.send(END_TURN);
    expect(turnOf(id)).toBe(turn + 1);
    expect(await back.send(keepCattle(3))).toMatchObject(OK);
  });

  test("that fires while a question is open takes the default, and spends no Power", async () => {
    const game = structuredClone(newGame({ humans: 2, ais: 0 }));
    game.sections[1].god.question = { kind: "hardship" };
    const { tabs } = await sitDown(server, game);
    await tabs[0].tell({ type: "pace", turnSeconds: 2, bankSeconds: 0 });
    await tabs[0].send(END_TURN);
    await tabs[0].tell({ type: "pause" }).then(() => tabs[0].tell({ type: "resume" }));
    await tabs[1].reachTurn(2);
    const { stock, power } = after(timeOut(game, 1), 0, END_TURN).sections[1].god;
    expect(tabs[1].view().me).toMatchObject({ question: null, phase: "growth", stock, power });
    expect(power).toBe(game.sections[1].god.power);
  });

  test("lets a late god play on from their bank, which pays for the delay", async () => {
    const { id, open } = plantTimed(server, { turnSeconds: HOUR, leftMs: -5000, bankMs: 600_000 });
    const tab = await open(0);
    await tab.send(END_TURN);
    const [mine, theirs] = tab.hall().members.map(({ bankMs }) => bankMs);
    expect([mine <= 595_000, mine > 0, theirs, turnOf(id)]).toEqual([true, true, 600_000, 1]);
  });

  test("stands still in a pause, and moves on by its length", async () => {
    const { id, open } = plantTimed(server, { turnSeconds: HOUR });
    const [host, other] = [await open(0), await open(1)];
    await other.tell({ type: "pause" });
    await host.tell({ type: "pace", turnSeconds: 1, bankSeconds: 0 });
    await sleep(1600);
    expect(turnOf(id)).toBe(1);
    const resumed = Date.now();
    await other.tell({ type: "resume" });
    expect(other.hall().clock.turnEndsAt).toBeGreaterThanOrEqual(resumed + 1000);
    await other.reachTurn(2);
  });

  test("shows in the list of games, for as long as it is my turn", async () => {
    const { guests, open } = plantTimed(server, { turnSeconds: HOUR, bankMs: 1000 });
    const tab = await open(0);
    await tab.send(END_TURN);
    const lists = await Promise.all(guests.map(async (guest) => (await server.api(guest, "GET", "/games")).json()));
    const deadline = tab.hall().clock.turnEndsAt + 1000;
    expect(lists).toMatchObject([[{ isMyTurn: false, deadline: null }], [{ isMyTurn: true, deadline }]]);
  });

  test("is not needed for the AI to hold a seat, but nothing plays when every seat is held", async () => {
    const { id, tabs } = await sitDown(server, newGame({ humans: 2 }));
    await tabs[0].tell({ type: "hold", member: 1 });
    await tabs[0].send(END_TURN);
    await tabs[0].tell({ type: "hold", member: 0 });
    expect(turnOf(id)).toBe(2);
  });
});
