import { expect, test } from "vitest";
import { east, scenario, scenarioWhere } from "../../support/scenario.ts";

const HOST = { units: { champion: 3 }, stock: { food: 24, wood: 19 } };
const party = (seat, id = 1) => ({ party: 1, target: { seat, kind: "party", id } });
const village = (seat) => ({ party: 1, target: { seat, kind: "settlement", id: 200 } });
/** They always lose, and live. */
const RUNNERS = { units: { champion: 6 }, policy: { stance: "flee" } };
const neighbours = (blue = {}, red = {}) => ({ red: { ...HOST, ...red }, blue: { at: east(1), ...blue } });

function raided(spec, raid = party(1)) {
  const game = scenario(spec);
  game.red.do("raid", raid);
  return game.endTurn();
}

test("the winner takes half of each good, rounded down, and both get the replay", () => {
  const { red, blue } = raided(neighbours({ ...RUNNERS, stock: { food: 17, wood: 2, gold: 7 } }));
  expect([red.stock, blue.stock]).toEqual([
    { food: 26, wood: 18, gold: 3 },
    { food: 6, wood: 1, gold: 4 },
  ]);
  expect(red.events("raid")).toMatchObject([{ attacker: 0, defender: 1, loot: { food: 5, gold: 3 } }]);
  expect(blue.events("raid")).toEqual(red.events("raid"));
});

test("defenders who win take nothing", () => {
  const { blue } = raided({ red: { units: { tribesman: 1 } }, blue: { ...HOST, at: east(1) } });
  expect([blue.events("raid")[0].battle.winner, blue.stock.food, blue.me.xp]).toEqual([1, 21, 0]);
});

test("a target must be beside the raiders, who then stay put", () => {
  expect(scenario(neighbours({ at: east(2) })).red.refusal("raid", party(1))).toBe("outOfReach");
  expect(
    scenario(neighbours())
      .red.do("raid", party(1))
      .refusal("march", { party: 1, to: east(-1) }),
  ).toBe("raiding");
});

test.each([
  [2, 1],
  [3, 0],
])("a target that ends %i hexes away is fought %i times", (steps, fights) => {
  const game = scenarioWhere(neighbours(), ({ blue }) => blue.walkTo(east(steps)).party().hex === east(steps));
  game.red.do("raid", party(1));
  expect([game.endTurn().red.events("raid").length, game.red.events("raidMissed").length]).toEqual([
    fights,
    1 - fights,
  ]);
});

test("if the target split, its largest part in range defends", () => {
  const game = scenario(neighbours({ village: { hexes: [east(9)] }, units: { tribesman: 1, miner: 2 } }));
  game.blue.split({ miner: 2 });
  game.red.do("raid", party(1));
  expect(
    game
      .endTurn()
      .red.events("raid")[0]
      .battle.fighters[1].map(({ kind }) => kind),
  ).toEqual(["miner", "miner"]);
});

test("a far party loses only what it carries", () => {
  const parties = [{ at: east(1), units: { miner: 1 }, pack: { food: 1, stone: 8 } }];
  const { red, blue } = raided(
    neighbours({ at: east(12), parties, stock: { food: 9, wood: 9, stone: 50 } }),
    party(1, 2),
  );
  expect([red.stock.stone, blue.stock.stone]).toEqual([4, 50]);
});

test("a party beside its settlement is the settlement, which is kept, and then safe for 3 turns", () => {
  const spec = neighbours({ ...RUNNERS, village: { hexes: [east(2)] }, stock: { food: 50, wood: 20 } });
  expect(scenario(spec).red.refusal("raid", party(1))).toBe("noSuch");
  const game = raided(spec, village(1));
  const next = () => [game.red.settle().refusal("raid", village(1)), game.endTurn()][0];
  expect([next(), next(), next(), next()]).toEqual(["targetSafe", "targetSafe", "targetSafe", null]);
  expect(game.blue.me.settlements).toHaveLength(1);
});

test("two gods who raid each other fight once, in the open", () => {
  const game = scenario(neighbours({ village: { walls: "stone" } }));
  game.red.do("raid", village(1));
  game.blue.do("raid", party(0));
  expect(game.endTurn().red.events("raid")).toMatchObject([{ battle: { wall: 0 } }]);
});

test.each([
  [1, 0],
  [2, 2],
])("on turn %i, of two raiders, seat %i has priority and the spoils", (turn, first) => {
  const game = scenario({ ...neighbours(RUNNERS), green: { ...HOST, at: east(2) }, turn });
  for (const god of [game.red, game.green]) god.do("raid", party(1));
  expect(
    game
      .endTurn()
      .blue.events("raid")
      .map(({ attacker }) => attacker),
  ).toEqual([first]);
});

test("neither a pack nor an open offer hides goods", () => {
  const game = scenario(neighbours({ ...RUNNERS, stock: { food: 9, wood: 9, stone: 20 } }));
  game.blue
    .do("load", { party: 1, pack: { stone: 10 } })
    .do("offer", { to: 0, give: { stone: 10 }, want: { gold: 1 } });
  game.red.do("raid", party(1));
  expect([game.endTurn().red.stock.stone, game.blue.stock.stone, game.blue.events("offerEnded").length]).toEqual([
    10, 10, 1,
  ]);
});

test("a beaten god's plea for a truce still stands", () => {
  const game = scenario(neighbours(RUNNERS));
  game.blue.do("offer", { to: 0, give: {}, want: {}, truce: 5 });
  game.red.do("raid", party(1));
  expect([game.endTurn().red.events("raid").length, game.red.view.offers]).toMatchObject([1, [{ truce: 5 }]]);
});

test("Power is spent only up to the budget", () => {
  const even = { units: { warrior: 5 }, stock: { food: 20, wood: 9 } };
  const left = (battlePower) => raided(neighbours(even, { ...even, policy: { battlePower } })).red.me.power;
  expect([left(0), left(1)]).toEqual([3, 2]);
});
