import { expect, test } from "vitest";
import { PHONE, useTheatre } from "../support/player.ts";

const theatre = useTheatre();

const linkIn = (player, name = "Invite link") => player.page.getByRole("textbox", { name }).inputValue();
const unfold = (player, title) => player.page.locator("summary", { hasText: title }).click();

async function host(button = "Host a game") {
  const player = await theatre.visit();
  await player.button(button).click();
  return { player, link: await linkIn(player) };
}

async function join(link, name, options = {}) {
  const player = await theatre.visit(link, undefined, options);
  await player.page.getByLabel("Your name").fill(name);
  await player.button("Join").click();
  await player.page.waitForURL(/\/game\/\w+$/);
  return player;
}

test("a friend joins by link, and the game starts with everybody's choices", async () => {
  const { player: ann, link } = await host();
  await ann.sees("npm start -- --host 0.0.0.0");
  const bo = await join(link, "<b>Bo</b>", PHONE);
  await bo.sees("Waiting for Solenne to start");
  await ann.sees("2 players and 2 AI gods");

  await bo.button("Choose your god").click();
  expect(await bo.can("Red: Solenne has it")).toBe(false);
  await bo.button(/^Troll/).click();
  await bo.button("Moon emblem").click();
  await bo.button("Done").click();
  await ann.sees("Troll");

  await unfold(ann, "World");
  await ann.button("Small").click();
  await unfold(ann, "Timer");
  await ann.page.getByLabel("Time for each turn").selectOption("1 day");
  await bo.sees("1 day a turn");
  await unfold(bo, "Small map");
  expect(await bo.can("Huge")).toBe(false);

  await ann.button("Start game").click();
  await Promise.all([ann.sees("Turn 1"), bo.sees("Turn 1")]);
  await bo.page.getByText("God of the Moon Trolls").waitFor({ state: "attached" });

  await bo.page.goto("/");
  const games = bo.page.getByRole("region", { name: "My games" });
  await games.getByText("23 hours left").waitFor();
  expect(await games.innerText()).toMatch(/Your turn.*With Solenne.*Leave/s);
  await bo.page.goto(link);
  await bo.sees("Turn 1");
});
