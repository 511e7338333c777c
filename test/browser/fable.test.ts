import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { createGame } from "../../shared/engine/create.ts";
import { gameOptionsSchema } from "../../shared/rules/options.ts";
import { SECRET, SEED } from "../server/games.ts";
import { endingAt, playOut } from "../support/history.ts";
import { PHONE, useTheatre } from "../support/player.ts";
import { newGuest, seatAround } from "../support/server.ts";

const theatre = useTheatre();
const NAME = "<img src=x> & </style>";
const idOf = ({ page }) => page.url().split("/").at(-1);

/** Opens the ending of a game of two people and an AI, as the first of them. */
async function atTheEnd() {
  const gods = [{ ai: null, name: NAME }, { ai: null }, { ai: "normal" }];
  const start = createGame(gameOptionsSchema.parse({ size: "small", gods }), SEED, SECRET);
  const { game, leaves } = playOut(endingAt(start, 6));
  const guest = newGuest();
  const id = theatre.server.plantTable(seatAround(game, guest, newGuest()), leaves);
  const player = await theatre.visit(`/game/${id}`, guest);
  await player.settle();
  await player.takeDefaults(/Victory|The fable is told/);
  return { player, id, leaves, start };
}

test("an ending leads to a replay, which a friend scrubs through by link, keeps as a page and plays again", async () => {
  const { player, id, leaves, start } = await atTheEnd();
  await player.page.getByRole("img", { name: /^xp by turn\. At turn 6/ }).waitFor();
  await player.button("Watch the replay").click();
  await player.sees("nobody can play on");
  expect(theatre.server.savedTable(id).hall.isDisclosed).toBe(false);
  await player.button("Lift it").click();
  await player.page.getByRole("slider").fill("4");
  await player.button("Share").click();
  await player.page.getByLabel("Open at turn 4").check();
  const link = await player.page.getByLabel("Replay link").inputValue();
  await player.page.close();

  const friend = await theatre.visit(link, undefined, PHONE);
  const { page } = friend;
  await page.locator('[data-painted="true"]').waitFor({ timeout: 60_000 });
  expect(await friend.turn()).toBe(4);
  await page.keyboard.press("ArrowRight");
  await friend.button("Graphs").click();
  await friend.button("Hexes explored").click();
  const explored = leaves[5].scene.realms.map((realm) => realm.explored).sort((one, other) => other - one);
  expect((await page.locator(".replay-graphs li b").allInnerTexts()).map(Number)).toEqual(explored);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(PHONE.viewport.width);
  expect(await page.locator(".toast").count()).toBe(0);
  await friend.button("Play").click();
  await page.getByRole("heading", { name: "Turn 6" }).waitFor();
  await friend.button("Play").waitFor();

  const [download] = await Promise.all([page.waitForEvent("download"), friend.button("Keep as a page").click()]);
  const kept = await page.evaluate(
    (html) => {
      const { body } = new DOMParser().parseFromString(html, "text/html");
      const count = (selector: string) => body.ownerDocument.querySelectorAll(selector).length;
      return {
        text: body.querySelector(".book").textContent,
        foreign: count("img, script, link"),
        graphs: count(".graph"),
      };
    },
    readFileSync(await download.path(), "utf8"),
  );
  expect(kept).toEqual({ text: expect.stringContaining(NAME), foreign: 0, graphs: 7 });

  await friend.button("Play this world again").click();
  await page.waitForURL(/\/game\//);
  expect(theatre.server.saved(idOf(friend)).world.land.terrain).toEqual(start.world.land.terrain);
});

test("the world of the day is the date's, and its chronicle opens with a key", async () => {
  const player = await theatre.visit();
  await player.page.clock.setFixedTime(new Date("2031-05-04T23:30:00Z"));
  await player.button("World of the day").click();
  await player.settle();
  const { seed, board } = theatre.server.saved(idOf(player)).world;
  expect(seed).toBe("day 2031-05-04");
  await player.press("f");
  await player.dialog(`The Fable of ${board.standings[0].name}`).getByText("The rest is not yet told.").waitFor();
});
