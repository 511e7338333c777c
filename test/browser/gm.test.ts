import { expect, test } from "vitest";
import { seatWithGm } from "../support/designs.ts";
import { legacySheet } from "../support/npc-sheets.ts";
import { PHONE, useTheatre } from "../support/player.ts";
import { east, scenario } from "../support/scenario.ts";
import { newGuest } from "../support/server.ts";

const theatre = useTheatre();

test("a GM imports an NPC and plays it against two gods, who finish the conflict once the GM has gone", async () => {
  const company = { units: { tribesman: 8 }, stock: { food: 90, wood: 40 } };
  const game = scenario({
    gm: true,
    red: { ...company, name: "Ash", hero: "pell" },
    blue: { ...company, name: "Brine", hero: "ulm", at: east(2) },
  });
  const [teller, ...guests] = [newGuest(), newGuest(), newGuest()];
  const id = theatre.server.plantTable(seatWithGm(game.state, teller, ...guests));
  const saved = () => theatre.server.saved(id);
  const conflict = () => saved().joints[0].conflict;
  const gm = await theatre.visit(`/game/${id}`, teller);

  await gm.click("Library");
  await gm.click("Import from Fultimator");
  const sheet = {
    name: "ghoul.json",
    mimeType: "application/json",
    buffer: Buffer.from(JSON.stringify(legacySheet())),
  };
  await gm.dialog("Import from Fultimator").locator("input[type=file]").setInputFiles(sheet);
  await gm.click("Import 1 NPC");
  await gm.dialog("Import from Fultimator").waitFor({ state: "hidden" });
  await gm.press("Escape");
  await gm.page.getByRole("searchbox").fill("ferry ghoul");
  await gm.press("Enter");
  await gm.page.getByText("hide, delay, roam").click();
  await gm.page.getByLabel("Run by me").check();
  await gm.press("ArrowRight");
  await gm.click("Place it on the chosen hex");
  expect(saved().world.land.sites).toMatchObject([{ hex: east(1), runByGm: true }]);

  const ash = await theatre.visit(`/game/${id}`, guests[0]);
  const brine = await theatre.visit(`/game/${id}`, guests[1], PHONE);
  await ash.click("Show");
  await ash.click("Enter");
  await brine.click("Show");
  await brine.click("Enter");
  await gm.sees("Ash and Brine will go in as the turn closes.");
  await gm.click("Begin now");
  for (const god of [ash, brine]) await god.dialog("Ferry Ghoul").waitFor();

  await brine.click("Other");
  await brine.page.getByLabel("Your request").fill("Ulm offers it a coin.");
  await brine.click("Send");
  await gm.dialog().getByLabel("Your answer").fill("It wants two.");
  await gm.dialog().getByRole("button", { name: "Refuse" }).click();
  await brine.sees("It wants two.");
  await brine.dialog("From the GM").getByRole("button", { name: "So be it" }).click();
  await gm.press("Escape");

  await ash.dialog().getByRole("button", { name: /^Chat/ }).click();
  await ash.page.keyboard.type("Go for the oar");
  await ash.press("Enter");
  await ash.press("Escape");
  await brine.dialog().getByRole("button", { name: /^Chat/ }).click();
  await brine.dialog().getByText("Go for the oar").waitFor();
  await brine.page.getByRole("complementary", { name: "Chat" }).getByRole("button", { name: "Close" }).click();

  for (const god of [ash, brine]) await god.click("Auto-resolve");
  await ash.sees("The GM is choosing…");
  const before = conflict();
  await gm.click(/^Confirm: /);
  expect(conflict().log.slice(before.log.length)).toContainEqual(expect.objectContaining({ kind: "roll" }));
  await gm.click("Undo");
  expect(conflict()).toEqual(before);
  await ash.sees("The GM takes back the last step.");

  await gm.page.context().close();
  for (const god of [ash, brine]) {
    await god.sees(/Gained: /);
    await god.click("Back to the map");
    await god.endTurn();
  }
  await ash.sees(/won, beside Brine/);
  const { joints, world, sections } = saved();
  expect([joints, world.placed]).toEqual([[], []]);
  const coinsIn = (parts) => parts.map(({ god }) => god.hero.sheet.coins);
  for (const [seat, coins] of coinsIn(sections).entries())
    expect(coins).toBeGreaterThan(coinsIn(game.state.sections)[seat]);
});
