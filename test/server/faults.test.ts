import { expect, test } from "vitest";
import { FLOOD_TIMES, RATES } from "../../server/limits.ts";
import { runFaults } from "./fault-run.ts";
import { keepCattle, newGame } from "./games.ts";
import { answerAll, OK } from "./party.ts";
import { loggedIds, sitDown, useServer } from "./setup.ts";

const server = useServer({ flags: ["--rate-scale", "100"] });
const strict = useServer();

test("kills, and dropped, delayed, repeated and malformed messages, lose nothing and double nothing", async () => {
  const run = await runFaults({ seed: "faults", games: 6, turns: 8, kills: 5, malformed: 2000 });
  expect(run.faults).toEqual({
    lost: 0,
    refused: 0,
    wrongState: 0,
    stuck: 0,
    crashes: 0,
    malformedTaken: 0,
  });
  expect(run).toMatchObject({ kills: 5, malformed: 2000, logged: "" });
  expect(Math.min(run.dropped, run.delayed, run.repeated)).toBeGreaterThan(0);
}, 180_000);

test("eight gods send at the same instant a thousand times, and none is refused", async () => {
  const { id, tabs } = await sitDown(server, newGame({ humans: 8, ais: 0, size: "standard" }));
  const refusals = [];
  for (let round = 1; round <= 1000; round++) {
    const command = round % 500 === 250 ? { type: "endTurn" } : keepCattle(round);
    const { turn } = tabs[0].view().board;
    const replies = await Promise.all(tabs.map((tab) => tab.send(command, { id: `round${round}` })));
    refusals.push(...replies.filter(({ ok }) => !ok));
    if (command.type !== "endTurn") continue;
    await Promise.all(tabs.map(answerAll));
    await Promise.all(tabs.map((tab) => tab.reachTurn(turn + 1)));
  }
  expect([refusals, loggedIds(server, id).filter((one) => one.startsWith("round")).length]).toEqual([[], 8000]);
  expect(server.saved(id).sections.map(({ god }) => god.policy.cattleKept)).toEqual(Array(8).fill(1000));
}, 180_000);

test("a socket that floods is cut off, and another game goes on", async () => {
  const [abuser, other] = [await sitDown(strict), await sitDown(strict)];
  for (let count = 0; count < RATES.messagesPerSocketPerSecond * FLOOD_TIMES * 10; count++) abuser.tab.write("{");
  expect(await other.tab.send(keepCattle(1))).toMatchObject(OK);
  await abuser.tab.closed;
});

test("a socket that stops reading is cut off, and the others play on", async () => {
  const { tabs } = await sitDown(server, newGame({ humans: 2, ais: 6, size: "huge" }));
  const [slow, quick] = tabs;
  await slow.send({ type: "endTurn" });
  await quick.send({ type: "endTurn" });
  slow.socket.pause();
  // Each order for a past turn is answered with the whole view.
  for (let count = 0; count < 3000; count++)
    slow.write(JSON.stringify({ kind: "command", id: `old${count}`, turn: 1, command: { type: "undo" } }));
  await quick.until(() => !quick.hall().members[0].isOnline);
  expect(await quick.send(keepCattle(1))).toMatchObject(OK);
});

test("an order that would run for ever is stopped, and an address that has had its share of time waits", async () => {
  const endless = structuredClone(newGame());
  endless.sections[0].god.parties[0].units.tribesman = 1e9;
  const { id, tab } = await sitDown(strict, endless);
  const replies = await Promise.all(Array.from({ length: 8 }, () => tab.send({ type: "endTurn" })));
  expect([replies[0].code, replies.at(-1).code]).toEqual(["fault", "tooFast"]);
  expect([strict.saved(id), strict.log()]).toEqual([endless, expect.stringContaining("timed out")]);
});
