import { describe, expect, test } from "vitest";
import { LEAVE_TURNS, TRUST_TURNS } from "../../../shared/content/basics.ts";
import { east, scenario } from "../../support/scenario.ts";

const PLENTY = { food: 300, wood: 90 };
const RAID = { party: 1, target: { seat: 1, kind: "settlement", id: 200 } };
const RAID_BACK = { party: 1, target: { seat: 0, kind: "party", id: 1 } };
const neighbours = (world = {}) =>
  scenario({
    red: { age: 1, villages: [], units: { champion: 3 }, stock: PLENTY },
    blue: { age: 1, at: east(1), units: { champion: 6 }, policy: { stance: "flee" }, stock: PLENTY },
    green: { stock: PLENTY },
    ...world,
  });

/** Red offers, and blue accepts. The turn is still open. */
function agree(game, terms) {
  game.red.do("offer", { to: 1, give: {}, want: {}, ...terms });
  game.blue.do("reply", { from: 0, offer: game.blue.view.offers.at(-1).id, accept: true });
  return game;
}

/** On how many turns in a row, from this one, something holds. */
function turnsWhile(game, holds) {
  let turns = 0;
  for (; holds(); turns++) game.endTurn();
  return turns;
}

describe("a truce", () => {
  const isBarred = (game) => () => game.red.refusal("raid", RAID) === "truce";

  test.each([1, 3, 10])("of %i turns bars both sides' raids for exactly that long", (truce) => {
    const game = agree(neighbours(), { truce }).endTurn();
    expect(game.blue.refusal("raid", RAID_BACK)).toBe("truce");
    expect(turnsWhile(game, isBarred(game))).toBe(truce);
    expect([game.red, game.blue, game.green].map((god) => god.events("pactEnded").length)).toEqual([1, 1, 0]);
    game.red.do("raid", RAID);
    expect(game.endTurn().blue.events("raid")).toHaveLength(1);
  });

  test("stays a raid declared on the turn it is agreed", () => {
    const game = neighbours();
    game.red.do("raid", RAID);
    agree(game, { truce: 1 }).endTurn();
    expect([game.red.events("raid"), game.red.events("raidMissed").length]).toEqual([[], 1]);
  });

  test("binds nobody until it is accepted, and never a third god", () => {
    const game = neighbours({ green: { at: east(2), stock: PLENTY } });
    game.red.do("offer", { to: 1, give: {}, want: {}, truce: 5 });
    expect(game.endTurn().red.refusal("raid", RAID)).toBeNull();
    expect(agree(game, { truce: 5 }).endTurn().green.refusal("raid", RAID)).toBeNull();
  });

  test("can be lengthened, and never cut short", () => {
    const heldFor = (first, second) => {
      const game = agree(agree(neighbours(), { truce: first }).endTurn(), { truce: second }).endTurn();
      return [game.board.pacts.length, turnsWhile(game, isBarred(game))];
    };
    expect([heldFor(2, 5), heldFor(5, 1)]).toEqual([
      [1, 5],
      [1, 4],
    ]);
  });

  test("is agreed from any distance, in the hearing of all, but no goods pass that way", () => {
    const game = scenario({ green: {} });
    expect(game.red.refusal("offer", { to: 1, give: { food: 1 }, want: {}, truce: 2 })).toBe("noContact");
    expect(agree(game, { truce: 2 }).endTurn().green.events("pact")).toEqual([
      { kind: "pact", pact: { kind: "truce", seats: [0, 1], until: 4 } },
    ]);
  });

  test("ends when one side leaves the game", () => {
    const game = agree(neighbours(), { truce: 5 }).endTurn();
    game.blue.do("resign");
    expect(game.endTurn().board.pacts).toEqual([]);
  });
});

describe("leave to enter", () => {
  const towns = () => neighbours({ red: { age: 1, stock: PLENTY } });
  const mayEnter = (god, to) => god.refusal("march", { party: 1, to }) === null;

  test.each([
    ["given", false, true],
    ["asked", true, false],
    ["mutual", true, true],
  ])("that is %s opens the right gates", (leave, toRed, toBlue) => {
    const { red, blue } = agree(towns(), { leave }).endTurn();
    expect([mayEnter(red, east(1)), mayEnter(blue, east(0))]).toEqual([toRed, toBlue]);
  });

  test("lasts its term", () => {
    const game = agree(towns(), { leave: "asked" });
    expect(mayEnter(game.red, east(1))).toBe(false);
    expect(turnsWhile(game.endTurn(), () => mayEnter(game.red, east(1)))).toBe(LEAVE_TURNS);
  });

  test("that runs out leaves a guest free to walk away", () => {
    const game = neighbours({ pacts: [{ kind: "leave", seats: [1, 0], until: 2 }] });
    expect(game.red.walkTo(east(1)).party().hex).toBe(east(1));
    expect(game.endTurn().red.walkTo(east(0)).party().hex).toBe(east(0));
  });
});

describe("a betrayal", () => {
  const traitors = (game) => game.green.events("betrayal").map(({ seat }) => seat);

  test.each(["asked", "given"])("is any raid under leave that was %s, which ends it", (leave) => {
    const game = agree(neighbours(), { leave }).endTurn();
    game.red.do("raid", RAID);
    expect([traitors(game.endTurn()), game.board.pacts, game.blue.events("pactEnded").length]).toEqual([[0], [], 1]);
  });

  test.each([
    [TRUST_TURNS, [0]],
    [TRUST_TURNS + 1, []],
  ])("%i turns after a trade is laid to %j", (turns, blamed) => {
    const game = agree(neighbours(), { give: { food: 1 }, want: { wood: 1 } }).endTurn(turns);
    game.red.do("raid", RAID);
    expect(traitors(game.endTurn())).toEqual(blamed);
  });

  test("by both at once is laid to both, whoever has priority", () => {
    const game = agree(neighbours(), { leave: "mutual" }).endTurn();
    game.red.do("raid", RAID);
    game.blue.do("raid", RAID_BACK);
    expect(traitors(game.endTurn()).sort()).toEqual([0, 1]);
  });

  test("is not washed from memory by trifling gifts", () => {
    const game = agree(neighbours(), { leave: "asked" }).endTurn();
    game.red.do("raid", RAID);
    for (let turn = 0; turn < 8; turn++) {
      game.endTurn().red.settle();
      for (let gift = 0; gift < 8; gift++) game.red.do("offer", { to: 1, give: { food: 1 }, want: {} });
    }
    const sizes = (kind) => game.blue.me.dealings.filter((past) => past.kind === kind).map(({ size }) => size);
    expect([sizes("betrayal").length, sizes("gift")]).toEqual([1, Array(6).fill(8)]);
  });
});

test("an AI god has one line a turn for each rival, which only that rival reads", () => {
  const game = scenario({ blue: { ai: "normal" }, green: {} });
  const line = { to: 0, line: "thanks" };
  expect(game.red.refusal("speak", { ...line, to: 1 })).toBe("speakInChat");
  expect(game.blue.do("speak", line).refusal("speak", line)).toBe("alreadySpoken");
  expect([game.endTurn().red.events("spoke"), game.green.events("spoke")]).toEqual([
    [{ kind: "spoke", seat: 1, line: "thanks" }],
    [],
  ]);
});
