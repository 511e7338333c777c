import { expect, test } from "vitest";
import { RATES } from "../../server/limits.ts";
import { MAX_CHAT_LENGTH, MAX_PINS_PER_MEMBER } from "../../shared/rules/hall-commands.ts";
import { newGame } from "./games.ts";
import { OK, refusedFor } from "./party.ts";
import { sitDown, useServer } from "./setup.ts";
import { openTab } from "./tab.ts";

const server = useServer();
const say = (text: string, to: number | null = null) => ({ type: "say", to, text }) as const;
const linesOf = (tab, thread: string) => Object.values(tab.hall().chat[thread] ?? {}).map(({ text }) => text);

test("talk is kept as it was typed, and private words and pins send nobody else a byte", async () => {
  const { id, guests, tabs } = await sitDown(server, newGame({ humans: 3 }));
  const frames = [];
  const third = await openTab(server, guests[2], id, (frame) => frames.push(frame));
  const text = `<img src=x> '); DROP TABLE games;-- 🔥`;
  await tabs[0].tell(say(text));
  await third.ping();
  const heard = frames.length;
  await tabs[0].tell(say("between us", 1));
  await tabs[0].tell({ type: "pin", hex: tabs[0].view().me.parties[0].hex, text: "mine", isShared: false });
  await third.ping();
  expect(frames.length).toBe(heard + 1);

  await server.restart();
  const [first, second, last] = await Promise.all(guests.map((guest) => openTab(server, guest, id)));
  expect([linesOf(second, "all"), linesOf(second, "0-1")]).toEqual([[text], ["between us"]]);
  expect([Object.keys(last.hall().chat), last.hall().pins, first.hall().pins.length]).toEqual([["all"], [], 1]);
});

test("a line sent as the turn closes arrives, and once", async () => {
  const { tab } = await sitDown(server);
  await tab.send({ type: "endTurn" });
  for (const _ of [1, 2]) expect(await tab.tell(say("late"), { id: "late", turn: 1 })).toMatchObject(OK);
  expect(linesOf(tab, "all")).toEqual(["late"]);
});

test("talk has limits of length, rate and number", async () => {
  const { tab } = await sitDown(server);
  expect(await tab.tell(say("x".repeat(MAX_CHAT_LENGTH + 1)))).toMatchObject(refusedFor("at most 400"));
  expect(await tab.tell(say("a\u202eb"))).toMatchObject(refusedFor("control characters"));
  const replies = await Promise.all(Array.from({ length: 70 }, () => tab.tell(say("again"))));
  expect(replies.filter(({ ok }) => ok)).toHaveLength(RATES.chatLinesPerMemberPerMinute);

  const pin = (hex: number) => tab.tell({ type: "pin", hex, text: "here", isShared: true });
  for (let hex = 0; hex < MAX_PINS_PER_MEMBER; hex++) expect(await pin(hex)).toMatchObject(OK);
  expect([await pin(20), await pin(127), await pin(0)]).toMatchObject([
    refusedFor("Remove one"),
    refusedFor("off the map"),
    OK,
  ]);
});

test("only a god who is waited for can be nudged, and not twice running", async () => {
  const { tabs } = await sitDown(server, newGame({ humans: 2 }));
  await tabs[0].send({ type: "endTurn" });
  expect(await tabs[1].tell({ type: "nudge", member: 0 })).toMatchObject(refusedFor("Nobody is waiting"));
  const nudge = () => tabs[0].tell({ type: "nudge", member: 1 });
  expect([await nudge(), await nudge()]).toMatchObject([OK, refusedFor("moments ago")]);
});
