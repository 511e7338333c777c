import { expect, test } from "vitest";
import { PHONE, useTheatre } from "../support/player.ts";
import { east, scenario } from "../support/scenario.ts";
import { newGuest } from "../support/server.ts";

const theatre = useTheatre();

const god = (name: string, fields = {}) => ({ name, age: 2, life: 12, policy: { steward: true }, ...fields });
const set = (player, name: string, amount: number) =>
  player.page.getByRole("spinbutton", { name, exact: true }).fill(`${amount}`);

test("two gods trade, haggle, keep a truce for its term, and then fight", async () => {
  const guests = [newGuest(), newGuest()];
  const { state } = scenario({
    rules: "standard",
    turn: 20,
    red: god("Solenne", { at: east(3), units: { warrior: 9 }, stock: { food: 200, wood: 50, stone: 20 } }),
    blue: god("Corvath", { at: east(4), units: { farmer: 4 }, stock: { food: 90, wood: 50, gold: 12 } }),
  });
  const id = theatre.server.plant(state, ...guests);
  const red = await theatre.visit(`/game/${id}`, guests[0]);
  const blue = await theatre.visit(`/game/${id}`, guests[1], PHONE);
  const reaches = (turn: number) =>
    Promise.all([red, blue].map((player) => player.sees(`What befell in turn ${turn - 1}`)));

  await red.click("Trade with Corvath");
  await set(red, "You give: Stone", 4);
  await set(red, "You ask: Gold", 6);
  await red.click("Make the offer");
  await red.sees("No answer yet.");
  await red.endTurn();

  await blue.sees("Solenne offers 4 stone, for 6 gold.");
  await blue.click("Counter");
  await set(blue, "You give: Gold", 4);
  await set(blue, "Turns of truce", 1);
  await blue.click("Make the offer");

  // Solenne has ended the turn, and can still answer.
  await red.sees("Corvath offers 4 gold and a truce of 1 turn, for 4 stone.");
  await red.click("Accept");
  await blue.sees("Accepted: it is settled when the turn closes.");
  await blue.open("Goals");
  await blue.page.getByRole("listitem").filter({ hasText: "Solenne" }).getByText("Turn ended").waitFor();
  await blue.endTurn();
  await reaches(21);
  await red.sees("You gave Corvath 4 stone, and got 4 gold.");
  await blue.sees("You gave Solenne 4 gold, and got 4 stone.");
  expect([await red.stock("Gold"), theatre.server.saved(id).sections[1].god.stock.gold]).toEqual([4, 8]);

  await red.sees("Truce: 1 turn left");
  await red.press("ArrowRight");
  await red.sees("Your truce with them holds through turn 21.");
  expect(await red.can("Raid")).toBe(false);
  await red.endTurn();
  await blue.endTurn();
  await reaches(22);
  await blue.sees("Your truce with Solenne has ended.");

  await blue.endTurn();
  await blue.open("Wonders");
  await blue.page.getByRole("combobox", { name: "Stance" }).selectOption("Flee when raided");
  await blue.settle();
  await red.press("ArrowRight");
  await red.sees("A raid now is a betrayal");
  await red.click("Raid");
  await red.endTurn(/raids/);
  expect(theatre.server.saved(id).sections[1].god.policy.stance).toBe("flee");
  for (const [player, verdict] of [
    [red, /Your raiders beat the people of Corvath, and took .*4 gold/],
    [blue, /The raiders of Solenne beat your people, and took .*4 gold/],
  ]) {
    await player.dialog("Solenne raids Corvath").getByText(verdict).waitFor();
    await player.takeDefaults();
    await player.sees("Solenne broke faith with Corvath");
    await player.click("Watch");
    await player.dialog("Solenne raids Corvath").getByText(verdict).waitFor();
  }
});

test("a caravan is sent from the parley with a distant god, and trades when it arrives", async () => {
  const player = await theatre.resume(
    scenario({
      rules: "standard",
      turn: 20,
      openMap: true,
      red: god("Solenne", { units: { tribesman: 6 }, stock: { food: 200, wood: 50, stone: 20 } }),
      blue: god("Corvath", { ai: "normal", at: east(5), stock: { food: 90, wood: 50 } }),
    }),
  );
  await player.click("Trade with Corvath");
  await player.sees("Too far for goods to pass");
  await player.click("Send a caravan");
  await set(player, "They carry: Stone", 12);
  expect(await player.can("Send them")).toBe(false);
  await set(player, "They carry: Stone", 5);
  await player.click("Send them");
  await player.sees(/Marching: \d hexes to go/);
  for (let turn = 0; turn < 3 && !(await player.can("Parley")); turn++) await player.endTurn();
  await player.click("Parley");
  await set(player, "You give: Stone", 5);
  await player.sees("A gift needs no answer.");
  await player.click("Make the offer");
  await player.endTurn();
  await player.sees("You gave Corvath 5 stone.");
});
