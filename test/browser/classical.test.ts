import { expect, test } from "vitest";
import { useTheatre } from "../support/player.ts";
import { east, order, scenario } from "../support/scenario.ts";

const theatre = useTheatre();

const RICH = { food: 400, wood: 90, stone: 45, metal: 10, gold: 9 };

const classical = (red = {}, world = {}) =>
  scenario({
    rules: "standard",
    turn: 25,
    blue: { ai: "normal", name: "Corvath" },
    ...world,
    red: { name: "Solenne", age: 2, life: 12, units: { tribesman: 10 }, stock: RICH, ...red },
  });

test("a god raises a wonder, wins the Classical Age, and plays on", async () => {
  const player = await theatre.resume(classical({ xp: 26, stock: { ...RICH, gold: 10 } }));
  await player.click("Buildings");
  await player.click("Build Wonder");
  await player.open("Work");
  for (let builder = 0; builder < 10; builder++) await player.click("More: Build Wonder");

  const finished = /A wonder is finished/;
  while (!(await player.dialog(finished).isVisible())) await player.endTurn(finished);
  await player.click(/^Hanging Gardens/);
  await player.dialog("Behold the Hanging Gardens").waitFor();
  await player.takeDefaults();
  await player.sees(/Solenne has begun the last days/);

  const lastDaysBegan = await player.turn();
  while (!(await player.dialog("Victory").isVisible())) await player.endTurn(/Victory/);
  await player.sees(`After ${lastDaysBegan + 2} turns, the world belongs to Solenne.`);

  await player.click("Play on");
  await player.endTurn();
  expect(await player.turn()).toBe(lastDaysBegan + 4);
});

test("the market, expansion and research are all within reach of a click", async () => {
  const player = await theatre.resume(
    classical({ village: { buildings: ["market"] }, orders: [order("gatherFood", 10)] }),
  );
  await player.click("Market");
  await player.click("Trade");
  expect(await player.stock("Wood")).toBe(90 - 7);
  expect(await player.stock("Gold")).toBeGreaterThanOrEqual(9 + 2);

  await player.press("ArrowRight");
  await player.click("Expand here");
  await player.open("Research");
  await player.click("Study Invention");
  await player.click("Roll research");
  await player.sees("Research: Invention");
  await player.endTurn();
  await player.sees("The settlement grew by a hex.");
});

test("settlers are split off, packed, marched and set to found a village", async () => {
  const player = await theatre.resume(classical({ policy: { steward: true } }));
  for (let step = 0; step < 3; step++) await player.press("ArrowRight");
  await player.click("Send some…");
  for (let more = 0; more < 4; more++) await player.click("More: Tribesmen");
  await player.click("Form the party");
  await player.click("Pack");
  await player.click("Pack for a new village");
  await player.click("Pack these");
  await player.endTurn();
  await player.endTurn();

  await player.press("ArrowRight");
  await player.press("ArrowLeft");
  await player.click("Build Village");
  await player.click("Buildings");
  await player.sees("Under way");
});

test("a raid is declared with its odds, and both the battle and the loot are shown", async () => {
  const blue = {
    ai: "normal",
    name: "Corvath",
    age: 1,
    at: east(4),
    units: { farmer: 1 },
    // With Power, Corvath would raise a Ward.
    power: 0,
    stock: { food: 9, stone: 1, gold: 8 },
  };
  const player = await theatre.resume(
    classical({ units: { warrior: 9 }, at: east(3), village: { hexes: [east(0)] }, parties: [] }, { blue }),
  );
  await player.press("ArrowRight");
  await player.sees(/to win/);
  await player.click("Raid");
  await player.endTurn(/raids/);
  await player
    .dialog("Solenne raids Corvath")
    .getByText(/Your raiders beat the people of Corvath, and took .*gold/)
    .waitFor();
});

test("an offer is made to a neighbour, who takes a gift", async () => {
  const blue = { ai: "normal", name: "Corvath", age: 1, at: east(4) };
  const player = await theatre.resume(
    classical({ parties: [{ at: east(3), units: { tribesman: 1 }, pack: { food: 20 } }] }, { blue }),
  );
  await player.click("Trade with Corvath");
  await player.page.getByRole("spinbutton", { name: "You give: Food" }).fill("6");
  await player.click("Make the offer");
  await player.endTurn();
  await player.sees("You gave Corvath 6 food.");
});

test("a lair is fought blow by blow, and the fight survives a reload", async () => {
  const sites = [{ kind: "encounter", encounter: "bearCave", hex: east(1) }];
  const player = await theatre.resume(classical({ units: { champion: 6 }, power: 0 }, { sites }));
  await player.open("Movement");
  await player.click(/^Bear Cave/);
  await player.click("Attack");
  await player.button("Fight on").waitFor();
  await player.page.reload();
  await player.click("Auto-resolve");
  await player
    .dialog("Bear Cave")
    .getByText(/came away with 10 food and 3 stone/)
    .waitFor();
});
