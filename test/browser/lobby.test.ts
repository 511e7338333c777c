import { expect, test } from "vitest";
import { PHONE, useTheatre } from "../support/player.ts";
import { east, scenario } from "../support/scenario.ts";
import { newGuest } from "../support/server.ts";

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

test("a listed lobby needs no link, and somebody who is removed is told and kept out", async () => {
  const { player: ann, link } = await host("Run a game as GM");
  await unfold(ann, "Visitors");
  await ann.page.getByLabel("List this game").check();
  await ann.button("New link").click();
  await ann.dialog().getByRole("button", { name: "New link" }).click();
  await ann.sees("The old link no longer works");
  expect(await linkIn(ann)).not.toBe(link);

  const bo = await theatre.visit();
  await bo.page.getByRole("region", { name: "Open games" }).getByRole("link", { name: "Join" }).click();
  await bo.button("Join").click();
  await bo.sees("Waiting for The Storyteller to start");
  await ann.button("More for Solenne").click();
  await ann.button("Remove").click();
  await bo.sees("You no longer have a seat here");
  await bo.page.goto(await linkIn(ann));
  await bo.sees("were removed from it");

  await ann.page.getByLabel("List this game").uncheck();
  await ann.button("Start game").click();
  await ann.page.getByText("The gods gather").waitFor({ state: "detached" });
  await bo.page.goto(link);
  await bo.sees("has been revoked");
});

test("the host gives away the GM's seat and the hosting, and leaves", async () => {
  const { player: ann, link } = await host();
  const bo = await join(link, "Bo");
  for (const deed of ["Make GM", "Make host"]) {
    await ann.button("More for Bo").click();
    await ann.button(deed).click();
    await ann.button(deed).waitFor({ state: "detached" });
    await ann.page.locator('[aria-expanded="true"]').waitFor({ state: "detached" });
  }
  await ann.sees("Waiting for Bo to start");
  await bo.sees("You are the GM. Send your players the link");
  await ann.button("Leave").click();
  await ann.dialog().getByRole("button", { name: "Leave" }).click();
  await ann.button("Play solo").waitFor();
  await bo.sees("0 players and 4 AI gods");
});

test("a latecomer takes the AI seat of their choice, and a seat link brings it to another device", async () => {
  const { player: ann, link } = await host();
  await ann.button("Start game").click();
  await ann.sees("Turn 1");

  const bo = await theatre.visit(link);
  await bo.button(/^Maruna/).click();
  await bo.page.getByLabel("Your name").fill("solenne");
  await bo.button("Join").click();
  await bo.sees("already called solenne");
  await bo.page.getByLabel("Your name").fill("Bo");
  await bo.button("Join").click();
  await bo.sees("God of the Tide");

  const game = new URL(bo.page.url());
  const made = await bo.page.request.post(`/api/games/${game.pathname.split("/")[2]}/links`, {
    data: { kind: "seat" },
  });
  const phone = await theatre.visit((await made.json()).path);
  await phone.page.getByRole("heading", { name: "Bo", exact: true }).waitFor();
  expect(phone.page.url()).toBe(game.href);
});

test("a spectator waits in the lobby, then follows the turns on an open map", async () => {
  const { player: ann } = await host();
  await unfold(ann, "World");
  await ann.button("Small").click();
  await ann.page.getByLabel("Open map").check();
  await unfold(ann, "Timer");
  await ann.page.getByLabel("Time for each turn").selectOption("5 minutes");
  await unfold(ann, "Spectators");
  const link = await linkIn(ann, "Spectator link");
  const fan = await theatre.visit(link);
  await fan.sees("The gods are still gathering");

  await ann.button("Start game").click();
  await fan.sees("Waiting for Solenne");
  expect(await fan.page.getByRole("timer").innerText()).toMatch(/[45]:\d\d/);
  await fan.page.locator('[data-painted="true"]').waitFor();
  await ann.endTurn();
  await fan.sees("Turn 2");
  expect(fan.page.url()).toBe(link);
});

test("a spectator reads the chronicle and who has ended, and sees no map unless it is open", async () => {
  const game = scenario({ red: { name: "Ash" }, blue: { name: "Brine", at: east(6) } });
  game.red.do("endTurn");
  const { world } = game.state;
  const annals = [{ turn: 0, event: { kind: "age", seat: 1, age: 1 } }];
  const guest = newGuest();
  const id = theatre.server.plant(
    { ...game.state, world: { ...world, board: { ...world.board, annals } } },
    guest,
    newGuest(),
  );
  const { path } = await (await theatre.server.api(guest, "POST", `/games/${id}/links`, { kind: "watch" })).json();

  const fan = await theatre.visit(path);
  await fan.sees(/Brine.* drew a bright, hard thing out of the fire/);
  await fan.sees("Waiting for Brine");
  expect(await fan.page.locator(".row", { hasText: "Ash" }).innerText()).toContain("Turn ended");
  expect(await fan.page.locator("canvas").count()).toBe(0);
  await fan.page.goto(`${path}x`);
  await fan.sees("You cannot watch this game");
});

test("a custom game takes the god's arms and each rival's level and temperament", async () => {
  const player = await theatre.visit("/new");
  await player.button("Antler emblem").click();
  await player.button("Blue").click();
  await player.button("Small").click();
  await player.button("Remove AI 1").click();
  await player.page.getByLabel("Skill of AI 2").selectOption("Hard");
  await player.page.getByLabel("Temperament of AI 2").selectOption("Raider");
  await player.button("Start game").click();
  await player.sees("Turn 1");
  expect(theatre.server.saved(player.page.url().split("/").at(-1)).world.board.standings).toMatchObject([
    { name: "Old Harrow", banner: 3, colour: 6, ai: null },
    { ai: "normal" },
    { ai: "hard", temperament: "raider" },
  ]);
});
