import { expect, test } from "vitest";
import { automaticChoice } from "../../shared/resolvers/duel/automatic.ts";
import { PHONE, useTheatre } from "../support/player.ts";
import { east, ordealAt, scenario, scenarioWhere } from "../support/scenario.ts";

const theatre = useTheatre();

const world = (red, more = {}) => ({
  rules: "standard",
  ordealsOff: [],
  blue: { ai: "easy" },
  ...more,
  red: { hero: "hadra", stock: { food: 50, wood: 20 }, ...red },
});

const unplayed = (spec, suits) => scenario({ ...spec, secret: scenarioWhere(spec, suits).state.world.secret });

test("a hero answers a challenger on the map, fights move by move through a reload, and takes the reward", async () => {
  const spec = world({ power: 0 }, { sites: [ordealAt(east(1), "duel", "logBridge")] });
  const winsByDefaults = ({ red }) => {
    if (red.do("enter", { party: 1, site: 0 }).view.ordeal.prompt?.kind !== "act") return false;
    while (!red.me.ordeal.result) red.do("ordeal", { choice: automaticChoice(red.view.ordeal) });
    return red.me.ordeal.result.hasWon && red.view.ordeal.choices > 2;
  };
  const player = await theatre.resume(unplayed(spec, winsByDefaults));
  await player.open("Movement");
  await player.click(/^The Log Across the Stream/);
  await player.sees(/\d+% to win with Hadra/);
  await player.click("Duel");
  await player.sees(/Your first duel/);
  await player.page.getByRole("img", { name: /Orm Log-Keeper is at phase \d+/ }).waitFor();
  await player.button(/3 phases about \d+ damage.* \d+% to hit/).waitFor();
  await player.press("Enter");

  const telling = () => player.page.getByRole("log", { name: "The telling" }).innerText();
  const told = await telling();
  await player.page.reload();
  expect(await telling()).toBe(told);
  while (!(await player.page.getByText(/Orm climbs out of the water/).isVisible())) await player.press("Enter");
  await player.takeDefaults();
  expect([await player.stock("Food"), await player.stock("Wood")]).toEqual([56, 24]);
});

test("a bout of the games is auto-resolved, and pays its purse", async () => {
  const spec = world({ age: 2, village: { wonders: ["colosseum"] } });
  const game = unplayed(
    spec,
    ({ red }) => !red.do("games", { party: 1 }).me.ordeal.result && red.answer("auto").me.ordeal.result.hasWon,
  );
  game.red.do("games", { party: 1 });
  const player = await theatre.resume(game);
  await player.sees("The Morning Bout");
  await player.click("Auto-resolve");
  await player.click("Take the reward");
  expect(await player.stock("Gold")).toBe(3);
});

test("on a phone, a raid that champions settle is shown as the turn opens", async () => {
  const blue = { at: east(1), ai: "easy", age: 1, units: { farmer: 3 } };
  // The AI offers a champion when a stronger band is abroad near its home.
  const game = scenario(world({ units: { warrior: 6 }, age: 1, villages: [] }, { blue }));
  game.red
    .do("raid", { party: 1, target: { seat: 1, kind: "settlement", id: 200 } })
    .do("policy", { champion: "bold" });
  const player = await theatre.resume(game, PHONE);
  await player.endTurn(/raid/i);
  await player.sees(/Your raid on blue was settled by champions/);
  await player.page.getByRole("region", { name: /^Hadra/ }).waitFor();
});
