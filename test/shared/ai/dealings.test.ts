import { describe, expect, test } from "vitest";
import { playSeat, settleTurn } from "../../../shared/ai/table.ts";
import { VOICES } from "../../../shared/content/voices.ts";
import { conflictAt, east, scenario } from "../../support/scenario.ts";
import { failOnFault } from "./games.ts";

/** Red is a human whose scout stands at the gate of blue, an AI. */
const visit = (blue = {}, visitors = { tribesman: 1 }, world = {}) =>
  scenario({
    rules: "standard",
    turn: 12,
    ...world,
    red: { age: 1, parties: [{ at: east(11), units: visitors, pack: { food: 90, wood: 90, stone: 20 } }] },
    blue: { ai: "hard", age: 1, units: { tribesman: 5 }, stock: { food: 12, wood: 200, stone: 4 }, ...blue },
  });

const TOO_FEW_TO_RAID = { units: { tribesman: 4 }, life: 2 };
const remembers = (kind: string, size = 0, turn = 11) => ({ dealings: [{ seat: 0, turn, kind, size }] });

function playBlue(game) {
  game.state = playSeat(game.state, 1, failOnFault);
  return game.blue.me;
}

function answerTo(terms, blue = {}, visitors?) {
  const game = visit(blue, visitors);
  game.red.do("offer", { to: 1, give: {}, want: {}, ...terms });
  const { thisTurn, offers } = playBlue(game);
  const counter = offers.find(({ counters }) => counters !== null);
  return { game, counter, accepted: thisTurn.replies[0].accepted, line: thisTurn.words[0]?.line };
}

describe("truces and leave", () => {
  test.each([
    ["a builder takes a truce", { truce: 8 }, {}, true],
    ["a raider does not", { truce: 8 }, { temperament: "raider" }, false],
    ["unless it is paid", { truce: 8, give: { food: 10 } }, { temperament: "raider" }, true],
    ["or it is a friend", { truce: 8 }, { temperament: "raider", ...remembers("gift", 12) }, true],
    ["the betrayed take none", { truce: 8 }, remembers("betrayal"), false],
    ["a raid is forgiven in time", { truce: 8 }, remembers("raid", 0, -10), true],
    ["a lone scout gets no tribute", { truce: 8, want: { food: 5 } }, {}, false],
    ["gates open both ways", { leave: "mutual" }, {}, true],
    ["but not to a raider", { leave: "mutual" }, remembers("raid"), false],
  ])("%s", (_, terms, blue, accepted) => {
    expect(answerTo(terms, blue).accepted).toBe(accepted);
  });

  test("an army at the gate gets the tribute that a scout does not", () => {
    expect(answerTo({ truce: 8, want: { wood: 6 } }, {}, { warrior: 6 }).accepted).toBe(true);
    expect(answerTo({ truce: 8, want: { wood: 6 } }).accepted).toBe(false);
  });

  test("it sues for peace when an army comes near", () => {
    expect(playBlue(visit({}, { warrior: 6 })).offers).toContainEqual(expect.objectContaining({ truce: 8 }));
  });

  test.each([
    ["a truce", {}, { pacts: [{ kind: "truce", seats: [0, 1], until: 20 }] }, false],
    ["a gift", remembers("gift", 12), {}, false],
    ["nothing", {}, {}, true],
  ])("a raider's hand is stayed by %s", (_, memory, world, raids) => {
    const raider = { temperament: "raider", race: "orc", units: { warrior: 6 }, life: 6, ...memory };
    expect(playBlue(visit(raider, { tribesman: 1 }, world)).parties.some(({ raid }) => raid)).toBe(raids);
  });
});

describe("haggling", () => {
  test("an offer that asks too much is met with one that the rival can take", () => {
    const { game, counter, line } = answerTo({ give: { stone: 5 }, want: { wood: 20 } });
    expect(counter).toMatchObject({ want: { stone: 5 } });
    expect(counter.give.wood).toBeLessThan(20);
    expect(line).toBe("haggle");
    game.red.do("reply", { from: 1, offer: counter.id, accept: true });
    game.endTurn();
    expect(game.red.view.briefing.report).toContainEqual(
      expect.objectContaining({ kind: "traded", got: counter.give }),
    );
  });

  test("a raider names its price for a truce", () => {
    expect(answerTo({ truce: 8 }, { temperament: "raider" }).counter).toMatchObject({ truce: 8, give: {} });
  });

  test("an enemy is told why there is no deal", () => {
    const answer = answerTo(
      { give: { stone: 5 }, want: { wood: 20 } },
      { ...TOO_FEW_TO_RAID, ...remembers("raid", 0, 10) },
    );
    expect(answer).toMatchObject({ accepted: false, counter: undefined, line: "grudge" });
  });

  test("no gift makes it give something for nothing", () => {
    expect(answerTo({ want: { wood: 1 } }, remembers("gift", 80, 10)).accepted).toBe(false);
  });
});

describe("words", () => {
  test.each([
    ["gift", "thanks"],
    ["raid", "raided"],
    ["betrayal", "betrayed"],
  ])("a %s is answered, once", (kind, line) => {
    const game = visit({ ...TOO_FEW_TO_RAID, ...remembers(kind, 3) });
    const heard = [0, 1].map(() => {
      playBlue(game);
      game.endTurn();
      return game.red.view.briefing.report.some((event) => event.kind === "spoke" && event.line === line);
    });
    expect(heard).toEqual([true, false]);
  });

  test("no two temperaments share a line", () => {
    const lines = Object.values(VOICES).flatMap(Object.values);
    expect(new Set(lines).size).toBe(lines.length);
  });
});

describe("rallies", () => {
  const answersRally = (blue) => {
    const game = scenario({
      rules: "standard",
      sites: [conflictAt(east(10))],
      red: { age: 1, hero: "pell", at: east(9), units: { warrior: 4 } },
      blue: { ai: "normal", age: 1, hero: "pell", at: east(11), units: { warrior: 5 }, ...blue },
    });
    game.red.do("rally", { party: 1, site: 0 });
    playBlue(game);
    return game.endTurn().state.joints.some(({ members }) => members.length === 2);
  };

  test("it joins a neighbour's rally", () => expect(answersRally({})).toBe(true));
  test("not an enemy's", () => expect(answersRally(remembers("raid", 0, 0))).toBe(false));
  test("not with people whom it cannot spare", () => expect(answersRally({ units: { tribesman: 2 } })).toBe(false));
});

describe("a seat that somebody else has played", () => {
  test("ruinous standing orders are dropped", () => {
    const game = visit(
      {
        ai: "easy",
        policy: { researchDice: 9, festivities: true },
        stock: { food: 12, wood: 9, gold: 30 },
        parties: [{ at: east(12), units: { tribesman: 4 }, march: { to: east(-5), ford: true } }],
      },
      { champion: 6 },
    );
    game.blue.do("raid", { party: 1, target: { seat: 0, kind: "party", id: 2 } });
    const { parties, stock } = playBlue(game);
    expect(parties.map(({ raid, hex }) => [raid, hex >= east(8)])).toEqual(parties.map(() => [null, true]));
    expect(stock.gold).toBe(30);
  });

  test("a scattered people with works begun in the wilds is gathered, and goes on to the next age", () => {
    let { state: game } = scenario({
      rules: "standard",
      terrain: { forest: [east(-1)] },
      red: {
        ai: "normal",
        age: 1,
        units: { tribesman: 1 },
        parties: [4, 6, 8, -4].map((steps) => ({ at: east(steps), units: { tribesman: 1 }, pack: { food: 2 } })),
        projects: [9, 10].map((steps) => ({ kind: "road", hex: east(steps) + 5 * 128 })),
      },
      blue: { ai: "easy" },
    });
    while (game.sections[0].god.age < 2 && game.world.board.turn < 35) game = settleTurn(game, failOnFault);
    expect(game.sections[0].god).toMatchObject({ age: 2, timesWipedOut: 0 });
  });
});
