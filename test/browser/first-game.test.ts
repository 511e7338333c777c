import { expect, test } from "vitest";
import { PHONE, useTheatre } from "../support/player.ts";

const theatre = useTheatre();

test("a stranger clicks from the first page to a village and the Bronze Age", async () => {
  const player = await theatre.visit();
  await player.button("Play solo").click();
  await player.sees("Turn 1");
  await player.page.locator('[data-painted="true"]').waitFor();

  const newAge = /enter the Bronze Age/;
  while (!(await player.dialog(newAge).isVisible())) {
    expect(await player.turn()).toBeLessThan(35);
    if (await player.can("Build Village")) await player.click("Build Village");
    if ((await player.stock("Food")) >= 9 && (await player.can("Recruit Tribesman"))) {
      await player.click("Recruit Tribesman");
    }
    await player.endTurn(newAge);
  }
  await player.click(/^Mining/);

  await player.page.getByRole("heading", { name: "Bronze Age" }).waitFor();
  await player.sees("Emberhold");
  await player.click("Buildings");
  await player.button("Build Farm").waitFor();
});

test("the dice land in the tray, and a point of Power adds a star", async () => {
  const player = await theatre.visit();
  await player.button("Play solo").click();
  await player.open("Work");
  while (await player.can("Fewer: Gather wood and stone")) await player.click("Fewer: Gather wood and stone");
  for (let worker = 0; worker < 3 && (await player.can("More: Gather food")); worker++) {
    await player.click("More: Gather food");
  }
  await player.click("Roll the work");
  const dice = player.page.getByRole("region", { name: "The dice" }).getByRole("img", { name: /dice: / });
  const stars = Number((await dice.getAttribute("aria-label")).match(/: (\d+)/)[1]);

  await player.click(/^Intervene: add 1 star to Gather food/);
  expect(await player.stock("Power")).toBe(2);
  await player.endTurn();

  // 10 at the start, 1 a star for each of 3 gatherers, and 3 eaten.
  expect(await player.stock("Food")).toBe(10 + 3 * (stars + 1) - 3);
});

test("undo takes back a purchase, and a disabled button says why", async () => {
  const player = await theatre.visit();
  await player.button("Play solo").click();
  await player.click("Recruit Tribesman");
  expect(await player.stock("People")).toBe(4);
  await player.click("Undo");
  expect([await player.stock("People"), await player.stock("Food")]).toEqual([3, 10]);

  await player.button("Build Village").click({ force: true });
  await player.sees("Needs 7 more wood and 5 more stone.");
});

test("a custom game takes its choices, and a name is only ever text", async () => {
  const player = await theatre.visit();
  await player.button("Custom game").click();
  await player.page.getByLabel("Name").fill("<img src=x> & Co");
  await player.button(/^Troll/).click();
  await player.button("Original").click();
  await player.button("Small").click();
  await player.button("7").click();
  await player.page.getByRole("slider").fill("7");
  await player.button("Start game").click();

  await player.page.getByRole("heading", { name: "<img src=x> & Co" }).waitFor();
  await player.sees("God of the Ember Trolls");
  await player.sees("of 80");
  expect(await player.stock("Power")).toBe(1);
  expect(await player.page.getByRole("region", { name: "Standings" }).getByRole("listitem").count()).toBe(8);
  expect(await player.page.locator("img").count()).toBe(0);
});

test("on a phone, a turn can be played by touch and nothing runs off the screen", async () => {
  const player = await theatre.visit("/", undefined, PHONE);
  await player.button("Play solo").tap();
  for (const tab of ["Growth", "Movement", "Work", "Upkeep", "Research", "Wonders", "Goals"]) {
    await player.page.getByRole("tab", { name: tab }).tap();
    await player.page.getByRole("tabpanel", { name: tab }).waitFor();
    const overflowing = await player.page.$$eval("button", (buttons) =>
      buttons
        .filter((button) => button.getBoundingClientRect().right > innerWidth)
        .map(({ textContent }) => textContent),
    );
    expect(overflowing).toEqual([]);
  }
  await player.button("End turn").tap();
  await player.sees("Turn 2");
});
