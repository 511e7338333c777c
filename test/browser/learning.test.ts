import { expect, test } from "vitest";
import { PHONE, type Player, useTheatre } from "../support/player.ts";
import { scenario } from "../support/scenario.ts";
import { watchTraffic } from "../support/traffic.ts";

const theatre = useTheatre();

const lessonOf = ({ page }: Player) => page.getByRole("region", { name: "Lesson" });
const isTaught = (player: Player, title: string) => lessonOf(player).getByRole("heading", { name: title }).waitFor();

/** Presses whatever the lesson has ringed, as someone would who read nothing. */
async function pressRinged(player: Player) {
  const ringed = await player.page.waitForFunction(() =>
    [...document.querySelectorAll("button")].find((one) => getComputedStyle(one).anchorName === "--lesson"),
  );
  await ringed.asElement().click();
  await player.settle();
}

test("the first page is under 100 KB, a game with its codex under 900 KB, and all of it is ours", async () => {
  const player = await theatre.visit("about:blank");
  const traffic = watchTraffic(player.page, theatre.server.url);
  await player.page.goto("/", { waitUntil: "networkidle" });
  expect(await traffic.kilobytes("gzip")).toBeLessThan(100);

  await player.button("Play solo").click();
  await player.page.locator('[data-painted="true"]').waitFor();
  await player.press("c");
  await player.sees("How to play");
  const game = await traffic.kilobytes("br");
  expect(game).toBeGreaterThan(300);
  expect(game).toBeLessThan(900);
  expect([traffic.foreign, traffic.errors]).toEqual([[], []]);
});

test("the lessons lead a stranger to the dice in three clicks, and through three turns", async () => {
  const player = await theatre.visit();
  await player.button("Play solo").click();
  await pressRinged(player);
  await pressRinged(player);
  await player.page.getByRole("region", { name: "The dice" }).waitFor();
  expect(await player.stock("People")).toBe(4);

  await player.page.reload();
  await isTaught(player, "Intervene");
  await pressRinged(player);
  expect(await player.stock("Power")).toBeLessThan(3);
  await pressRinged(player);
  await player.takeDefaults();
  await isTaught(player, "Goals win the game");
  await player.click("Next");
  await pressRinged(player);
  await isTaught(player, "Who does what");
  expect(await player.page.getByRole("region", { name: "Advisor" }).count()).toBe(0);
  await player.click("Next");
  await player.page.getByRole("region", { name: "Advisor" }).waitFor();
  await player.endTurn();

  await player.click("Show me one");
  await player.click("Got it");
  await isTaught(player, "Ask the codex");
});

test("on a phone the dice are two taps from the first page, and skipped lessons stay skipped", async () => {
  const player = await theatre.visit("/", undefined, PHONE);
  await player.button("Play solo").tap();
  await player.button("Roll").tap();
  await isTaught(player, "Intervene");
  await player.button("Skip lessons").tap();
  await player.page.reload();
  await player.page.getByRole("region", { name: "Advisor" }).waitFor();
  expect(await lessonOf(player).count()).toBe(0);

  await player.button("Menu").tap();
  await player.page.getByLabel("Lessons and hints").tap();
  await player.button("Keep playing").tap();
  await isTaught(player, "Intervene");
});

test("a quiet turn takes one key press, lessons or not", async () => {
  const player = await theatre.resume(
    scenario({ rules: "standard", blue: { ai: "normal" }, red: { policy: { steward: true } } }),
  );
  for (const turn of [2, 3, 4, 5]) {
    await player.press("Enter");
    expect([await player.turn(), await player.dialog().count()]).toEqual([turn, 0]);
  }
});

test("a word on screen opens its page with this game's numbers, and Enter still ends the turn afterwards", async () => {
  const player = await theatre.resume(
    scenario({ rules: "original", blue: { ai: "normal" }, red: { policy: { steward: true } } }),
  );
  await player.page.getByRole("link", { name: "Raise life" }).click();
  const codex = player.dialog("Codex");
  await codex.getByText(/^5 food for each point/).waitFor();

  await codex.getByRole("link", { name: "house", exact: true }).click();
  await codex.getByRole("heading", { name: "House" }).waitFor();
  await codex.getByRole("searchbox").fill("lumberjacks");
  await player.press("Enter");
  await codex.getByRole("heading", { name: "Lumberjack" }).waitFor();
  await player.click("Back");
  await codex.getByText(/pages found/).waitFor();

  await codex.getByRole("button", { name: "Close" }).click();
  await player.press("Enter");
  expect(await player.turn()).toBe(2);
});

test("a page of the codex has an address, which needs no game", async () => {
  const player = await theatre.visit("/?codex=topics%2FLife");
  await player.sees(/^2 food for each point/);
  await player.button("Original").click();
  await player.sees(/^5 food for each point/);
});
