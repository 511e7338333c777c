import { describe, expect, test } from "vitest";
import { PRESETS } from "../../../../shared/content/fabula/presets.ts";
import { RITES } from "../../../../shared/content/rites.ts";
import { ritualPrice } from "../../../../shared/rules/hero/rituals.ts";
import { poolFor } from "../../../../shared/rules/tribe/pools.ts";
import { terrainAt } from "../../../../shared/world/terrain.ts";
import { east, scenario, scenarioWhere } from "../../../support/scenario.ts";

const skills = [...PRESETS.ennu.skills, "elderRites", "beastRites", "weatherRites", "voidRites", "soulRites"];
const stock = { food: 40, wood: 20, stone: 20 };
const red = {
  hero: "ennu",
  sheet: { skills, mp: 80 },
  village: {},
  stock,
  parties: [{ at: east(2), units: { tribesman: 2 }, pack: stock }],
};
const world = { rules: "standard", fog: true, ground: "hills", red, blue: { at: east(3), stock } };
const AIMS = { farSight: east(9), ward: east(0), veil: east(2) };
const cast = (rite, by, more = {}) => ({ rite, by, hex: AIMS[rite] ?? east(-2), ...more });

const blesses = (roll, stars, turns) => (game) => {
  const usual = poolFor(scenario(world).red.view, roll).free;
  for (let turn = 0; turn <= turns; turn++) {
    expect(poolFor(game.red.view, roll).free - usual).toBe(turn < turns ? stars : 0);
    game.endTurn();
  }
};
const reshapes = (into) => (game) => {
  expect(terrainAt(game.land.terrain, east(-2))).toBe("hills");
  expect(terrainAt(game.endTurn().red.view.atlas.terrain, east(-2))).toBe(into);
};
const raidOn = (game, target) => game.blue.do("raid", { party: 1, target: { seat: 0, ...target } });

const EFFECTS = {
  farSight({ red: god }) {
    expect([13, 14].map((steps) => terrainAt(god.view.atlas.terrain, east(steps)) === "hills")).toEqual([true, false]);
    expect(god.view.canUndo).toBe(false);
  },
  blessHarvest: blesses("gatherFood", 1, 2),
  partWaters: blesses("ford", 2, 1),
  shortenRoad: blesses("move", 2, 1),
  singingStones: blesses("build", 2, 1),
  wakingDream: blesses("research", 2, 2),
  veil(game) {
    raidOn(game, { kind: "party", id: 2 });
    expect(game.endTurn().blue.events("raidMissed")).toHaveLength(1);
    for (const isSeen of [false, false, false, true]) {
      expect(game.blue.view.atlas.parties.some(({ id }) => id === 2)).toBe(isSeen);
      game.endTurn();
    }
  },
  ward(game) {
    game.blue.walkTo(east(1));
    raidOn(game, { kind: "settlement", id: 200 });
    expect(game.endTurn().blue.events("raidMissed")).toHaveLength(1);
    expect(() => raidOn(game.endTurn(), { kind: "settlement", id: 200 })).toThrow("targetSafe");
    expect(raidOn(game.endTurn(), { kind: "settlement", id: 200 }).party().raid).not.toBe(null);
  },
  callHerd: (game) => expect(game.endTurn().red.view.atlas.sites).toMatchObject([{ hex: east(-2), kind: "herd" }]),
  greening: reshapes("plains"),
  wildwood: reshapes("forest"),
  upthrust: reshapes("mountains"),
};

const ritual = (rite, success, more = {}) =>
  scenarioWhere(world, (game) => game.red.do("rite", cast(rite, "hero", more)).events("ritual")[0].success === success);

describe.each(Object.keys(RITES))("%s", (rite) => {
  const spec = { ...world, roads: [east(1), east(2), east(3)] };

  test("as a miracle costs Power, takes effect, and rests", () => {
    const game = scenario(spec);
    expect(game.red.do("rite", cast(rite, "god")).me.power).toBe(3 - RITES[rite].power);
    expect(game.red.refusal("rite", cast(rite, "hero"))).toBe("riteResting");
    EFFECTS[rite](game);
  });

  test("as a ritual costs MP and takes effect", () => {
    const game = scenario({ ...spec, secret: ritual(rite, true).state.world.secret });
    game.red.do("rite", cast(rite, "hero"));
    expect([game.red.sheet.mp, game.red.me.power]).toEqual([80 - ritualPrice(RITES[rite]).mp, 3]);
    EFFECTS[rite](game);
  });

  test("as a failed ritual lashes back and does nothing else", () => {
    const { me, sheet, view } = ritual(rite, false).red;
    const { status, loses } = RITES[rite].backlash;
    expect([sheet.statuses, me.blessings, me.thisTurn.workings, view.canUndo]).toEqual([[status], [], [], false]);
    for (const [good, had] of Object.entries(stock)) expect(me.stock[good]).toBe(had - (loses[good] ?? 0));
  });

  test("is no miracle under the original rules, but is still a ritual", () => {
    const god = scenario({ ...world, rules: "original" }).red;
    expect(["god", "hero"].map((by) => god.refusal("rite", cast(rite, by)))).toEqual(["noMiracles", null]);
  });
});

test("a failed ritual cannot be tried again that turn, but Power set aside saves it", () => {
  const spec = { ...world, secret: ritual("ward", false).state.world.secret };
  expect(scenario(spec).red.do("rite", cast("ward", "hero")).refusal("rite", cast("veil", "hero"))).toBe("oneRitual");
  const saved = scenario(spec).red.do("rite", cast("ward", "hero", { power: 3 }));
  expect([saved.events("ritual")[0].success, saved.me.power < 3]).toEqual([true, true]);
});

test("a rite can be worked again after five turns", () => {
  const game = scenario(world);
  game.red.do("rite", cast("partWaters", "god"));
  expect(game.endTurn(4).red.refusal("rite", cast("partWaters", "god"))).toBe("riteResting");
  expect(game.endTurn().red.refusal("rite", cast("partWaters", "god"))).toBe(null);
});

test.each([
  ["tooFar", cast("greening", "god", { hex: east(-4) }), {}],
  ["needs", { rite: "greening", by: "god" }, {}],
  ["notYourLand", cast("ward", "god", { hex: east(1) }), {}],
  ["noPower", cast("upthrust", "god"), { red: { power: 2 } }],
  ["noHero", cast("farSight", "hero"), { red: {} }],
  ["because", cast("greening", "hero"), { red: { hero: "ennu" } }],
  ["hexTaken", cast("greening", "god", { hex: east(2) }), { blue: { at: east(3), village: {} } }],
  ["wrongGround", cast("greening", "god"), { terrain: { river: [east(-2)] } }],
])("a rite is refused with %s", (code, command, spec) => {
  expect(scenario({ ...world, ...spec }).red.refusal("rite", command)).toBe(code);
});

test("of two gods who reshape one hex, priority has it and the other is refunded", () => {
  const game = scenario(world);
  game.blue.do("rite", cast("wildwood", "god", { hex: east(2) }));
  game.red.do("rite", cast("greening", "god", { hex: east(2) }));
  expect(terrainAt(game.endTurn().land.terrain, east(2))).toBe("plains");
  expect([game.red.me.power, game.blue.me.power]).toEqual([1, 3]);
  expect(game.blue.refusal("rite", cast("wildwood", "god", { hex: east(2) }))).toBe(null);
});
