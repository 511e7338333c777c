import { expect, test } from "vitest";
import { useTheatre } from "../support/player.ts";
import { conflictAt, east, scenario } from "../support/scenario.ts";
import { newGuest } from "../support/server.ts";

const theatre = useTheatre();

/** Checks that the page holds nothing of any god's, and then lifts the curtain. */
async function takeDevice(player, name, turn) {
  await player.sees(`Pass the device to ${name}`);
  const page = await player.page.content();
  expect(page).toContain(`Turn ${turn}`);
  expect(page).not.toMatch(/<canvas|<dialog|Food|Power/);
  await player.button(`I am ${name}`).click();
}

/** The page may reload at any moment after the turn ends. */
async function endTurn(player) {
  await player.button("End turn").click();
  const curtain = player.page.getByText("Pass the device to");
  await player.dialog().or(curtain).first().waitFor();
  if (!(await curtain.isVisible())) await player.page.keyboard.press("Enter");
}

test("a curtain falls before each god's turn, and on every load", async () => {
  const player = await theatre.visit();
  await player.button("Host a game").click();
  await player.button("Add a hotseat player").click();
  await player.sees("on this device");
  await player.button("Start game").click();

  await takeDevice(player, "Solenne", 1);
  await endTurn(player);
  await takeDevice(player, "Corvath", 1);
  await player.sees("God of the Raven");
  await player.page.reload();
  await takeDevice(player, "Corvath", 1);
  await endTurn(player);
  await takeDevice(player, "Solenne", 2);
  await player.sees("God of the Ember");
});

test("a god who is out is passed over, and is left only their own view", async () => {
  const guest = newGuest();
  const game = scenario({
    red: { name: "Ash" },
    blue: { name: "Brine", at: east(6) },
    green: { ai: "easy", at: east(12) },
  });
  game.red.do("resign");
  const path = `/game/${theatre.server.plant(game.state, guest, guest)}`;
  const player = await theatre.visit(path, guest);
  await takeDevice(player, "Brine", 1);
  await endTurn(player);
  await player.sees("Out of the game");
  await player.button("Pass to Ash").click();
  await takeDevice(player, "Ash", 2);
  await player.page.getByRole("heading", { name: "Ash", exact: true }).waitFor();
  expect(await player.page.getByRole("heading", { name: "Brine", exact: true }).count()).toBe(0);

  await player.page.goto(`${path}?as=99`);
  await player.sees("Pass the device to");
});

test("the device passes to the ally whom a joint conflict awaits", async () => {
  const company = { units: { tribesman: 6 }, stock: { food: 90, wood: 40 } };
  const game = scenario({
    sites: [conflictAt(east(1))],
    red: { ...company, name: "Ash", hero: "pell" },
    blue: { ...company, name: "Brine", hero: "ulm", at: east(2) },
  });
  for (const god of [game.red, game.blue]) god.do("rally", { party: 1, site: 0 });
  const guest = newGuest();
  const player = await theatre.visit(`/game/${theatre.server.plant(game.state, guest, guest)}`, guest);
  for (const name of ["Ash", "Brine"]) {
    await takeDevice(player, name, 1);
    await endTurn(player);
  }

  await takeDevice(player, "Ash", 2);
  await player.button("Auto-resolve").click();
  await player.sees("awaited in a conflict");
  await takeDevice(player, "Brine", 2);
  await player.button("Auto-resolve").click();
  await player.sees(/Gained: 5 food/);
});
