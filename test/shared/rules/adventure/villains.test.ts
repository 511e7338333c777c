import { expect, test } from "vitest";
import { VILLAINS } from "../../../../shared/content/fabula/villains.ts";
import { distance } from "../../../../shared/kernel/hex.ts";
import { automaticChoice } from "../../../../shared/resolvers/fabula/automatic.ts";
import { terrainAt } from "../../../../shared/world/terrain.ts";
import { east, lairAt, nemesis, scenario, scenarioWhere } from "../../../support/scenario.ts";

const plenty = { food: 400, wood: 100 };
const army = { hero: "hadra", life: 9, units: { warrior: 6 }, stock: plenty };
const haunted = (fields = {}, red = army, clock = 0) => ({
  red,
  blue: { stock: plenty },
  nemeses: [nemesis(fields)],
  sites: [lairAt(east(1), nemesis(fields), clock)],
});
const beaten = (spec) => scenarioWhere(spec, ({ red }) => red.brave().result.winner === "heroes");
const stateOf = (game) => game.state.world.nemeses[0];
const villainIn = (game) => game.state.sections[0].secrets.conflict.combatants.find(({ role }) => role === "villain");

test("a Villain arrives on its turn, 3 or 4 hexes from home, known to its victim alone", () => {
  const game = scenario({ fog: true, turn: 5, nemeses: [nemesis({ returns: 7 })] });
  expect(game.endTurn().land.sites).toEqual([]);
  const [lair] = game.endTurn().red.view.atlas.sites;
  expect([3, 4]).toContain(distance(lair.hex, east(0)));
  expect(game.red.events("villainAppeared")).toMatchObject([{ hex: lair.hex, villain: "orrach", isBack: false }]);
  expect(JSON.stringify(game.blue.view)).not.toContain("orrach");
  expect(JSON.stringify(game.red.view)).not.toContain("ultima");
  expect(game.endTurn().red.view.atlas.sites[0].peril.clock).toBe(1);
});

const TOLLS = {
  blightFood: { lost: { food: 10 } },
  stealGold: { lost: { gold: 3 } },
  burnWood: { lost: { wood: 5 } },
  takeStone: { lost: { stone: 2 } },
  sapPower: { power: 1 },
  spoilHex: { spoiled: true },
};

test.each(Object.keys(VILLAINS))("%s's scheme does its harm when its clock fills, and begins again", (villain) => {
  const { size, harm } = VILLAINS[villain].scheme;
  const game = scenario(haunted({ villain }, { stock: { food: 43, wood: 21, gold: 9, stone: 8 } }, size - 1)).endTurn();
  const [event] = game.red.events("scheme");
  const { lost = {}, power = 0, spoiled = false } = TOLLS[harm];
  expect([event.lost, event.spoiled, game.red.me.power]).toEqual([lost, spoiled, 3 - power]);
  for (const [good, had] of Object.entries({ food: 40, wood: 20, gold: 9, stone: 8 })) {
    expect(game.red.stock[good]).toBe(had - (lost[good] ?? 0));
  }
  expect(terrainAt(game.red.view.atlas.terrain, event.hex)).toBe(spoiled ? "desert" : "plains");
  expect(game.land.sites[0].peril.clock).toBe(0);
});

test("packing the stock into bags hides none of it from a scheme", () => {
  const game = scenario(haunted({ villain: "dolmen" }, { stock: { ...plenty, stone: 20 } }, 5));
  game.red.do("load", { party: 1, pack: { stone: 18 } });
  expect([game.endTurn().red.stock.stone, game.red.party().pack]).toEqual([undefined, { stone: 15 }]);
});

test("a beaten Villain gives two levels, escapes, and is back ten turns later with the points it had left", () => {
  const game = beaten(haunted());
  const { points } = villainIn(game);
  expect(points).toBeLessThan(5);
  expect(game.red.result).toMatchObject({ villain: "escaped", levels: 2 });
  expect([game.endTurn(9).land.sites, game.red.sheet.skills.length]).toEqual([[], 7]);
  expect([game.endTurn().board.turn, game.red.events("villainAppeared")]).toMatchObject([11, [{ isBack: true }]]);
  expect(stateOf(game)).toMatchObject({ stage: "minor", ultima: points, meetings: 1 });
  expect(game.red.refusal("bond", { with: "orrach", feeling: "hatred" })).toBe(null);
});

test("a Villain fights with the points it kept, and keeps its lair if it wins", () => {
  const spec = haunted({ stage: "supreme", ultima: 2 }, { units: { tribesman: 1 } });
  const game = scenarioWhere(spec, ({ red }) => red.brave().result.winner === "foes");
  const { points } = villainIn(game);
  expect([1, 2]).toContain(points);
  expect([stateOf(game.endTurn()), game.land.sites]).toMatchObject([{ ultima: points, meetings: 0 }, [{ id: 0 }]]);
});

test.each([
  [0, { stage: "minor", ultima: 0 }],
  [1, { stage: "major", ultima: 10 }],
])("to a god of age %i, a spent Villain returns as %j", (age, expected) => {
  const game = scenario({ red: { age }, nemeses: [nemesis({ meetings: 1, ultima: 0, returns: 2 })] }).endTurn();
  expect([stateOf(game), game.land.sites[0].peril.stage]).toMatchObject([expected, expected.stage]);
});

test.each([
  ["defeat", "orrach"],
  ["clock", "vessa"],
])("a Villain with no points that loses by %s is destroyed for good", (how, villain) => {
  const approach = ({ own }) => ({
    kind: "act",
    actor: own.find(({ turnsLeft }) => turnsLeft)?.id ?? "",
    move: "objective:0:0",
    targets: [],
  });
  const game = scenarioWhere(haunted({ villain, ultima: 0, meetings: 1 }), ({ red }) => {
    red.do("enter", { party: 1, site: 0 });
    while (!red.result) {
      const choice = approach(red.view.conflict);
      const isOpen = choice.actor && !red.refusal("conflict", { choice });
      red.do("conflict", { choice: isOpen ? choice : automaticChoice(red.view.conflict) });
    }
    return red.result.winner === "heroes" && red.result.how === how;
  });
  expect(game.red.result.villain).toBe("destroyed");
  expect([game.endTurn(11).land.sites, stateOf(game).returns]).toEqual([[], null]);
});

test("from the third meeting, a Villain with no points ascends in the fight", () => {
  const game = beaten(haunted({ ultima: 0, meetings: 2 }));
  const { points, name } = villainIn(game);
  expect([name, game.red.result.villain]).toEqual(["Orrach, Barrow King", "escaped"]);
  expect(stateOf(game.endTurn())).toMatchObject({ stage: "major", ultima: points, returns: 11 });
});

test("a Sacrifice destroys a Villain whatever its points, and an heir arises three turns later", () => {
  const game = scenarioWhere(haunted({}, { ...army, units: { tribesman: 1 }, sheet: { hp: 1 } }), ({ red }) => {
    red.do("enter", { party: 1, site: 0 });
    while (!red.result && red.view.conflict.prompt.kind !== "fall") {
      red.do("conflict", { choice: automaticChoice(red.view.conflict) });
    }
    return !red.result;
  });
  const { red } = game;
  expect(red.do("conflict", { choice: { kind: "sacrifice" } }).result).toMatchObject({
    villain: "destroyed",
    levels: 0,
  });
  expect([red.result.rewards, red.result.fallen.fate]).toEqual([[{ goods: { food: 12 } }], "sacrificed"]);
  game.endTurn(2);
  expect([red.me.hero, red.me.question, game.board.standings[0].hero]).toEqual([null, null, null]);
  expect([red.refusal("tent"), red.refusal("escort", { party: 1 })]).toEqual(["noHero", "noHero"]);
  expect(game.endTurn().red.me.question).toEqual({ kind: "heir" });
  expect([red.me.sacrificed.length, red.refusal("answer", { choice: army.hero })]).toEqual([1, "notAnAnswer"]);
  expect(red.answer("wick").me.hero).toMatchObject({ party: 1, sheet: { name: expect.stringContaining("Wick") } });
});

test("a god feels their Villain go when a rival drives it off out of their sight", () => {
  const spec = { ...haunted({}, {}), fog: true, blue: { ...army, at: east(6) }, sites: [lairAt(east(5), nemesis())] };
  const game = scenarioWhere(spec, ({ blue }) => blue.brave().result.isCleared);
  expect(game.red.view.atlas.sites).toHaveLength(1);
  expect(game.endTurn().red.view.atlas.sites).toEqual([]);
});

test("a Villain leaves the map with the god it haunts", () => {
  const game = scenario({ ...haunted(), green: {} });
  game.red.do("resign");
  expect([game.endTurn().land.sites, stateOf(game).returns]).toEqual([[], null]);
});
