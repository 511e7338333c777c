import { describe, expect, test } from "vitest";
import { isReadyToClose, seatsToPlay } from "../../../shared/engine/close-turn.ts";
import { distance } from "../../../shared/kernel/hex.ts";
import { isOver } from "../../../shared/model/game.ts";
import { east, scenario } from "../../support/scenario.ts";

describe("ages", () => {
  const THRIVING = { units: { tribesman: 7 }, stock: { food: 60, wood: 9 } };

  test("xp stops at the ceiling, and the new age brings one trait", () => {
    const { red, blue } = scenario({ red: { ...THRIVING, village: {}, traits: ["strength"] } }).endTurn();
    expect(blue.view.board.standings[0]).toMatchObject({ xp: 10, age: 1 });
    expect(["strength", "diplomacy"].map((choice) => red.refusal("answer", { choice }))).toEqual([
      "notAnAnswer",
      "notAnAnswer",
    ]);
    expect(red.answer("mining").me).toMatchObject({ traits: ["strength", "mining"], question: null });
  });

  test("a quick game carries xp past it", () => {
    expect(scenario({ quick: true, red: { ...THRIVING, village: {} } }).endTurn().red.me).toMatchObject({
      xp: 16,
      age: 1,
    });
  });

  test("the Bronze Age also needs a village", () => {
    expect(scenario({ red: { ...THRIVING, xp: 4 } }).endTurn().red.me).toMatchObject({ xp: 10, age: 0 });
  });

  test("deeds of one age do not pay in the next", () => {
    const game = scenario({ red: { xp: 9, village: {}, deeds: { raids: 1 } } });
    expect(game.endTurn(2).red.me).toMatchObject({ xp: 10, age: 1 });
  });
});

describe("victory", () => {
  const rich = (xp, god = {}) => ({ age: 2, xp, stock: { food: 50, wood: 20, gold: 20 }, ...god });

  test("all are warned at 25 xp", () => {
    expect(
      scenario({ red: rich(23) })
        .endTurn()
        .blue.events("nearVictory"),
    ).toMatchObject([{ seat: 0 }]);
  });

  test("30 xp ends the game", () => {
    const game = scenario({ blue: rich(28) }).endTurn();
    expect(game.board.outcome).toEqual({ winner: 1, turn: 1, reason: "xp" });
    expect([game.red.refusal("endTurn"), seatsToPlay(game.state), isReadyToClose(game.state)]).toEqual([
      "gameOver",
      [],
      false,
    ]);
  });

  test("ties go to population, then priority", () => {
    const winner = (turn, blue?) =>
      scenario({ turn, red: rich(28), blue: rich(29, blue) }).endTurn().board.outcome.winner;
    expect([winner(1, { units: { miner: 4 } }), winner(1), winner(2)]).toEqual([1, 0, 1]);
  });

  test("under standard rules, a rival can overtake in the three last turns", () => {
    const blue = rich(29, {
      village: { buildings: ["blacksmith"] },
      life: 9,
      stock: { food: 99, wood: 20, metal: 20, gold: 20 },
    });
    const game = scenario({ rules: "standard", red: rich(29), blue }).endTurn(3);
    for (let hired = 0; hired < 5; hired++) game.blue.do("recruit", { unit: "warrior", at: east(12) });
    expect([game.board.outcome, game.endTurn().board.outcome]).toEqual([null, { winner: 1, turn: 4, reason: "xp" }]);
  });

  test("the most xp wins at the turn limit", () => {
    const game = scenario({ turn: 79, blue: { xp: 1 } });
    expect([game.endTurn().board.outcome, game.endTurn().board.outcome]).toEqual([
      null,
      { winner: 1, turn: 80, reason: "turnLimit" },
    ]);
  });

  test("the gods can play on, and the victory stands", () => {
    const game = scenario({ red: rich(28), blue: { ai: "easy" } });
    expect(game.red.refusal("playOn")).toBe("gameNotOver");
    game.endTurn().red.do("playOn");
    expect(isOver(game.endTurn(2).board)).toBe(false);
    game.red.do("resign");
    expect([isOver(game.endTurn().board), game.board.outcome]).toEqual([true, { winner: 0, turn: 1, reason: "xp" }]);
  });
});

describe("a people wiped out", () => {
  test("starts again at home with three tribesmen and the starting stock, and keeps all else", () => {
    const game = scenario({
      red: { age: 1, at: east(1), village: { hexes: [east(2)] }, stock: { gold: 4 }, technologies: ["ships"] },
    });
    expect(game.endTurn().red.me).toMatchObject({
      parties: [{ hex: east(2), units: { tribesman: 3 } }],
      stock: { food: 10, wood: 3, gold: 4 },
      technologies: ["ships"],
      xp: 10,
    });
  });

  test("or on free land, if a rival has settled where it began", () => {
    const game = scenario({ red: { stock: {} }, blue: { age: 1, at: east(1) } }).endTurn();
    expect(distance(game.red.me.parties[0].hex, east(1))).toBe(3);
  });

  test("is safe from raids for its first 3 turns", () => {
    const game = scenario({ red: { stock: {} }, blue: { at: east(1) } }).endTurn();
    const raid = { party: 1, target: { seat: 0, kind: "party", id: game.red.me.parties[0].id } };
    expect([game.endTurn(2).blue.refusal("raid", raid), game.endTurn().blue.refusal("raid", raid)]).toEqual([
      "targetSafe",
      null,
    ]);
  });

  test("is out the second time, and the last god standing wins", () => {
    const game = scenario({ red: { stock: {}, timesWipedOut: 1 } }).endTurn();
    expect([game.red.refusal("endTurn"), game.board.outcome]).toEqual([
      "out",
      { winner: 1, turn: 1, reason: "lastStanding" },
    ]);
  });

  test("in mid-turn holds nobody up", () => {
    const game = scenario({ red: { stock: {} } });
    game.blue.endTurn();
    game.red.do("rollWork").do("acceptWork");
    expect(isReadyToClose(game.state)).toBe(true);
  });
});

describe("resigning", () => {
  test("by the last god to play closes the turn, once", () => {
    const game = scenario({ red: { age: 1 }, green: {} });
    for (const god of [game.blue, game.green]) god.endTurn();
    expect([game.red.do("resign").refusal("resign"), isReadyToClose(game.state)]).toEqual(["out", true]);
    expect([game.endTurn().board.turn, seatsToPlay(game.state), game.land.settlements]).toEqual([2, [1, 2], []]);
    expect(game.endTurn().board.annals).toEqual([{ turn: 1, event: { kind: "out", seat: 0 } }]);
  });

  test("is possible in the middle of a fight", () => {
    const game = scenario({ sites: [{ kind: "encounter", encounter: "hydraFen", hex: east(1) }] });
    game.red.do("enter", { party: 1, site: 0 }).do("resign");
    expect(seatsToPlay(game.state)).toEqual([1]);
  });

  test("by the last human ends the game, so that it never plays on unseen", () => {
    const game = scenario({ blue: { ai: "easy" }, green: { ai: "easy" } });
    game.red.do("resign");
    expect([game.endTurn().board.outcome.reason, game.red.refusal("playOn")]).toEqual(["abandoned", "out"]);
  });
});
