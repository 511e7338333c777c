import { expect, test } from "vitest";
import { terrainAt } from "../../shared/world/terrain.ts";
import { seatWithGm } from "../support/designs.ts";
import { PHONE, useTheatre } from "../support/player.ts";
import { east, scenario } from "../support/scenario.ts";
import { newGuest } from "../support/server.ts";

const theatre = useTheatre();
const SLOW = { timeout: 120_000 };

async function sit(screen = {}) {
  const { state } = scenario({
    gm: true,
    red: { name: "Ash", hero: "pell", sheet: { fabula: 2 }, policy: { steward: true } },
    blue: { name: "Brine", ai: "normal" },
    sites: [{ kind: "encounter", encounter: "wolfDen", hex: east(2) }],
  });
  const guests = [newGuest(), newGuest()];
  const id = theatre.server.plantTable(seatWithGm(state, ...guests));
  const gm = await theatre.visit(`/game/${id}`, guests[0], screen);
  await gm.page.locator("[data-painted]").waitFor();
  const visitAsh = async () => {
    const ash = await theatre.visit(`/game/${id}`, guests[1]);
    await ash.settle();
    return ash;
  };
  return { gm, visitAsh, saved: () => theatre.server.saved(id) };
}

/** The cursor starts at Ash's home. */
async function step(player, ...keys) {
  for (const key of keys) await player.press(key);
}

const field = ({ page }, name) => page.getByLabel(name, { exact: true });

test("a GM alone places a Villain and two minions in four clicks, and plays turns against the AI", SLOW, async () => {
  const gm = await theatre.visit();
  await gm.button("Run a game as GM").click();
  await gm.button("Start game").click();
  await gm.sees("The world is yours");
  await gm.page.locator('[data-painted="true"]').waitFor();
  const saved = () => theatre.server.saved(gm.page.url().split("/").at(-1));

  await gm.click(/^Orrach the Unburied/);
  await gm.click(/^Mossfang/);
  await gm.click(/^Mossfang/);
  await gm.sees(/The party wins \d+%/);
  // The map is new each time, so the pointer looks round the first tribe for a hex that is free.
  const hand = gm.page.getByRole("region", { name: "To be placed" });
  for (let spot = 0; spot < 24 && (await hand.isVisible()); spot++) {
    await gm.page.mouse.click(450 + (spot % 6) * 80, 290 + Math.floor(spot / 6) * 70);
    await gm.settle();
  }
  const [{ what, runByGm }] = saved().world.placed;
  expect(runByGm).toBe(false);
  expect(what.design.foes.map(({ id, count }) => `${count} ${id}`)).toEqual(["1 orrach", "2 mossfang"]);

  for (const turn of [2, 3]) {
    await gm.click("End turn");
    await gm.sees(`Turn ${turn}`);
  }
  expect(saved().world.board.turn).toBe(3);
  await gm.open("Log");
  await gm.sees("Placed Orrach the Unburied.");
});

test("a hidden encounter stays off a god's screen, and out of their eyes, until the GM shows it", SLOW, async () => {
  const { gm, visitAsh, saved } = await sit();
  const ash = await visitAsh();
  const card = (player) => player.page.getByRole("region", { name: "The chosen hex" });
  await field(gm, "Search creatures and encounters").fill("vessa clip");
  await gm.press("Enter");
  await gm.page.locator("summary", { hasText: "Options" }).click();
  await field(gm, "Hidden until found").check();
  await step(gm, "ArrowRight", "Enter");
  await card(gm).getByText("It is on no god's map.").waitFor();
  expect(saved().world.placed).toMatchObject([{ hex: east(1), isHidden: true, runByGm: true }]);

  const scripts = ({ page }) =>
    page.evaluate(() =>
      performance
        .getEntriesByType("resource")
        .map(({ name }) => name)
        .join(),
    );
  expect(await scripts(gm)).toContain("gm-page");
  expect(await scripts(ash)).not.toMatch(/gm-page|library/);

  await ash.press("ArrowRight");
  await card(ash).waitFor();
  expect(await ash.page.locator("body").textContent()).not.toContain("Vessa");
  await gm.click("See as Ash");
  await gm.sees("Seeing as Ash");
  await step(gm, "ArrowRight");
  expect(await card(gm).innerText()).not.toContain("Vessa");
  await step(gm, "ArrowRight");
  expect(await card(gm).innerText()).toContain("Wolf Den");
  expect(await gm.can("Remove Wolf Den")).toBe(false);

  await gm.click("Back to my view");
  await gm.open("Placed");
  await gm.click(/^Move Vessa/);
  await step(gm, "ArrowLeft", "Enter");
  expect(saved().world.placed).toMatchObject([{ hex: east(-1), isHidden: true }]);
  await gm.press("Escape");
  await step(ash, "ArrowLeft", "ArrowLeft");

  await gm.page.locator("summary", { hasText: "Options and difficulty" }).click();
  await field(gm, "Hidden until found").click();
  await gm.sees("On the map of Ash.");
  await card(ash).getByText("Vessa Clipcoin").first().waitFor();
});

test("a composed encounter that is put back can be picked up again", SLOW, async () => {
  const { gm, saved } = await sit();
  await gm.click("Compose your own");
  await gm.click("Find");
  await field(gm, "Name").fill("The miller's hoard");
  await gm.click("Use this encounter");
  await gm.press("Escape");
  expect(await gm.page.getByRole("region", { name: "To be placed" }).isVisible()).toBe(false);
  await gm.click(/^The miller's hoard Last composed/);
  await step(gm, "ArrowRight", "Enter");
  expect(saved().world.placed).toMatchObject([{ what: { design: { name: "The miller's hoard" } }, runByGm: false }]);
});

test("from a phone, words and a gift arrive, a request is answered, and the turn is closed", SLOW, async () => {
  const { gm, visitAsh } = await sit(PHONE);
  const ash = await visitAsh();
  await gm.open("Story");
  await gm.page.getByRole("combobox", { name: "Voice" }).selectOption({ label: "Orrach the Unburied" });
  await field(gm, "Your words").fill("Turn <b>back</b>, 1 and all.");
  await gm.click("Speak as Orrach the Unburied");
  await gm.click("Give");
  await field(gm, "Food").fill("7");
  await gm.click("Give to Ash");
  await ash.sees("Turn <b>back</b>, 1 and all.");
  await expect.poll(() => ash.stock("Food")).toBe(27);
  await ash.click("So be it");

  await ash.click("Ask the GM");
  await ash.click("Alter the story");
  await ash.page.getByLabel("Your request").fill("The ferryman owes me.");
  await ash.click("Spend 1 Fabula Point");
  await gm.sees("The ferryman owes me.");
  await gm.sees(/The game takes over in \d:\d\d/);
  await field(gm, "Your answer (optional)").fill("He pays in eels.");
  await gm.click("Grant");
  await ash.sees("He pays in eels.");

  await gm.click("Close now");
  await gm.dialog().getByRole("button", { name: "Close now" }).click();
  await Promise.all([gm.sees("Turn 2"), ash.sees("Turn 2")]);
});

test("a drag paints a draft, which changes the world only when it is applied", SLOW, async () => {
  const { gm, saved } = await sit();
  const { mouse } = gm.page;
  await gm.open("Paint");
  await gm.click("Desert");
  // Ash's home lies in the middle of what the panels leave of the map.
  await mouse.move(661, 430);
  await mouse.down();
  await mouse.move(900, 430);
  await mouse.up();
  const row = () => [0, 1, 2, 3].map((step) => terrainAt(saved().world.land.terrain, east(step)));
  expect(row()).toEqual(Array(4).fill("plains"));
  await gm.click(/^Apply to \d hexes/);
  expect(row()).toEqual(Array(4).fill("desert"));
});
