import { describe, expect, test } from "vitest";
import { PLENTY } from "../../support/content.ts";
import { east, meridian, scenario, scenarioWhere } from "../../support/scenario.ts";

const TROLLS = { race: "troll", traits: ["endurance"] };
const row = (from, to) => Array.from({ length: to - from + 1 }, (_, step) => east(from + step));

const marched = (stars, world = {}, god = {}) =>
  scenarioWhere({ ...world, red: { ...TROLLS, ...god } }, ({ red }) => red.walkTo(east(9)).starsRolled[0] === stars);
const hexesOn = (world = {}, god = {}) =>
  [0, 1, 2, 3, 4, 5].map((stars) => marched(stars, world, god).red.party().hex - east(0));

test("stars become 1, 2 or 3 hexes, in every age", () => {
  expect(hexesOn()).toEqual([1, 1, 2, 2, 3, 3]);
  expect(hexesOn({}, { age: 2 })).toEqual([1, 1, 2, 2, 3, 3]);
});

test("hills take 1 star and mountains 2, and one hex is always possible", () => {
  expect(hexesOn({ ground: "hills" })).toEqual([1, 1, 1, 2, 2, 3]);
  expect(hexesOn({ ground: "mountains" })).toEqual([1, 1, 1, 1, 2, 2]);
});

test("a road adds a hex to those who start on it, or at home, and keep to it", () => {
  expect(hexesOn({ roads: row(0, 9) })).toEqual([2, 2, 3, 3, 4, 4]);
  expect(hexesOn({ roads: row(1, 9) }, { age: 1 })).toEqual([2, 2, 3, 3, 4, 4]);
  expect(hexesOn({ roads: row(1, 9) })).toEqual([1, 1, 2, 2, 3, 3]);
  expect(hexesOn({ roads: row(0, 2) })).toEqual([2, 2, 2, 2, 3, 3]);
});

test("a bridge is a dry road", () => {
  const world = { terrain: { river: meridian(east(1)) }, roads: [east(0), ...row(2, 9)], bridges: [east(1)] };
  expect(hexesOn(world)).toEqual([2, 2, 3, 3, 4, 4]);
});

test("a march goes on, turn after turn, until it arrives", () => {
  const game = scenario({ red: { stock: { food: 29, wood: 9 } } });
  game.red.do("march", { party: 1, to: east(6) });
  expect(game.endTurn(6).red.party()).toMatchObject({ hex: east(6), march: null });
});

test("a march into unexplored sea stops when it is seen", () => {
  const game = scenario({ fog: true, terrain: { ocean: [east(3)] } });
  expect(game.red.walkTo(east(3)).events("blocked")).toHaveLength(1);
  expect(game.red.party()).toMatchObject({ hex: east(1), march: null });
});

test("rival parties share a hex, but a rival's settlement is closed", () => {
  expect(
    scenario({ blue: { at: east(1) } })
      .red.walkTo(east(1))
      .party().hex,
  ).toBe(east(1));
  expect(scenario({ blue: { age: 1, at: east(1) } }).red.refusal("march", { party: 1, to: east(1) })).toBe("noRoute");
});

describe("one roll for each person", () => {
  const slow = () => marched(0).red;

  test("a new goal brings no new roll", () => {
    expect(
      slow()
        .do("march", { party: 1, to: east(-5) })
        .refusal("walk", { party: 1 }),
    ).toBe("cannotGoFurther");
  });

  test("nor does a split", () => {
    const red = slow();
    const party = red.split({ tribesman: 1 });
    expect(red.do("march", { party, to: east(5) }).refusal("walk", { party })).toBe("cannotGoFurther");
  });

  test("nor does joining a fresh party", () => {
    const { red } = marched(0, {}, { parties: [{ at: east(1), units: { tribesman: 1 } }] });
    expect(red.do("merge", { party: 2, with: 1 }).refusal("walk", { party: 1 })).toBe("cannotGoFurther");
  });

  test("the parts of a party that split first roll the same dice", () => {
    const { red } = scenario({ red: TROLLS });
    const party = red.split({ tribesman: 1 });
    const [one, other] = red.walkTo(east(5), { party }).walkTo(east(-5)).me.tray;
    expect(one.faces).toBe(other.faces);
  });
});

describe("fords", () => {
  const river = (god = {}) => ({
    terrain: { river: meridian(east(1)) },
    red: { units: { tribesman: 4, warrior: 1 }, ...god },
  });
  const forded = (stars, god?) =>
    scenarioWhere(river(god), ({ red }) => red.walkTo(east(5), { ford: true }).starsRolled[1] === stars).red;

  test("are never risked unasked, nor over two hexes of water", () => {
    expect(scenario(river()).red.refusal("march", { party: 1, to: east(5) })).toBe("noRoute");
    const wide = scenario({ terrain: { ocean: [...meridian(east(1)), ...meridian(east(2))] } });
    expect(wide.red.refusal("march", { party: 1, to: east(5), ford: true })).toBe("noRoute");
  });

  test("2 stars land everyone on the far bank, and end the move", () => {
    const red = forded(2);
    expect([red.party().hex, red.population, red.refusal("walk", { party: 1 })]).toEqual([
      east(2),
      5,
      "cannotGoFurther",
    ]);
  });

  test("fewer drown half, rounded down, the cheapest first", () => {
    expect(forded(1, { power: 0 }).units).toEqual({ tribesman: 2, warrior: 1 });
  });

  test("the god is asked if Power would save them", () => {
    expect(forded(0, { power: 1 }).me.question).toBeNull();
    const red = forded(0, { power: 2 }).answer("intervene");
    expect([red.population, red.me.power]).toEqual([5, 0]);
    expect(forded(0, { power: 2 }).answer("accept").population).toBe(3);
  });

  const inSingleFile = ({ red }) => {
    const scout = red.split({ tribesman: 1 });
    red.walkTo(east(2), { party: scout, ford: true }).walkTo(east(2), { ford: true });
    return red.me.tray.flatMap(({ purpose }, index) => (purpose.kind === "ford" ? red.starsRolled[index] >= 2 : []));
  };
  const pair = river({ units: { tribesman: 2 }, power: 0 });

  test("crossing one by one saves nobody", () => {
    expect(scenarioWhere(pair, (game) => String(inSingleFile(game)) === "false,false").red.population).toBe(1);
  });

  test("a scout's safe crossing promises nothing to those behind", () => {
    const game = scenarioWhere(river({ power: 0 }), (tried) => String(inSingleFile(tried)) === "true,false");
    expect(game.red.population).toBe(3);
  });
});

describe("ships", () => {
  const sea = (tribesman) => {
    const ocean = [1, 2, 3].flatMap((steps) => meridian(east(steps)));
    const red = { age: 1, technologies: ["ships"], boats: 1, units: { tribesman }, stock: { food: 99, wood: 9 } };
    const game = scenario({ terrain: { ocean }, red });
    game.red.do("load", { party: 1, pack: { food: 30, wood: 9 }, boats: 1 });
    return game;
  };

  test("a boat carries four over any water, by the usual roll", () => {
    const game = sea(4);
    expect(game.red.walkTo(east(4)).refusal("split", { party: 1, units: { tribesman: 1 } })).toBe("afloat");
    expect(game.endTurn(4).red.party()).toMatchObject({ hex: east(4), units: { tribesman: 4 }, boats: 1 });
  });

  test("but not five", () => {
    expect(sea(5).red.refusal("march", { party: 1, to: east(4) })).toBe("noRoute");
  });
});

describe("packs", () => {
  const outing = (stock) => {
    const { red } = marched(
      2,
      {},
      { age: 1, stock, units: { tribesman: 2 }, parties: [{ at: east(0), units: { miner: 2 } }] },
    );
    return [red.party().pack, red.stock];
  };

  test("those who leave take three turns' food and some wood, up to their share", () => {
    expect(outing({ food: 20, wood: 4 })).toEqual([
      { food: 6, wood: 1 },
      { food: 14, wood: 3 },
    ]);
    expect(outing({ food: 5, wood: 1 })).toEqual([{ food: 2 }, { food: 3, wood: 1 }]);
  });

  test("each person carries 12 provisions, and a caravan anything", () => {
    const load = (pack, ...buildings) =>
      scenario({ red: { stock: PLENTY, village: { buildings } } }).red.refusal("load", { party: 1, pack });
    expect([load({ wood: 36 }), load({ wood: 37 }), load({ gold: 1 })]).toEqual([null, "overloaded", "overloaded"]);
    expect([load({ gold: 100 }, "market"), load({ gold: 101 }, "market")]).toEqual([null, "cannotAfford"]);
  });

  test("a split shares the pack by head, so that one person cannot take three loads", () => {
    const { red } = scenario({ red: { age: 1, stock: PLENTY } });
    const party = red.do("load", { party: 1, pack: { wood: 36 } }).split({ tribesman: 2 });
    expect([red.party().pack, red.party(party).pack]).toEqual([{ wood: 12 }, { wood: 24 }]);
  });

  test("a camp's stock passes to a neighbour, and never to a far party", () => {
    const far = { at: east(6), units: { tribesman: 1 }, pack: { food: 2 } };
    // With no wood, the cold takes the camp's one keeper.
    const afterCamp = (...parties) =>
      scenario({ red: { units: { tribesman: 1 }, stock: { food: 20, stone: 9 }, parties } }).endTurn().red;
    expect(afterCamp(far).stock).toEqual({ food: 1 });
    const red = afterCamp(far, { at: east(1), units: { tribesman: 1 } });
    expect([red.stock, red.party(2).pack, red.party(3).away]).toEqual([{ food: 18, stone: 9 }, { food: 1 }, false]);
  });

  test("a party sent home to join the others does so before the work, and only if told to", () => {
    const partiesAfter = (join: boolean) => {
      const { red } = scenario({ red: { parties: [{ at: east(1), units: { tribesman: 2 } }] } });
      return red
        .do("march", { party: 2, to: east(0), join })
        .do("rollWork")
        .me.parties.map(({ units }) => units.tribesman);
    };
    expect([partiesAfter(true), partiesAfter(false)]).toEqual([[5], [3, 2]]);
  });

  test("a camp's last keeper cannot be sent away", () => {
    const { red } = scenario({ red: { units: { tribesman: 1 }, parties: [{ at: east(1), units: { tribesman: 1 } }] } });
    expect(red.refusal("disband", { party: 1, unit: "tribesman" })).toBe("lastPerson");
  });
});
