import { describe, expect, test } from "vitest";
import { awaitsGm, standInForGm } from "../../../shared/gm/waiting.ts";
import { within } from "../../../shared/kernel/hex.ts";
import { GM_LIMITS } from "../../../shared/model/gm.ts";
import { fabulaOf } from "../../../shared/rules/fate/commands.ts";
import { terrainAt } from "../../../shared/world/terrain.ts";
import { conflictAt, east, meridian, scenario, scenarioWhere } from "../../support/scenario.ts";

const SPEC = { gm: true, fog: true, red: { hero: "pell", sheet: { fabula: 2, coins: 50 } } };
const table = (spec = {}) => scenario({ ...SPEC, ...spec });

test("words reach only the gods that they are for, and the log and tidings are bounded", () => {
  const game = table().gm("narrate", { to: [1], text: " Psst. ", speaker: { name: "A crow", icon: "raven" } });
  expect([game.red.tidings, game.blue.tidings]).toMatchObject([[], [{ text: "Psst.", speaker: { name: "A crow" } }]]);
  for (let count = 0; count < 250; count++) game.gm("narrate", { to: "all", text: "Rain." });
  expect([game.state.gm.log.length, game.red.tidings.length]).toEqual([GM_LIMITS.log, GM_LIMITS.tidings]);
  expect(game.red.do("readTidings", { id: 9999 }).view.fate.read).toBe(250);
});

test("a title is public, outlasts the turn, and can be taken away", () => {
  const game = table().gm("setTitle", { seat: 0, title: "the Oathbreaker" }).endTurn();
  expect(game.blue.view.board.standings[0].title).toBe("the Oathbreaker");
  expect(game.gm("setTitle", { seat: 0, title: null }).board.standings[0]).not.toHaveProperty("title");
});

describe("a gift", () => {
  test("is neither lost nor doubled by undo", () => {
    const game = table();
    game.red.do("recruit", { unit: "tribesman", at: east(0) });
    const { food } = game.red.stock;
    game.gm("give", { seat: 0, gift: { goods: { food: 5 } } });
    expect(game.red.refusal("undo")).toBe("nothingToUndo");
    game.red.do("recruit", { unit: "tribesman", at: east(0) }).do("undo");
    expect(game.red.stock.food).toBe(food + 5);
  });

  test("gives and takes gear and coins, and is refused unless all of it can be done", () => {
    const game = table().gm("give", { seat: 0, gift: { gear: ["amberHeart"], coins: -50, goods: { wood: -9 } } });
    expect([game.red.sheet.equipped.accessory, game.red.sheet.coins, game.red.stock]).toEqual([
      "amberHeart",
      0,
      { food: 20 },
    ]);
    const refusal = (gift, seat = 0) => game.gmRefusal("give", { seat, gift });
    const bad = [
      { goods: { food: -21 } },
      { xp: -1 },
      { power: 1 },
      { fabula: -3 },
      { gearTaken: ["amberHeart", "amberHeart"] },
    ];
    expect([...bad.map((gift) => refusal(gift)), refusal({ coins: 1 }, 1)]).toEqual(Array(6).fill("because"));
    expect(refusal({ xp: 0 })).toBe("emptyGift");
    expect(game.gm("give", { seat: 0, gift: { gearTaken: ["amberHeart"] } }).red.sheet.equipped.accessory).toBeNull();
  });

  test("of xp brings a new age or victory as the turn closes", () => {
    const game = table({ red: { village: {} } }).gm("give", { seat: 0, gift: { xp: 10 } });
    expect(game.endTurn().red.me.age).toBe(1);
    expect(game.gm("give", { seat: 1, gift: { xp: 30 } }).endTurn().board.outcome).toMatchObject({
      winner: 1,
      reason: "xp",
    });
  });

  test("made during a conflict is still there after it", () => {
    const play = (gift) => {
      const game = table({ sites: [conflictAt(east(1))] });
      game.red.do("enter", { party: 1, site: 0 });
      expect(game.gmRefusal("give", { seat: 0, gift: { power: -1 } })).toBe("because");
      game.gm("give", { seat: 0, gift });
      expect(fabulaOf(game.red.view)).toBe(2 + (gift.fabula ?? 0));
      return game.red.settle().sheet;
    };
    expect(play({ fabula: 20 }).fabula).toBeGreaterThan(play({ xp: 1 }).fabula + 10);
  });
});

describe("paint", () => {
  test("changes many hexes at once, and shows each god only those that they know", () => {
    const game = table({ sites: [conflictAt(east(1))], roads: [east(1)] });
    game.gm("paint", { terrain: { forest: [east(0), east(6)], ocean: [east(1)] } });
    const { atlas } = game.red.view;
    expect([0, 1, 6].map((step) => terrainAt(atlas.terrain, east(step)))).toEqual(["forest", "ocean", undefined]);
    expect([atlas.sites, atlas.roads, game.land.sites, game.land.roads]).toEqual([[], [], [], []]);
    expect([game.red.tidings, game.blue.tidings]).toMatchObject([[{ kind: "land", count: 2 }], []]);
  });

  test("drowns nobody, even when the GM insists", () => {
    const game = table();
    const terrain = { ocean: [east(0), east(1)] };
    expect(game.gmRefusal("paint", { terrain })).toBe("wouldDrown");
    game.gm("paint", { terrain, insist: true });
    expect(terrain.ocean.map((hex) => terrainAt(game.land.terrain, hex))).toEqual(["plains", "ocean"]);
    expect(game.state.gm.log[0].text).toContain("Spared 1");
  });

  test("strands people only when the GM insists, and tells them", () => {
    const game = table({ red: { parties: [{ at: east(6), units: { tribesman: 1 }, pack: { food: 9 } }] } });
    const moat = within(east(12), 1).filter((hex) => hex !== east(12));
    for (const ocean of [moat, meridian(east(3))])
      expect(game.gmRefusal("paint", { terrain: { ocean } })).toBe("wouldStrand");
    game.gm("paint", { terrain: { ocean: meridian(east(3)) }, insist: true });
    expect([game.red.tidings, game.blue.tidings]).toMatchObject([[{ isCutOff: true }], []]);
  });

  test("refuses a hex off the map, or under two terrains", () => {
    expect(table().gmRefusal("paint", { terrain: { hills: [127] } })).toBe("noSuch");
    expect(table().gmRefusal("paint", { terrain: { hills: [1], desert: [1] } })).toBe("twoTerrains");
  });
});

describe("a called roll", () => {
  const check = { kind: "check", attributes: ["might", "willpower"], needed: 12 };
  const dice = { kind: "dice", stat: "wisdom", trait: "botany", needed: 3, bonus: 1 };
  const ask = (game, test, of = [0]) => game.gm("askRoll", { of, reason: "The bridge sways", test });
  const missed = (test) =>
    scenarioWhere(
      SPEC,
      (game) => ask(game, test).red.do("answerCall", { id: 1, choice: "roll" }).view.fate.calls.length,
    );

  test.each([check, dice])("that misses can be bent with just enough Power, or left", (test) => {
    const game = missed(test);
    const [call] = game.red.view.fate.calls;
    const short =
      test.needed - (call.check ? call.check.faces[0] + call.check.faces[1] : call.faces.replace(/[^*M]/g, "").length);
    const { power } = game.red.me;
    expect(game.red.refusal("answerCall", { id: 1, choice: "roll" })).toBe("alreadyRolled");
    game.red.do("answerCall", { id: 1, choice: "bend" });
    expect([game.red.tidings[0].success, power - game.red.me.power]).toEqual([
      true,
      Math.ceil(short / (call.check ? 3 : 1)),
    ]);
    expect(missed(test).red.do("answerCall", { id: 1, choice: "keep" }).tidings[0].success).toBe(false);
  });

  test("is made at once by the AI, and with the same dice for a god who leaves it", () => {
    const game = ask(table({ blue: { ai: "normal", traits: ["botany"] } }), dice, "all");
    expect([
      game.red.tidings.length,
      game.blue.tidings[0].call.faces.length - game.red.view.fate.calls[0].dice,
    ]).toEqual([0, 1]);
    const { faces } = game.endTurn().red.tidings[0].call;
    expect(ask(table(), dice).gm("rollFor", { seat: 0 }).red.tidings[0].call.faces).toBe(faces);
  });

  test("needs a hero for a check", () => {
    expect(table().gmRefusal("askRoll", { of: [1], reason: "Why", test: check })).toBe("heroless");
    expect(ask(table(), check, "all").state.gm.fates.map(({ calls }) => calls.length)).toEqual([1, 0]);
  });
});

describe("a request", () => {
  const plead = (game) => game.red.do("plead", { kind: "story", text: "A ferry waits." });

  test.each([
    ["granted", 1, (game) => game.gm("answerPlea", { seat: 0, id: 1, isGranted: true })],
    ["refused", 2, (game) => game.gm("answerPlea", { seat: 0, id: 1, isGranted: false, text: "No." })],
    ["lapsed", 2, (game) => Object.assign(game, { state: standInForGm(game.state) })],
  ])("that is %s leaves %i Fabula Points of 2", (verdict, points, answer) => {
    const game = table();
    expect([plead(game).sheet.fabula, awaitsGm(game.state)]).toEqual([1, true]);
    answer(game);
    expect([game.red.sheet.fabula, game.red.tidings[0].verdict, awaitsGm(game.state)]).toEqual([
      points,
      verdict,
      false,
    ]);
  });

  test("takes its point inside a joint conflict too", () => {
    const game = table({ sites: [conflictAt(east(1))] });
    game.red.do("rally", { party: 1, site: 0 });
    const points = fabulaOf(game.endTurn().red.view);
    expect(plead(game).view.joint.conflict.own.find(({ role }) => role === "hero").points).toBe(points - 1);
  });

  test("needs a GM, a point to spend, and room in the queue", () => {
    const ask = (player, kind) => player.refusal("plead", { kind, text: "Please." });
    const game = table();
    plead(game);
    plead(game);
    expect([ask(scenario().red, "other"), ask(game.blue, "story"), ask(game.red, "story")]).toEqual([
      "noGm",
      "noHero",
      "needs",
    ]);
    expect(ask(game.red.do("plead", { kind: "other", text: "We dig." }), "other")).toBe("tooManyPleas");
  });
});

test("a game with a GM goes on when its last human god is out", () => {
  const outcomeWith = (gm) => {
    const game = scenario({ gm, blue: { ai: "normal" }, green: { ai: "normal" } });
    game.red.do("resign");
    return game.endTurn().board.outcome?.reason;
  };
  expect([outcomeWith(true), outcomeWith(false)]).toEqual([undefined, "abandoned"]);
});
