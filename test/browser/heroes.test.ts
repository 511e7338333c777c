import { expect, test } from "vitest";
import { VILLAIN_AWAY_TURNS } from "../../shared/content/adventure.ts";
import { PHONE, useTheatre } from "../support/player.ts";
import { east, lairAt, nemesis, order, scenario, scenarioWhere } from "../support/scenario.ts";

const theatre = useTheatre();

const HERO = "Ysolde Ashbow";

const quest = (red = {}, world = {}) => ({
  rules: "standard",
  blue: { ai: "easy" },
  sites: [{ kind: "peril", peril: { kind: "conflict", encounter: "greenDen" }, hex: east(2) }],
  ...world,
  red: { hero: "ysolde", life: 12, units: { warrior: 10 }, stock: { food: 50, wood: 20 }, ...red },
});

/** Plays what the test below will click, and says whether the dice suit its story. */
function suitsTheStory({ red }) {
  const act = (actor, move, targets = [], more = {}) => {
    const choice = { kind: "act", actor, move, targets, ...more };
    return !red.refusal("conflict", { choice }) && red.do("conflict", { choice });
  };
  const prompt = () => red.view.conflict.prompt?.kind;
  red.walkTo(east(2)).do("enter", { party: 1, site: 0 });
  return (
    act("hero", "study", ["foe1"]) &&
    red.view.conflict.seen.find(({ id }) => id === "foe1").study >= 13 &&
    act("warband", "guard") &&
    act("hero", "shard", ["foe1"], { option: "fire" }) &&
    act("warband", "guard") &&
    act("hero", "main", ["foe2"]) &&
    prompt() === "roll"
  );
}

test("a hero walks to a site, Studies, strikes a weakness, invokes a Trait, wins and levels up", async () => {
  const { secret } = scenarioWhere(quest(), suitsTheStory).state.world;
  const player = await theatre.resume(scenario({ ...quest(), secret }));
  const act = async (who: string, ...buttons: (string | RegExp)[]) => {
    if (await player.can(`Act with ${who}`)) await player.click(`Act with ${who}`);
    for (const button of buttons) await player.click(button);
  };
  const confirm = () => player.click(/^Confirm:/);

  await player.open("Movement");
  await player.click(/^The Green Den/);
  await player.sees(/About \d+% to win, for Ysolde Ashbow and 10 people/);
  await player.click("March here");
  await player.click("Enter");
  await player.sees("Not yet studied");
  await player
    .dialog("The Green Den")
    .getByText(/^Something whimpers/)
    .first()
    .waitFor();

  await act(HERO, "Study", "Target Mossfang A", /^Confirm:/);
  await act("Ember Host", "Guard", /^Confirm:/);

  // The conflict is where it was after the server has been killed and the page reloaded.
  await theatre.server.restart();
  await player.page.reload();
  await player.sees("Round 2");

  await act(HERO, "Item", /^Elemental Shard/, "Fire", "Target Mossfang A");
  await player.page
    .getByRole("region", { name: "Forecast" })
    .getByText(/Fire: vulnerable/)
    .waitFor();
  await confirm();
  await act("Ember Host", "Guard", /^Confirm:/);

  await act(HERO, "Attack");
  if (await player.can("Target Mossfang B")) await player.click("Target Mossfang B");
  await confirm();
  await player.click(/^Invoke a Trait/);
  await player.sees(/invokes a Trait/);

  if (await player.can("Auto-resolve")) await player.click("Auto-resolve");
  await player.sees("Gained: 8 food, 1 dog and 60 coins; 1 level.");
  await player.click("Take the reward");
  await player.dialog(`${HERO} reaches level 6`).waitFor();
  await player.press("Enter");
  await player.sees("Level 6");
  expect(await player.stock("Food")).toBe(58);
});

test("a Villain arrives, is driven off, and is met again ten turns later", async () => {
  const nemeses = [{ villain: "orrach", haunts: 0, stage: "minor", ultima: 5, meetings: 0, returns: 2 }];
  const red = { units: { champion: 10 }, stock: { food: 900, wood: 90 }, policy: { steward: true } };
  const player = await theatre.resume(scenario(quest(red, { sites: [], nemeses })));
  await player.endTurn();
  await player.sees("Orrach the Unburied has come to your land");
  while (!(await player.dialog().isVisible())) {
    await player.click(/^The Barrow Tithe/);
    if (await player.can("Enter")) await player.click("Enter");
    else {
      await player.click("March here");
      if (await player.can("Enter")) await player.click("Enter");
      else await player.endTurn();
    }
  }
  await player.click("Auto-resolve");
  await player.sees("The Villain has escaped, and will be back.");
  await player.takeDefaults();
  await player.sees("Level 7");

  for (let turn = 0; turn < VILLAIN_AWAY_TURNS; turn++) await player.endTurn();
  await player.sees(/Orrach.* has returned/);
});

test("a phone shows the Villain's clock, and it leads to the lair", async () => {
  const world = { sites: [lairAt(east(3), nemesis(), 2)], nemeses: [nemesis()] };
  const player = await theatre.resume(scenario(quest({}, world)), PHONE);
  await player.click(/^The Barrow Tithe: 2 of/);
  await player.sees(/Level 1 Villain/);
});

test("a hero who goes alone is the one who marches, and can rejoin", async () => {
  const player = await theatre.resume(scenario(quest()));
  await player.click("Your hero");
  await player.click("Go alone");
  await player.click(/^The Green Den/);
  await player.page.locator(".march").getByText(HERO).waitFor();
  await player.click("Your hero");
  await player.click("Join the camp");
  await player.sees("Travels with the camp.");
});

test("the shop, a Bond, a project and an aimed miracle are all within reach", async () => {
  const red = { hero: "pell", sheet: { coins: 900 }, orders: [order("gatherFood", 10, "warrior")] };
  const player = await theatre.resume(scenario(quest(red, { sites: [] })));
  await player.click("Your hero");
  await player.click("Gear");
  await player.click("Buy Staff");
  await player.sees("800 coins");
  await player.click("Bonds");
  await player.click("Feel loyalty for The people");
  await player.sees("Strength 1: loyalty");
  await player.click("Projects");
  await player.click("Begin Blasting Jar");
  await player.click("Rites");
  await player.click("Miracle of Wildwood");
  await player.press("ArrowRight");
  await player.press("Enter");
  await player.endTurn();

  await player.sees("The land answered to Wildwood.");
  await player.sees(/The hero finished the Blasting Jar/);
  expect([await player.stock("Stone"), await player.stock("Power")]).toEqual([12, 1]);
});

test("a hero is built by the book, and a wrong one is told why", async () => {
  const player = await theatre.visit("/new");
  await player.button("Build your own").click();
  await player.sees("Give the hero a name.");
  for (const [field, text] of Object.entries({
    "Hero's name": "Tam",
    Identity: "Scout",
    Theme: "Duty",
    Origin: "Fen",
  })) {
    await player.page.getByLabel(field).fill(text);
  }
  await player.page.getByRole("spinbutton", { name: "Drilled" }).fill("3");
  await player.sees("Choose 5 levels of skills, not 3.");
  await player.button("Wayfarer").click();
  await player.page.getByRole("spinbutton", { name: "Forager" }).fill("2");
  await player.button("More: Dagger").click();
  await player.button("Take this hero").click();
  await player.button("Start game").click();

  await player.click("Your hero");
  await player.dialog("Tam").getByText("Level 5 · Weaponmaster 3 · Wayfarer 2").waitFor();
});
