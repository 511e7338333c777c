import { expect, test } from "vitest";
import { openTab } from "../server/tab.ts";
import { army, foe, peril, seatWithGm } from "../support/designs.ts";
import { PHONE, useTheatre } from "../support/player.ts";
import { east, scenario } from "../support/scenario.ts";
import { newGuest } from "../support/server.ts";

const theatre = useTheatre();

test.each([
  ["a desk", {}],
  ["a phone", PHONE],
])("on %s, a god hears the GM, rolls, asks, and faces what the GM placed", async (_, screen) => {
  const game = scenario({
    gm: true,
    red: { name: "Ash", hero: "pell", sheet: { fabula: 2 }, units: { tribesman: 5 } },
    blue: { ai: "normal" },
  });
  const [teller, guest] = [newGuest(), newGuest()];
  const id = theatre.server.plantTable(seatWithGm(game.state, teller, guest));
  const socket = await openTab(theatre.server, teller, id);
  const gm = async (type, fields) => expect(await socket.order("gm", { type, ...fields })).toMatchObject({ ok: true });
  const ash = await theatre.visit(`/game/${id}`, guest, screen);
  await ash.settle();

  await gm("narrate", { to: "all", text: "The rain stops all at once. <b>Something</b> is breathing in the barley." });
  await gm("narrate", { to: [0], text: "Turn back, little god.", speaker: { name: "Orrach", icon: "crowned-skull" } });
  await gm("give", { seat: 0, gift: { goods: { food: 5, wood: -2 } }, reason: "The river provides." });
  await gm("setTitle", { seat: 0, title: "the Unafraid" });
  for (const words of ["<b>Something</b>", "Turn back", "You are given 5 food. You lose 2 wood.", "Ash, the Unafraid"])
    await ash.sees(words);
  await ash.click("So be it");

  await gm("askRoll", {
    of: [0],
    reason: "Hold the rope bridge",
    test: { kind: "check", attributes: ["might", "willpower"], needed: 18 },
  });
  await ash.sees("to succeed.");
  await ash.click("Roll");
  await ash.click(/^Spend \d Power to succeed/);
  await ash.sees("Success.");
  await ash.click("So be it");

  await ash.click("Ask the GM");
  await ash.click("Alter the story");
  await ash.page.getByLabel("Your request").fill("The ferryman owes me.");
  await ash.click("Spend 1 Fabula Point");
  await ash.sees("1 request with the GM");
  await gm("answerPlea", { seat: 0, id: 2, isGranted: false, text: "He drowned last spring." });
  await ash.sees("Your Fabula Point is returned.");
  await ash.click("So be it");

  await gm("spawn", { what: army({ name: "The Ashen Host" }), hex: east(-1) });
  await ash.click("Show");
  await ash.sees("who serve no god");
  await gm("spawn", {
    what: peril({ foes: [{ ...foe("orrach"), kind: "villain" }, foe("mossfang", { count: 2 })] }),
    hex: east(1),
  });
  await ash.click("Show");
  await ash.sees("The Chandlery · Level 1 Villain");
  await ash.click("Enter");
  await gm("narrate", { to: "all", text: "The candles gutter." });
  await ash.dialog("From the GM").getByText("The candles gutter.").waitFor();
  await ash.press("Enter");
  expect(await ash.dialog("From the GM").isVisible()).toBe(false);
  await ash.sees("Mossfang B");
});
