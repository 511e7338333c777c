import { expect, test } from "vitest";
import { automaticChoice } from "../../shared/resolvers/fabula/automatic.ts";
import { east, lairAt, nemesis, scenario } from "../support/scenario.ts";
import { newGuest } from "../support/server.ts";
import { after } from "./games.ts";
import { loggedIds, sitDown, useServer } from "./setup.ts";
import { openTab } from "./tab.ts";

const server = useServer({ flags: ["--rate-scale", "100"] });

const ENTER = { type: "enter", party: 1, site: 0 };
const AUTO = { type: "answer", choice: "auto" };
const ILLEGAL = { type: "conflict", choice: { kind: "act", actor: "villain", move: "guard", targets: [] } };
const nextChoice = (tab) => ({ type: "conflict", choice: automaticChoice(tab.view().conflict) });

const { state: start } = scenario({
  red: { hero: "hadra", units: { tribesman: 4 } },
  blue: { ai: "easy" },
  nemeses: [nemesis()],
  sites: [lairAt(east(1), nemesis())],
});

test("a conflict survives kill -9 at a prompt, and ends as it would have", async () => {
  const seat = await sitDown(server, start);
  let { tab } = seat;
  await tab.send(ENTER);
  for (let kills = 0; kills < 2; kills++) {
    expect(await tab.send(nextChoice(tab))).toMatchObject({ ok: true });
    const before = tab.view();
    expect(before.conflict.prompt).not.toBe(null);
    await server.restart();
    tab = await openTab(server, seat.guest, seat.id);
    expect(tab.view()).toEqual(before);
  }
  await tab.send(AUTO);
  expect(server.saved(seat.id).sections[0]).toEqual(after(after(start, 0, ENTER), 0, AUTO).sections[0]);
});

test("an illegal action gets its reason and costs nothing", async () => {
  const { id, tab } = await sitDown(server, start);
  await tab.send(ENTER);
  const before = [tab.view(), server.saved(id), loggedIds(server, id)];
  const sacrifice = { type: "conflict", choice: { kind: "sacrifice" } };
  expect(await tab.send(sacrifice)).toMatchObject({ ok: false, message: "Choose an action." });
  expect(await tab.send(ILLEGAL)).toMatchObject({ ok: false, code: "because" });
  expect([tab.view(), server.saved(id), loggedIds(server, id)]).toEqual(before);
});

/** Every byte sent through a first view, a refusal, an action and a return. */
async function framesOf(game) {
  const guest = newGuest();
  const id = server.plant(game, guest);
  const frames: string[] = [];
  const open = () => openTab(server, guest, id, (frame) => frames.push(frame.toString("latin1")));
  const tab = await open();
  await tab.send(ILLEGAL, { id: "illegal" });
  expect(await tab.send(nextChoice(tab), { id: "legal" })).toMatchObject({ ok: true });
  await open();
  return frames;
}

test("no byte sent holds an unstudied stat", async () => {
  const game = after(start, 0, ENTER);
  const other = structuredClone(game);
  const villain = other.sections[0].secrets.conflict.combatants.find(({ role }) => role === "villain");
  const hidden = {
    hp: 7331,
    maxHp: 7331,
    mp: 7332,
    maxMp: 7332,
    points: 7333,
    level: 7334,
    rank: "elite",
    species: "demon",
  };
  Object.assign(villain, hidden, { affinities: { ...villain.affinities, air: "immune" } });
  other.world.nemeses[0].ultima = 7333;
  const frames = await framesOf(game);
  expect(frames.join()).toContain("Orrach the Unburied");
  expect(await framesOf(other)).toEqual(frames);
});
