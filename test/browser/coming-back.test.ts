import { expect, test } from "vitest";
import { useTheatre } from "../support/player.ts";

const theatre = useTheatre();

async function onTurnTwo() {
  const player = await theatre.visit();
  await player.button("Play solo").click();
  await player.click("Recruit Tribesman");
  await player.endTurn();
  await player.sees("Turn 2");
  return player;
}

test("the address reopens the game, for its owner alone", async () => {
  const player = await onTurnTwo();
  await player.page.reload();
  await player.sees("Turn 2");
  expect(await player.stock("People")).toBe(4);

  const stranger = await theatre.visit(player.page.url());
  await stranger.sees("This game cannot be opened");
});

test("while the server is dead a click is refused aloud, and the game comes back by itself", async () => {
  const player = await onTurnTwo();
  await theatre.server.kill();
  await player.sees(/The connection is lost/);
  await player.click("End turn");
  expect(await player.turn()).toBe(2);

  await theatre.server.restart();
  await player.page.getByText(/The connection is lost/).waitFor({ state: "hidden" });
  expect([await player.turn(), await player.stock("People")]).toEqual([2, 4]);
  await player.endTurn();
  await player.sees("Turn 3");
});

test("my games lists a game to resume or delete", async () => {
  const player = await onTurnTwo();
  const address = player.page.url();
  await player.page.goto("/");
  await player.sees(/Stone Age · turn 2/);
  await player.page.getByRole("link", { name: "Resume" }).click();
  await player.sees("Turn 2");

  await player.page.goto("/");
  await player.button("Delete").click();
  await player.dialog().getByRole("button", { name: "Delete" }).click();
  await player.page.getByRole("region", { name: "My games" }).waitFor({ state: "hidden" });
  await player.page.goto(address);
  await player.sees("This game cannot be opened");
});

test("a double click on End turn ends one turn", async () => {
  const player = await onTurnTwo();
  await player.button("End turn").dblclick({ delay: 80 });
  await player.settle();
  await player.takeDefaults();
  expect(await player.turn()).toBe(3);
});
