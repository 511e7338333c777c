import { expect, test } from "vitest";
import { guestFor } from "../../server/identity/guest.ts";
import { alertsOf } from "../../server/push/alerts.ts";
import { conflictAt, east, scenario } from "../support/scenario.ts";
import { OK } from "./party.ts";
import { sitDown, useServer } from "./setup.ts";

const server = useServer();
const company = { units: { tribesman: 4 }, stock: { food: 90, wood: 40 } };

function allied() {
  const game = scenario({
    sites: [conflictAt(east(1))],
    red: { ...company, hero: "pell" },
    blue: { ...company, hero: "ulm", at: east(2) },
  });
  for (const god of [game.red, game.blue]) god.do("rally", { party: 1, site: 0 });
  return sitDown(server, game.endTurn().state);
}

test("an ally who does not choose is played for when the prompt's timer runs out, at no cost in Power", async () => {
  const { tabs, tab } = await allied();
  const { id } = tab.view().joint;
  const { power } = tabs[1].view().me;
  await tab.send({ type: "joint", id, choice: "auto" });
  const { step } = tab.view().joint;
  expect(tab.hall().clock.prompts).toMatchObject([{ joint: id, step }]);
  await tab.tell({ type: "pace", turnSeconds: 1, bankSeconds: 600 });
  await tabs[1].until(() => tabs[1].view().joint.step > step);
  expect(tabs[1].view().me.power).toBe(power);
});

test("an ally whose choice is awaited is alerted, and it is their turn though they have ended it", async () => {
  const { id, guests, tabs, tab } = await allied();
  const [first, second] = tab.view().joint.awaited[0] === 0 ? [0, 1] : [1, 0];
  await tabs[second].send({ type: "endTurn" });
  const before = server.savedTable(id);
  await tabs[first].send({ type: "joint", id: tab.view().joint.id, choice: "auto" });
  const alerts = alertsOf(id, before, server.savedTable(id), { isAttentive: () => false });
  expect(alerts).toMatchObject([{ guest: guestFor(guests[second].token), alert: { kind: "choice" } }]);
  expect(await (await server.api(guests[second], "GET", "/games")).json()).toMatchObject([{ isMyTurn: true }]);
});

test.each(["hold", "remove"])("after '%s', an ally's fighters are played at once", async (type) => {
  const { tab } = await allied();
  await tab.send({ type: "joint", id: tab.view().joint.id, choice: "auto" });
  expect(tab.view().joint).toMatchObject({ awaited: [1], result: null });
  await tab.tell({ type, member: 1 });
  expect(tab.hall().clock.prompts).toEqual([]);
  expect(tab.view().joint.result).not.toBeNull();
});

test("a choice made just as the turn closes still counts, and one from an older turn does not", async () => {
  const { tabs, tab } = await allied();
  const { turn } = tab.view().board;
  const choose = (choice: string) => tab.send({ type: "joint", id: tab.view().joint.id, choice }, { turn });
  for (const each of tabs) await each.send({ type: "endTurn" });
  expect(await choose("auto")).toMatchObject(OK);
  for (const each of tabs) await each.send({ type: "endTurn" });
  expect(await choose("manual")).toMatchObject({ code: "stale" });
});
