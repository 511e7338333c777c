import { expect, test } from "vitest";
import { PHONE, useTheatre } from "../support/player.ts";
import { east, scenario } from "../support/scenario.ts";
import { newGuest, seatAround } from "../support/server.ts";

const theatre = useTheatre();

const god = (name: string, fields = {}) => ({ name, age: 2, life: 12, policy: { steward: true }, ...fields });
const set = (player, name: string, amount: number) =>
  player.page.getByRole("spinbutton", { name, exact: true }).fill(`${amount}`);
const lostLink = ({ page }) => page.getByText(/The connection is lost/);

async function join(link: string, seat: RegExp, name: string, options = {}) {
  const player = await theatre.visit(link, undefined, options);
  await player.button(seat).click();
  await player.page.getByLabel("Your name").fill(name);
  await player.button("Join").click();
  await player.sees("Turn 20");
  return player;
}

test("three players join by link, trade and raid, through a lost network and a killed server", async () => {
  const stock = { food: 200, wood: 50, stone: 20, gold: 12 };
  const { state } = scenario({
    rules: "standard",
    turn: 20,
    red: god("Ash", { at: east(3), units: { warrior: 9 }, stock }),
    blue: god("Corvath", { ai: "easy", at: east(4), units: { farmer: 4 }, stock }),
    green: god("Maruna", { ai: "easy", at: east(2), units: { farmer: 4 }, stock }),
  });
  const guest = newGuest();
  const table = seatAround(state, guest);
  const id = theatre.server.plantTable({ ...table, hall: { ...table.hall, kind: "hosted" } });
  const stocks = () => theatre.server.saved(id).sections.map(({ god }) => god.stock);

  const ash = await theatre.visit(`/game/${id}`, guest);
  await ash.click("Players");
  await ash.click("Links");
  await ash.click("Show: Invite link");
  const link = await ash.page.getByRole("textbox", { name: "Invite link" }).inputValue();
  await ash.press("Escape");
  const bo = await join(link, /^Corvath/, "Bo");
  const cy = await join(link, /^Maruna/, "Cy", PHONE);
  const allReach = (turn: number) => Promise.all([ash, bo, cy].map((player) => player.sees(`Turn ${turn}`)));

  await ash.click("Trade with Cy");
  await set(ash, "You give: Stone", 4);
  await set(ash, "You ask: Gold", 6);
  await ash.click("Make the offer");
  await cy.sees("Ash offers 4 stone, for 6 gold.");
  await cy.click("Accept");
  await cy.endTurn();

  // The turn closes while Cy has no network.
  await cy.page.context().setOffline(true);
  await lostLink(cy).waitFor();
  await ash.endTurn();
  await bo.endTurn();
  await ash.sees("You gave Cy 4 stone, and got 6 gold.");
  await cy.page.context().setOffline(false);
  await cy.sees("You gave Ash 6 gold, and got 4 stone.");
  expect(stocks().map(({ gold }) => gold)).toEqual([18, 12, 6]);

  await ash.press("ArrowRight");
  await ash.click("Raid");
  await ash.endTurn();
  await theatre.server.kill();
  await Promise.all([ash, bo, cy].map((player) => lostLink(player).waitFor()));
  await theatre.server.restart();
  await Promise.all([ash, bo, cy].map((player) => lostLink(player).waitFor({ state: "hidden" })));

  await bo.endTurn();
  await cy.endTurn();
  for (const [player, verdict] of [
    [ash, /Your raiders beat the people of Bo/],
    [bo, /The raiders of Ash beat your people/],
  ]) {
    await player.dialog("Ash raids Bo").getByText(verdict).waitFor();
    await player.takeDefaults();
  }
  await allReach(22);
  expect(stocks()[0].gold).toBeGreaterThan(18);
  for (const player of [ash, bo, cy]) await player.endTurn();
  await allReach(23);
}, 180_000);
