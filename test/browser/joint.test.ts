import { expect, test } from "vitest";
import { PHONE, useTheatre } from "../support/player.ts";
import { conflictAt, east, scenario } from "../support/scenario.ts";
import { newGuest } from "../support/server.ts";

const theatre = useTheatre();

test("two gods answer a rally, take turns in one conflict, and share its spoils", async () => {
  const company = { units: { tribesman: 6 }, stock: { food: 90, wood: 40 } };
  const game = scenario({
    sites: [conflictAt(east(1))],
    red: { ...company, name: "Ash", hero: "pell" },
    blue: { ...company, name: "Brine", hero: "ulm", at: east(2) },
  });
  game.red.do("rally", { party: 1, site: 0 });
  const guests = [newGuest(), newGuest()];
  const id = theatre.server.plant(game.state, ...guests);
  const ash = await theatre.visit(`/game/${id}`, guests[0]);
  const brine = await theatre.visit(`/game/${id}`, guests[1], PHONE);

  await brine.sees("Ash calls a rally");
  await brine.click("Show");
  await brine.click("Join the rally");
  await ash.sees("You rally with Brine");
  await ash.click("Show");
  await ash.click("Call it off");
  await ash.click("Join the rally");
  for (const god of [ash, brine]) await god.endTurn(/Rooted/);

  await brine.sees("Waiting for Ash…");
  await brine.click("Put aside");
  await brine.sees("Waiting for Ash…");
  while (!(await ash.dialog().getByText("Waiting for Brine…").isVisible())) {
    await ash.press("Enter");
  }
  await ash.press("Escape");
  expect(await ash.dialog().isVisible()).toBe(false);
  await brine.sees("Your choice is awaited");
  for (const god of [ash, brine]) await god.click("To the conflict");
  for (const god of [ash, brine]) await god.click("Auto-resolve");
  for (const god of [ash, brine]) {
    await god.sees(/Gained: 5 food/);
    await god.click("Back to the map");
    await god.endTurn();
  }
  await ash.sees(/won, beside Brine/);
  const { joints, world } = theatre.server.saved(id);
  expect([joints, world.land.sites]).toEqual([[], []]);
});
