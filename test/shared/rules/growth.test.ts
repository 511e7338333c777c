import { describe, expect, test } from "vitest";
import { changeIn, PLENTY, priceOf } from "../../support/content.ts";
import { east, order, scenario } from "../../support/scenario.ts";

const SETTLERS = { food: 20, wood: 10, stone: 5 };

test("raising life costs five times the limit, houses included, once a turn", () => {
  const game = scenario({ red: { stock: PLENTY, village: { buildings: ["house"] } } });
  expect([priceOf(game.red, "raiseLife"), game.red.refusal("raiseLife")]).toEqual([{ food: 30 }, "lifeAlreadyRaised"]);
  expect(priceOf(game.endTurn().red.settle(), "raiseLife")).toEqual({ food: 35 });
});

test("recruits need food, room, home and the Growth phase", () => {
  const refusal = (red, at = east(0)) => scenario({ red }).red.refusal("recruit", { unit: "tribesman", at });
  expect([refusal({ stock: { food: 4 } }), refusal({ life: 3 }), refusal({}, east(1))]).toEqual([
    "cannotAfford",
    "populationFull",
    "notHome",
  ]);
  const { red } = scenario();
  expect(red.walkTo(east(1)).refusal("recruit", { unit: "tribesman", at: east(1) })).toBe("phaseOver");
});

test("a disbanded unit goes once, for nothing, and the last person stays", () => {
  const { red } = scenario({ red: { units: { tribesman: 1, miner: 1 } } });
  expect(priceOf(red, "disband", { party: 1, unit: "miner" })).toEqual({});
  expect(["miner", "tribesman"].map((unit) => red.refusal("disband", { party: 1, unit }))).toEqual([
    "notEnoughPeople",
    "lastPerson",
  ]);
});

test("each market trades once, before any hiring", () => {
  const spec = { red: { age: 2, stock: PLENTY, village: { buildings: ["market", "market"] } } };
  const trade = { give: "wood", get: "metal" };
  expect(scenario(spec).red.do("market", trade).do("market", trade).refusal("market", trade)).toBe("marketsUsed");
  expect(
    scenario(spec)
      .red.do("recruit", { unit: "miner", at: east(0) })
      .refusal("market", trade),
  ).toBe("marketClosed");
});

test("a hex holds two buildings, begun ones included", () => {
  const { red } = scenario({ red: { age: 1, stock: PLENTY, village: { buildings: ["farm"] } } });
  const house = { building: "house", hex: east(0) };
  expect(red.do("build", house).refusal("build", house)).toBe("noSlot");
});

describe("cancelling", () => {
  test("refunds once", () => {
    const { red } = scenario({ red: { stock: SETTLERS } });
    const [{ id: project }] = red.do("build", { building: "village", hex: east(1) }).me.projects;
    expect([red.do("cancel", { project }).stock, red.refusal("cancel", { project })]).toEqual([SETTLERS, "noSuch"]);
  });

  test("never sends far materials home", () => {
    const projects = [{ kind: "road", hex: east(6), paid: { stone: 10 } }];
    const cancelled = (at) => {
      const { red } = scenario({ red: { age: 2, projects, parties: [{ at, units: { miner: 1 }, pack: {} }] } });
      return [changeIn(red, () => red.do("cancel", { project: 300 })), red.party(2).pack];
    };
    expect([cancelled(east(5)), cancelled(east(4))]).toEqual([
      [{}, { stone: 10 }],
      [{}, {}],
    ]);
  });
});

describe("villages", () => {
  test("a half-built one keeps its progress while its people wander", () => {
    const projects = [{ kind: "village", progress: 40 }];
    const game = scenario({
      red: { at: east(2), projects: [{ ...projects[0], hex: east(0) }], orders: [order("build", 3, "tribesman", 300)] },
    });
    expect(game.endTurn(2).red.me.projects).toMatchObject(projects);
  });

  test("a second needs the Classical Age and 3 hexes of room", () => {
    const parties = [{ at: east(3), units: { tribesman: 1 }, pack: SETTLERS }];
    const found = (age, hex) => scenario({ red: { age, parties } }).red.refusal("build", { building: "village", hex });
    expect([found(1, east(3)), found(2, east(2)), found(2, east(3))]).toEqual(["needs", "tooClose", null]);
  });

  test("a first one, founded far from the camp, does not draw the camp's stock to it", () => {
    const parties = [
      { at: east(5), units: { tribesman: 1 }, pack: { food: 3 } },
      { at: east(1), units: { tribesman: 1 } },
    ];
    const projects = [{ kind: "village", hex: east(5), progress: 100 }];
    const { red } = scenario({ red: { parties, projects, stock: { food: 24, wood: 9 } } }).endTurn();
    expect([red.stock, red.party(1).pack, red.party(3).pack]).toEqual([
      { food: 2 },
      { food: 15, wood: 6 },
      { food: 5, wood: 2 },
    ]);
  });
});

describe("expanding", () => {
  const town = (village) => scenario({ terrain: { river: [east(-1)] }, red: { age: 1, stock: PLENTY, village } });
  const claim = (hex) => ({ settlement: 200, hex });

  test("costs 10 wood and 5 stone for each hex held, and takes effect at the close", () => {
    const game = town({ hexes: [east(0), east(1)] });
    expect(priceOf(game.red, "expand", claim(east(2)))).toEqual({ wood: 20, stone: 10 });
    expect(priceOf(game.red, "expand", claim(east(0) + 128))).toEqual({ wood: 30, stone: 15 });
    expect([game.red.me.settlements[0].hexes.length, game.endTurn().red.me.settlements[0].hexes.length]).toEqual([
      2, 4,
    ]);
  });

  test("pays for the new stretch of wall", () => {
    expect(priceOf(town({ walls: "stone" }).red, "expand", claim(east(1)))).toEqual({ wood: 10, stone: 15 });
  });

  test("takes only bordering land", () => {
    const refusals = [east(-1), east(0), east(2)].map((hex) => town({}).red.refusal("expand", claim(hex)));
    expect(refusals).toEqual(["wrongGround", "hexTaken", "notBordering"]);
  });
});
