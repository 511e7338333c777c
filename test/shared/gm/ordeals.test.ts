import { describe, expect, test } from "vitest";
import { fileOf } from "../../../server/archive/file.ts";
import { readGameFile } from "../../../server/archive/read.ts";
import { ORDEAL_KINDS, scriptsOf } from "../../../shared/content/ordeals.ts";
import { designOf } from "../../../shared/gm/designs.ts";
import { difficultyOf, testPartyOf } from "../../../shared/gm/difficulty.ts";
import { encounterDesignSchema, spawnableSchema } from "../../../shared/model/design.ts";
import { ordealOdds } from "../../../shared/rules/ordeals/odds.ts";
import { seatWithGm } from "../../support/designs.ts";
import { east, scenario } from "../../support/scenario.ts";
import { newGuest } from "../../support/server.ts";
import { besideTrial, challenge, writtenTrial } from "../../support/trials.ts";

const table = (world = {}) => scenario(besideTrial("", {}, { gm: true, sites: [], ...world }));
const written = (more = {}) => ({ kind: "design", design: writtenTrial(more) });
const called = (more = {}) =>
  table()
    .gm("spawn", { what: written(more), hex: east(6) })
    .gm("callToOrdeal", { site: 0, seat: 0 });
const ruled = (game, ruling) => game.gm("ruleOnOrdeal", { seat: 0, ruling });

test("every ready ordeal opens in the composer as a sound design", () => {
  for (const of of ORDEAL_KINDS)
    for (const id of Object.keys(scriptsOf(of)))
      expect(encounterDesignSchema.safeParse(designOf({ kind: "ordeal", of, id })).error, id).toBeUndefined();
});

test("a ready trial is spawned by its id, unless trials are turned off", () => {
  const what = { kind: "ordeal", of: "trial", id: "dryWell" };
  const { red } = table().gm("spawn", { what, hex: east(1) });
  expect(red.do("enter", { party: 1, site: 0 }).me.ordeal.ordeal).toEqual({ kind: "trial", script: "dryWell" });
  expect(table({ ordealsOff: ["trial"] }).gmRefusal("spawn", { what, hex: east(1) })).toBe("because");
  expect(spawnableSchema.safeParse({ ...what, id: "constructor" }).success).toBe(false);
});

test("a written trial keeps its note from the gods, and the gauge gives the odds that they are shown", () => {
  const game = table().gm("spawn", { what: written(), hex: east(1) });
  const { view } = game.red;
  expect(JSON.stringify(view)).toContain("It is in the way.");
  expect(JSON.stringify(view)).not.toContain("tortoise");
  const { winRate } = difficultyOf(writtenTrial(), testPartyOf(game.state, 0));
  expect(winRate).toBe(ordealOdds(view, game.red.party(), view.atlas.sites[0].ordeal).value);
  expect(winRate).toBeGreaterThan(0);
});

test("two written trials of one name are two trials", () => {
  const game = ruled(called(), "win").endTurn();
  game
    .gm("spawn", { what: written(), hex: east(5) })
    .gm("spawn", { what: written({ challenges: [challenge(4)] }), hex: east(7) });
  expect([1, 2].map((site) => game.gmRefusal("callToOrdeal", { site, seat: 0 }))).toEqual(["because", null]);
});

test("a called god faces it from afar, and the GM moves its values and ends it", () => {
  const game = called();
  expect(game.gmRefusal("callToOrdeal", { site: 0, seat: 0 })).toBe("because");
  expect(game.gmRefusal("removeSpawn", { id: game.placed[0].id })).toBe("engaged");
  for (const ruling of ["harder", "harder", "easier", "reprieve"]) ruled(game, ruling);
  expect(game.red.view.ordeal).toMatchObject({ shift: 1, scenario: { spare: 2 } });
  expect(["reprieve", "constructor"].map((ruling) => game.gmRefusal("ruleOnOrdeal", { seat: 0, ruling }))).toEqual([
    "because",
    "noSuch",
  ]);
  const { red } = ruled(game, "win");
  expect([red.stock.stone, red.me.hero.character.aspects.singing > 0, red.tidings.at(-1).text]).toEqual([
    4,
    true,
    "The GM rules that the trial is won.",
  ]);
  expect(game.gmRefusal("ruleOnOrdeal", { seat: 0, ruling: "lose" })).toBe("because");
  expect(game.endTurn().placed).toEqual([]);
  expect(ruled(called(), "lose").red.stock.food).toBe(18);
});

test("a god who has ended the turn cannot be called", () => {
  const game = table().gm("spawn", { what: written(), hex: east(6) });
  game.red.endTurn();
  expect([0, 1].map((seat) => game.gmRefusal("callToOrdeal", { site: 0, seat }))).toEqual(["because", null]);
});

describe("a GM's quest", () => {
  const script = {
    name: "Amuse the moon",
    text: "",
    task: { kind: "word" },
    turns: null,
    prize: { keepsake: "starShard" },
    reward: { goods: { gold: 3 } },
    loss: { goods: { wood: 2 } },
  };

  test("waits for their verdict, which is carried out at the close", () => {
    const game = table().gm("giveQuest", { to: "all", script }).endTurn();
    game.gm("judgeQuest", { seat: 0, id: 1, verdict: "done" }).gm("judgeQuest", { seat: 1, id: 1, verdict: "failed" });
    expect(game.red.stock.gold).toBeUndefined();
    const { red, blue } = game.endTurn();
    expect([red.stock.gold, red.me.hero.character.keepsakes[0].id]).toEqual([3, "starShard"]);
    expect(blue.events("quest")[0].result).toMatchObject({ hasWon: false, toll: { goods: { wood: 2 } } });
  });

  test("comes back from a game file, with a written trial that is under way", () => {
    const { state } = called({ won: "constructor" }).gm("giveQuest", { to: "all", script: { ...script, turns: 30 } });
    const file = JSON.stringify(fileOf(seatWithGm(state, newGuest(), newGuest(), newGuest())));
    expect(readGameFile(Buffer.from(file)).game.sections).toEqual(state.sections);
  });

  test("is one of at most six", () => {
    const game = table();
    for (let given = 0; given < 6; given++) game.gm("giveQuest", { to: [0], script });
    expect([0, 1].map((seat) => game.gmRefusal("giveQuest", { to: [seat], script }))).toEqual(["because", null]);
  });
});
