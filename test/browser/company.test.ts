import { expect, test } from "vitest";
import { PHONE, useTheatre } from "../support/player.ts";
import { east, scenario } from "../support/scenario.ts";
import { newGuest, seatAround } from "../support/server.ts";

const theatre = useTheatre();
const SLOW = { timeout: 120_000 };

const god = (name: string, fields = {}) => ({
  name,
  policy: { steward: true },
  stock: { food: 90, wood: 50 },
  ...fields,
});
const titled = ({ page }, title: string) => expect.poll(() => page.title(), { timeout: 15_000 }).toBe(title);

/** Ash hosts from a desk, and Brine plays on a phone. */
async function gather(arrange = (table) => table) {
  const guests = [newGuest(), newGuest()];
  const { state } = scenario({
    red: god("Ash"),
    blue: god("Brine", { at: east(3) }),
    green: god("Moss", { ai: "easy" }),
  });
  const id = theatre.server.plantTable(arrange(seatAround(state, ...guests)));
  const ash = await theatre.visit(`/game/${id}`, guests[0]);
  const brine = await theatre.visit(`/game/${id}`, guests[1], PHONE);
  await Promise.all([ash.settle(), brine.settle()]);
  return { id, ash, brine };
}

async function type({ page }, field: string, text: string) {
  await page.getByRole("textbox", { name: field }).fill(text);
  await page.keyboard.press("Enter");
}

test("chat stays text, unread lines outlast a reload, and pins reach only those meant", SLOW, async () => {
  const { ash, brine } = await gather();
  const markup = `<img src=x onerror="document.title='run'"> &amp; <b>bold</b>`;
  await ash.press("t");
  await type(ash, "Message to everyone", markup);
  await ash.click("Message Brine");
  await type(ash, "Message to Brine", "Moss is weak in the north");
  await brine.sees("Ash, in private: Moss is weak in the north");
  await brine.page.reload();
  await titled(brine, "(2) Your turn · World's Fable");
  await brine.click("Chat, 2 unread");
  const log = brine.page.getByRole("log");
  await log.getByText(markup, { exact: true }).waitFor();
  expect([await log.locator("img, p b").count(), await log.getByText("Moss is weak").count()]).toEqual([0, 0]);
  await type(brine, "Message to everyone", "Well met");
  await log.getByText("Well met").waitFor();
  await brine.page.reload();
  await brine.button("Chat, 1 unread").waitFor();

  await ash.press("Escape");
  for (const [words, isShared] of [
    ["Meet <i>here</i>", true],
    ["My hoard", false],
  ] as const) {
    await ash.press("ArrowDown");
    await ash.click("Pin");
    await ash.page.getByLabel("Everyone sees it").setChecked(isShared);
    await type(ash, "The pin's words", words);
    await ash.button(`Remove the pin: ${words}`).waitFor();
  }
  await brine.click(/^Chat/);
  await brine.click("Pins (1)");
  await brine.click("Show the pin: Meet <i>here</i>");
  await brine.page.locator(".hex-card").getByText("Pinned by Ash").waitFor();
  await ash.press("ArrowUp");
  await ash.click("Remove the pin: Meet <i>here</i>");
  await brine.page.getByText("Pinned by Ash").waitFor({ state: "detached" });
});

test("the wait names its cause, a nudge keeps for the absent, and the title follows the turn", SLOW, async () => {
  const { id, ash, brine } = await gather();
  await titled(ash, "Your turn · World's Fable");
  await ash.endTurn();
  await titled(ash, "World's Fable");
  const awaited = ash.page.getByRole("list", { name: "The turn waits for" });
  await awaited.getByText("Growing").waitFor();
  await brine.page.goto("about:blank");
  await awaited.getByRole("button", { name: "Nudge Brine" }).click();
  await ash.sees("You nudged Brine.");
  await brine.page.goto(`/game/${id}`);
  await brine.sees("Ash nudged you to play.");
  await brine.endTurn();
  await titled(ash, "Your turn · World's Fable");
  await brine.sees("What befell in turn 1");
  await brine.endTurn();

  await ash.click("Players");
  await ash.click("Manage Brine");
  await ash.click("Reissue a lost link");
  await ash.dialog("Reissue Brine's link?").getByRole("button", { name: "Reissue a lost link" }).click();
  expect(await ash.page.getByLabel("New seat link for Brine").inputValue()).toContain(`/seat/${id}#`);
  await brine.sees("Ash made a new link to your seat.");
  await ash.click("Manage Brine");
  await ash.click("Manage Brine");
  await ash.click("Remove");
  await ash.dialog("Remove Brine?").getByRole("button", { name: "Remove" }).click();
  await brine.sees("You no longer have a seat here");
});

test("a timer plays a late god's turn past an open dialog, and a held seat is handed back", SLOW, async () => {
  const { id, ash, brine } = await gather((table) => {
    const members = table.hall.members.map((member) => ({ ...member, bankMs: member.id === 1 ? 4000 : 600_000 }));
    const clock = { ...table.hall.clock, turnEndsAt: 3000, pause: { by: "Ash", at: 0 } };
    return {
      ...table,
      hall: { ...table.hall, members, clock, stirredIn: 1, pace: { turnSeconds: 600, bankSeconds: 600 } },
    };
  });
  await brine.sees("Ash paused the timer. You can still play.");
  expect(await brine.page.getByRole("timer", { name: "Paused" }).innerText()).toContain("0:03");
  await brine.click("Menu");
  await brine.click("Resign");
  await ash.endTurn();
  await ash.click("Resume");
  await brine.page.locator(".turn-clock.urgent.on-bank").waitFor();
  await brine.sees("You ran out of time in turn 1");
  await brine.dialog().waitFor({ state: "detached" });
  expect(await brine.turn()).toBe(2);

  await ash.click("Players");
  await ash.click("Manage Brine");
  await ash.click("Hand the seat to the AI");
  await ash.press("Escape");
  await brine.sees("The AI is playing your seat until you return.");
  await ash.endTurn();
  await brine.sees("What befell in turn 2");
  await brine.click("I'm back");
  await ash.sees("Brine took their seat back from the AI.");
  expect(theatre.server.savedTable(id).hall.members[1].isHeld).toBe(false);
});

test("one god resigns, and both meet again in the rematch", SLOW, async () => {
  const guests = [newGuest(), newGuest()];
  const id = theatre.server.plant(scenario({ red: god("Ash"), blue: god("Brine") }).state, ...guests);
  const ash = await theatre.visit(`/game/${id}`, guests[0]);
  const brine = await theatre.visit(`/game/${id}`, guests[1], PHONE);
  await brine.click("Menu");
  await brine.click("Resign");
  await brine.sees("the others play on");
  await brine.click("Resign");
  await brine.sees("You are out of the game");
  await ash.endTurn(/Victory/);
  await ash.dialog("Victory").waitFor();
  await ash.button("Rematch").click();
  await ash.page.waitForURL((url) => !url.pathname.includes(id));
  await brine.dialog().getByRole("button", { name: "Join the rematch" }).click();
  await brine.page.waitForURL(ash.page.url());
});

test("a solo game has no company, but its menu gives the seat link", SLOW, async () => {
  const player = await theatre.resume(scenario({ blue: { ai: "easy" } }));
  expect(await player.page.locator(".company-bar, .seat-company").count()).toBe(0);
  await player.click("Menu");
  await player.click("Show: My seat link");
  expect(await player.page.getByRole("textbox", { name: "My seat link" }).inputValue()).toContain("/seat/");
  expect(await player.button("Show: Invite link").count()).toBe(0);
});
