import { expect, test } from "vitest";
import { east, scenario } from "../support/scenario.ts";
import { sitDown, useServer } from "./setup.ts";
import { openTab } from "./tab.ts";

const server = useServer();
const BASICS = { food: 20, wood: 10 };
const OFFER = { type: "offer", to: 1, give: { stone: 4 }, want: { gold: 2 } };
const codesOf = (replies) => replies.map(({ code }) => code ?? "ok").sort();

const neighbours = () =>
  scenario({
    red: { stock: { ...BASICS, stone: 5 } },
    blue: { at: east(1), stock: { ...BASICS, gold: 3 } },
    green: { at: east(-1), stock: BASICS },
  }).state;

test("one thing cancelled, disbanded or sold from two tabs at once is paid for once", async () => {
  const game = scenario({
    red: {
      age: 2,
      units: { tribesman: 3, miner: 1 },
      stock: { food: 50, wood: 50, stone: 50 },
      village: { buildings: ["market"] },
    },
  });
  const { id, guest, tab } = await sitDown(server, game.state);
  const other = await openTab(server, guest, id);
  async function twice(command) {
    const replies = await Promise.all([tab.send(command), other.send(command)]);
    expect(replies.filter(({ ok }) => ok)).toHaveLength(1);
    expect(server.saved(id).sections[0].god).toEqual(game.red.do(command.type, command).me);
  }
  await twice({ type: "market", give: "wood", get: "metal" });
  await twice({ type: "disband", party: 1, unit: "miner" });
  const build = { type: "build", building: "farm", hex: game.red.party().hex };
  await tab.send(build);
  await twice({ type: "cancel", project: game.red.do("build", build).me.projects[0].id });
});

test.each(["withdrawn", "accepted"])(
  "an offer withdrawn and accepted at once, %s first, is one or the other",
  async (first) => {
    const { id, tabs } = await sitDown(server, neighbours());
    await tabs[0].send(OFFER);
    const [{ id: offer }] = tabs[0].view().me.offers;
    const acts = [
      () => tabs[0].send({ type: "withdraw", offer }),
      () => tabs[1].send({ type: "reply", from: 0, offer, accept: true }),
    ];
    const order = first === "withdrawn" ? [0, 1] : [1, 0];
    const replies = await Promise.all(order.map((index) => acts[index]()));
    const [isWithdrawn, isAccepted] = order.map((index) => replies[index].ok);
    expect(isWithdrawn).toBe(!isAccepted);
    for (const tab of tabs) await tab.send({ type: "endTurn" });
    const holdings = server.saved(id).sections.flatMap(({ god: { stock } }) => [stock.stone ?? 0, stock.gold ?? 0]);
    expect(holdings).toEqual(isAccepted ? [1, 2, 4, 1, 0, 0] : [5, 0, 0, 3, 0, 0]);
  },
);

test("one stock promised in two deals at once is refused the second time", async () => {
  const { tab } = await sitDown(server, neighbours());
  const replies = await Promise.all([tab.send(OFFER), tab.send({ ...OFFER, to: 2 })]);
  expect(codesOf(replies)).toEqual(["cannotAfford", "ok"]);
  expect([tab.view().me.stock.stone, tab.view().me.offers.length]).toEqual([1, 1]);
});
