import { describe, expect, test } from "vitest";
import { east, lairAt, nemesis, scenario } from "../../support/scenario.ts";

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

test("an offer does not save animals from starving", () => {
  const game = met({ stock: { food: 4, wood: 9, cattle: 4 } });
  game.red.do("offer", { ...TERMS, give: { cattle: 4 } });
  expect([game.endTurn().red.stock.cattle, game.red.me.offers]).toEqual([1, []]);
});

describe("a gift", () => {
  test("of resources arrives at the close with no answer", () => {
    const game = met();
    game.red.do("offer", { ...TERMS, want: {} });
    expect(holdings(game.endTurn())).toEqual([
      [1, 0],
      [4, 3],
    ]);
    expect(game.blue.me.dealings).toEqual([{ seat: 0, turn: 1, kind: "gift", size: 4 }]);
  });

  test("can be turned down, and arrives only once if it is accepted", () => {
    const stoneAfter = (accept) => {
      const game = met();
      game.red.do("offer", { ...TERMS, want: {} });
      game.blue.do("reply", reply(game, accept));
      return holdings(game.endTurn(2)).map(([stone]) => stone);
    };
    expect([stoneAfter(false), stoneAfter(true)]).toEqual([
      [5, 0],
      [1, 4],
    ]);
  });

  test("of mouths to feed waits for an answer", () => {
    const game = met({ stock: { ...BASICS, cattle: 2 } });
    game.red.do("offer", { to: 1, give: { cattle: 2 }, want: {} });
    expect([game.endTurn(2).blue.stock.cattle, game.red.stock.cattle]).toEqual([undefined, 2]);
  });
});

describe("a counter-offer", () => {
  const lastTo = (god) => god.view.offers.at(-1).id;
  function countered() {
    const game = offered();
    game.blue.do("offer", { to: 0, give: { gold: 2 }, want: { stone: 5 }, counters: lastTo(game.blue) });
    return game;
  }

  test("declines the first offer, whose goods are then free to pay for it", () => {
    const game = countered();
    expect(game.red.view.answers).toMatchObject([{ accepted: false }]);
    expect(game.blue.refusal("reply", reply(game, true))).toBe("alreadyAnswered");
    game.red.do("reply", { from: 1, offer: lastTo(game.red), accept: true });
    expect(holdings(game.endTurn())).toEqual([
      [0, 2],
      [5, 1],
    ]);
  });

  test("can itself be countered, with the same goods", () => {
    const game = countered();
    game.red.do("offer", { to: 1, give: { stone: 5 }, want: { gold: 3 }, counters: lastTo(game.red) });
    game.blue.do("reply", { from: 0, offer: lastTo(game.blue), accept: true });
    expect(holdings(game.endTurn())).toEqual([
      [0, 3],
      [5, 0],
    ]);
    expect([game.red.me.offers, game.blue.me.offers]).toEqual([[], []]);
  });

  test("stands through the next turn, and the first offer does not", () => {
    const game = countered().endTurn();
    expect([game.red.events("offerEnded")[0].how, game.red.view.offers.length, game.blue.view.offers]).toEqual([
      "countered",
      1,
      [],
    ]);
    expect(holdings(game.endTurn())).toEqual(UNTRADED);
  });

  test("cannot undo an acceptance", () => {
    const game = offered();
    game.blue.do("reply", reply(game, true));
    const counter = { to: 0, give: {}, want: { stone: 1 }, counters: lastTo(game.blue) };
    expect(game.blue.refusal("offer", counter)).toBe("alreadyAnswered");
  });
});

test("an offer to a god who resigns comes back at that close", () => {
  const game = scenario({ red: { stock: { ...BASICS, stone: 5 } }, blue: { at: east(1) }, green: {} });
  game.red.do("offer", { ...TERMS, want: {} });
  game.blue.do("resign");
  expect([game.endTurn().red.stock.stone, game.red.me.offers]).toEqual([5, []]);
});

test.each([
  ["stays open if the loose goods cover the toll", 4, 1],
  ["lapses if they do not", 20, 0],
])("an offer hides nothing from a Villain's scheme, and %s", (_, stone, open) => {
  const dolmen = nemesis({ villain: "dolmen" });
  const struck = (give) => {
    const game = scenario({
      red: { stock: { ...BASICS, stone: 20 } },
      blue: { at: east(1) },
      nemeses: [dolmen],
      sites: [lairAt(east(-3), dolmen, 5)],
    });
    return game.red.do("offer", { ...TERMS, give }) && game.endTurn();
  };
  const { lost } = struck({}).red.events("scheme")[0];
  const game = struck({ stone });
  expect(lost.stone).toBeGreaterThan(0);
  expect([game.red.events("scheme")[0].lost, game.red.me.offers.length]).toEqual([lost, open]);
  expect(game.endTurn().red.stock.stone).toBe(20 - lost.stone);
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

  test("is loaded at home, marches, and trades on the turn after it arrives", () => {
    const game = met({ age: 1, at: east(-3), stock: { ...BASICS, stone: 50 } });
    const party = game.red.split({ tribesman: 1 });
    game.red.do("load", { party, pack: { food: 6, stone: 4 } }).do("march", { party, to: east(0) });
    while (game.red.party(party).hex !== east(0)) {
      expect(game.red.refusal("offer", TERMS)).toBe("noContact");
      game.endTurn();
    }
    game.red.do("offer", TERMS);
    game.blue.do("reply", reply(game, true));
    expect([game.endTurn().red.party(party).pack.gold, game.red.stock.stone]).toEqual([2, 46]);
  });

  test("takes back its own slaves, though another party shares its hex", () => {
    const game = far({ ...caravan({ food: 9 }), units: { miner: 1, slave: 1 } }, caravan({ food: 9 }));
    game.red.do("offer", { to: 1, give: { slaves: 1 }, want: { gold: 3 } }).do("march", { party: 2, to: east(-5) });
    game.blue.do("offer", { to: 0, give: { gold: 1 }, want: { slaves: 1 }, counters: game.blue.view.offers[0].id });
    game.red.do("reply", { from: 1, offer: game.red.view.offers[0].id, accept: true });
    expect([game.endTurn().red.units.slave, game.blue.units.slave]).toEqual([undefined, 1]);
  });

  test("that dies after its offer was accepted costs the buyer nothing, and the buyer is told", () => {
    const game = far(caravan({ stone: 4 }));
    game.red.do("offer", TERMS);
    game.blue.do("reply", reply(game, true));
    expect([holdings(game.endTurn())[1], game.blue.events("offerEnded").length]).toEqual([[0, 3], 1]);
  });

  test("trades though a scout met them first", () => {
    expect(far(caravan({ food: 2 }), caravan({ food: 2, stone: 4 })).red.refusal("offer", TERMS)).toBeNull();
  });

  test("cannot split to put its offered goods out of a raider's reach", () => {
    const { red } = far({ ...caravan({ food: 9, stone: 4 }), units: { miner: 3 } });
    expect(red.do("offer", TERMS).refusal("split", { party: 2, units: { miner: 2 } })).toBe("needs");
  });

  test("that dies takes its escrow with it", () => {
    const game = far(caravan({ stone: 4 }));
    game.red.do("offer", TERMS);
    expect([game.endTurn().blue.view.offers, game.endTurn().red.stock.stone]).toEqual([[], 50]);
  });
});
