import { expect, test } from "vitest";
import { seatWithGm } from "../support/designs.ts";
import { PHONE, useTheatre } from "../support/player.ts";
import { east, ordealAt, scenario, scenarioWhere } from "../support/scenario.ts";
import { newGuest } from "../support/server.ts";
import { besideTrial } from "../support/trials.ts";

const theatre = useTheatre();
const SLOW = { timeout: 120_000 };

const FLOOD = besideTrial(
  "brownWater",
  {},
  { blue: { ai: "easy" }, sites: [ordealAt(east(2), "trial", "brownWater")] },
);

/** The raft falls short and Power mends it, and then the grandmother is carried. */
function suitsTheStory({ red }) {
  const choose = (choice) => red.do("ordeal", { choice }).view.ordeal;
  if (red.walkTo(east(2)).refusal("enter", { party: 1, site: 0 })) return false;
  red.do("enter", { party: 1, site: 0 });
  return (
    choose({ kind: "attempt", approach: 2, awakened: {} }).attempts[0].result === null &&
    choose({ kind: "intervene" }) &&
    choose({ kind: "attempt", approach: 1, awakened: {} }).ending === "cleared"
  );
}

test("on a phone, a hero walks to a trial, bends a roll after a reload, and wins", SLOW, async () => {
  const { secret } = scenarioWhere(FLOOD, suitsTheStory).state.world;
  const player = await theatre.resume(scenario({ ...FLOOD, secret }), PHONE);
  await player.open("Movement");
  await player.click(/^The Brown Water/);
  await player.sees(/\d+% to win with Ysolde Ashbow/);
  await player.click("March here");
  await player.click("Face it");
  await player.sees(/^Forty paces of river/);
  await player.click(/^Lash a raft/);
  await player.click(/^Attempt/);
  await player.page.reload();
  await player.sees(/^Short by \d/);
  await player.sees("A Hit: Physical is one die smaller. That approach is closed");
  await player.click(/Spend \d Power/);
  await player.click("Give up");
  await player.click("Keep trying");
  await player.click(/^Carry her and the jars/);
  await player.click(/^Attempt/);
  await player.sees("Ysolde Ashbow gains a keepsake: The Ferry Rope.");
  await player.takeDefaults();
  await player.click("Your hero");
  await player.click("Nature");
  await player.sees(/^Size 3, durability 2\/2/);
  const { god } = theatre.server.saved(player.page.url().split("/").at(-1)).sections[0];
  expect([god.deeds.encounters, god.ordeal]).toEqual([1, null]);
});

test("a player recasts the hero, makes a quest's offering and sets a character goal", SLOW, async () => {
  const quests = [
    { id: 1, of: { kind: "story", story: "foxWedding" }, state: "offered", due: 3, mark: 0, verdict: null },
  ];
  const player = await theatre.resume(scenario({ ...FLOOD, red: { ...FLOOD.red, quests } }));
  await player.click(/^Quest: The Fox's Wedding/);
  await player.click("Nature");
  await player.click("Choose your own");
  await player.page.getByRole("spinbutton", { name: "Trailcraft" }).fill("2");
  await player.page.getByRole("spinbutton", { name: "Singing" }).fill("2");
  await player.click("Keep these");
  await player.click("Quests");
  await player.click("Make the offering: The Fox's Wedding");
  await player.sees(/^Quest done: The Fox's Wedding/);
  await player.click("Special Arts");
  await player.click("Choose: Master Rising Song");
  await player.sees("Win 2 encounters.");
  expect(await player.stock("Food")).toBe(14);
});

test("a GM writes a trial, calls a god to it and rules on it, and gives a quest", SLOW, async () => {
  const { state } = scenario({ ...FLOOD, gm: true, sites: [], red: { name: "Ash", hero: "pell" } });
  const guests = [newGuest(), newGuest()];
  const id = theatre.server.plantTable(seatWithGm(state, ...guests));
  const [gm, ash] = await Promise.all(guests.map((guest) => theatre.visit(`/game/${id}`, guest)));
  const fill = (name, text) => gm.page.getByLabel(name, { exact: true }).fill(text);
  await gm.page.locator("[data-painted]").waitFor();
  await gm.click(/^Compose/);
  await gm.click("Trial");
  await fill("Name", "The Sleeping Giant");
  await fill("What they face", "He lies across the pass.");
  await gm.sees(/The party wins \d+%/);
  await gm.click("Use this encounter");
  for (const key of ["ArrowRight", "ArrowRight", "ArrowRight"]) await gm.press(key);
  await gm.click("Place it on the chosen hex");
  await gm.click("Call Ash");
  await gm.click("Harder");
  await ash.sees("He lies across the pass.");
  await ash.sees("Challenge Values +1");
  await gm.click("Rule it won");
  await ash.sees("The GM rules that it is won.");
  await gm.click("Back to the table");

  await gm.open("Story");
  await gm.click("Quest");
  await fill("Quest's name", "Wake him");
  await gm.click("Give the quest");
  await gm.click("Rule it done");
  expect(theatre.server.saved(id).sections[0].god.quests).toMatchObject([{ state: "open", verdict: "done" }]);
});

test("a custom game with trials turned off has none, and its hero no Nature or quests", SLOW, async () => {
  const player = await theatre.visit("/new");
  await player.button("Small").click();
  await player.page.getByLabel(/^Trials/).uncheck();
  await player.page.getByLabel("Seed").fill("no trials");
  await player.button("Start game").click();
  await player.sees("Turn 1");
  const { sites } = theatre.server.saved(player.page.url().split("/").at(-1)).world.land;
  expect(new Set(sites.flatMap(({ ordeal }) => ordeal?.kind ?? []))).toEqual(new Set(["duel"]));
  await player.takeDefaults();
  await player.click("Your hero");
  await player.button("Gear").waitFor();
  expect([await player.can("Nature"), await player.can("Quests")]).toEqual([false, false]);
});
