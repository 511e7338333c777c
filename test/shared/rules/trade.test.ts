import { describe, expect, test } from "vitest";
import { east, scenario } from "../../support/scenario.ts";

const BASICS = { food: 20, wood: 9 };
const TERMS = { to: 1, give: { stone: 4 }, want: { gold: 2 } };
const met = (red = {}) =>
  scenario({ red: { stock: { ...BASICS, stone: 5 }, ...red }, blue: { at: east(1), stock: { ...BASICS, gold: 3 } } });
const reply = (game, accept) => ({ from: 0, offer: game.blue.view.offers[0].id, accept });
const holdings = ({ red, blue }) => [red, blue].map(({ stock: { stone = 0, gold = 0 } }) => [stone, gold]);
const UNTRADED = [
  [5, 0],
  [0, 3],
];

function offered() {
  const game = met();
  game.red.do("offer", TERMS);
  return game;
}

test("both sides' goods wait in escrow and change hands at the close", () => {
  const game = offered();
  const accepting = reply(game, true);
  expect(game.blue.do("reply", accepting).refusal("reply", accepting)).toBe("alreadyAnswered");
  expect(holdings(game)).toEqual([
    [1, 0],
    [0, 1],
  ]);
  expect(holdings(game.endTurn())).toEqual([
    [1, 2],
    [4, 1],
  ]);
});

test("a god who has ended the turn can still answer", () => {
  const game = offered();
  game.blue.endTurn().do("reply", reply(game, true));
  expect(holdings(game.endTurn())).toEqual([
    [1, 2],
    [4, 1],
  ]);
});

test("a declined offer comes back", () => {
  const game = offered();
  game.blue.do("reply", reply(game, false));
  expect([holdings(game.endTurn()), game.red.events("offerEnded")[0].how]).toEqual([UNTRADED, "declined"]);
});

test("an offer lasts through the next turn", () => {
  const game = offered();
  expect([game.endTurn().blue.view.offers.length, game.endTurn().blue.view.offers.length]).toEqual([1, 0]);
  expect(holdings(game)).toEqual(UNTRADED);
});

test("an offer withdrawn as it is accepted loses and doubles nothing", () => {
  const game = offered();
  const accepting = reply(game, true);
  const { offer } = accepting;
  const accepted = offered();
  accepted.blue.do("reply", accepting);
  expect(accepted.red.refusal("withdraw", { offer })).toBe("dealStruck");
  expect(accepted.endTurn().red.events("traded")).toHaveLength(1);
  expect(game.red.do("withdraw", { offer }).refusal("withdraw", { offer })).toBe("noSuch");
  expect([game.blue.refusal("reply", accepting), holdings(game.endTurn())]).toEqual(["noSuch", UNTRADED]);
});

test("one stock cannot be promised twice", () => {
  const game = offered();
  expect(game.red.refusal("offer", TERMS)).toBe("cannotAfford");
  game.blue.do("offer", { to: 0, give: { gold: 2 }, want: {} });
  expect(game.blue.refusal("reply", reply(game, true))).toBe("cannotAfford");
});

test("trade needs contact as the turn opened", () => {
  const game = met({ at: east(-1) });
  expect(game.red.walkTo(east(0)).refusal("offer", TERMS)).toBe("noContact");
  expect(game.endTurn().red.refusal("offer", TERMS)).toBeNull();
});

test("slaves and livestock are traded too", () => {
  const game = met({ units: { tribesman: 1, slave: 2 }, stock: { ...BASICS, cattle: 1 } });
  game.red.do("offer", { to: 1, give: { slaves: 2, cattle: 1 }, want: {} });
  game.blue.do("reply", reply(game, true));
  game.endTurn();
  expect([game.red.units, game.blue.units.slave, game.blue.stock.cattle]).toEqual([{ tribesman: 1 }, 2, 1]);
});

test("slaves and animals in escrow still eat, and slaves still take up room", () => {
  const { red } = met({ units: { tribesman: 3, slave: 2 }, stock: { ...BASICS, cattle: 4 } });
  red.do("offer", { to: 1, give: { slaves: 2, cattle: 4 }, want: {} });
  expect([red.refusal("recruit", { unit: "tribesman", at: east(0) }), red.endTurn().stock.food]).toEqual([
    "populationFull",
    11,
  ]);
});

describe("a caravan", () => {
  const caravan = (pack) => ({ at: east(0), units: { miner: 1 }, pack });
  const far = (...parties) => met({ age: 1, at: east(-5), stock: { ...BASICS, stone: 50 }, parties });

  test("trades from its pack and into it", () => {
    const game = far(caravan({ food: 5, stone: 4 }));
    expect(game.red.refusal("offer", { ...TERMS, give: { stone: 5 } })).toBe("cannotAfford");
    game.red.do("offer", TERMS);
    game.blue.do("reply", reply(game, true));
    expect(game.endTurn().red.party(2).pack).toEqual({ food: 4, gold: 2 });
  });

  test("that has merged or died does not open the stores at home", () => {
    const merged = far({ ...caravan({}), at: east(-1) }, caravan({ stone: 4 })).red.walkTo(east(0), { party: 2 });
    merged.do("merge", { party: 2, with: 3 });
    expect([merged.refusal("offer", { ...TERMS, give: { stone: 5 } }), merged.refusal("offer", TERMS)]).toEqual([
      "cannotAfford",
      null,
    ]);
    expect(far(caravan({})).red.do("disband", { party: 2, unit: "miner" }).refusal("offer", TERMS)).toBe("noContact");
  });

  test("that dies takes its escrow with it", () => {
    const game = far(caravan({ stone: 4 }));
    game.red.do("offer", TERMS);
    expect([game.endTurn().blue.view.offers, game.endTurn().red.stock.stone]).toEqual([[], 50]);
  });
});
