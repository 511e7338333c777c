import { describe, expect, test } from "vitest";
import { playSeat, settleTurn } from "../../../shared/ai/table.ts";
import { ENCOUNTERS } from "../../../shared/content/encounters.ts";
import { DUNGEONS } from "../../../shared/content/fabula/dungeons.ts";
import { CONFLICT_ENCOUNTERS } from "../../../shared/content/fabula/encounters.ts";
import { viewFor } from "../../../shared/engine/view.ts";
import { designOf, perilOf } from "../../../shared/gm/designs.ts";
import { difficultyOf, testPartyOf } from "../../../shared/gm/difficulty.ts";
import { gmViewOf, withoutGm } from "../../../shared/gm/seat.ts";
import { withoutGmSecrets } from "../../../shared/gm/veil.ts";
import { distance } from "../../../shared/kernel/hex.ts";
import { encounterDesignSchema } from "../../../shared/model/design.ts";
import { npcStats } from "../../../shared/rules/npc/stats.ts";
import { npcOf } from "../../../shared/rules/placed/foes.ts";
import { army, dungeon, find, foe, lair, npcFoe, peril, pushover, room } from "../../support/designs.ts";
import { conflictAt, east, meridian, nemesis, scenario } from "../../support/scenario.ts";

const RICH = { stock: { food: 400, wood: 200 } };
const table = ({ red = {}, ...spec } = {}) =>
  scenario({
    gm: true,
    fog: true,
    red: { hero: "pell", units: { tribesman: 5 }, ...RICH, ...red },
    blue: RICH,
    ...spec,
  });
const hunt = { kind: "hunt", seat: 0 };

test("a god who can see the hex sees a spawn at once and is told, and one who cannot learns nothing", () => {
  const game = table();
  const blue = game.blue.view;
  game.gm("spawn", { what: { kind: "conflict", id: "greenDen" }, hex: east(1) });
  expect(game.red.view.atlas.sites).toMatchObject([{ hex: east(1), peril: { encounter: "greenDen" } }]);
  expect(game.red.tidings).toMatchObject([{ kind: "site", change: "appeared", name: "The Green Den" }]);
  expect(game.blue.view).toEqual(blue);
  expect(game.state.gm.log).toMatchObject([{ text: "Placed The Green Den.", seats: [0] }]);
});

test("a spawn needs free land, and a hunter needs legs and prey", () => {
  const game = table({ terrain: { ocean: [east(3)] }, sites: [conflictAt(east(2))], red: { village: {} } });
  game.gm("spawn", { what: find(), hex: east(5), isHidden: true });
  const at = (hex, more = {}) => game.gmRefusal("spawn", { what: find(), hex, ...more });
  expect([at(east(0)), at(east(3)), at(east(2)), at(east(5)), at(127)]).toEqual([
    "wrongGround",
    "wrongGround",
    "hexTaken",
    "hexTaken",
    "noSuch",
  ]);
  expect([at(east(4), { roving: hunt }), at(east(4), { roving: { kind: "hunt", seat: 5 } })]).toEqual([
    "findsCannotHunt",
    "noSuch",
  ]);
});

test("a composed peril is fought with its foes, ranks and clocks, and pays its reward", () => {
  const [clock] = designOf({ kind: "conflict", id: "shriekingCleft" }).clocks;
  const foes = [npcFoe(0, { stage: "major" }), foe("thistleback", { count: 2, rank: "elite" })];
  const game = table().gm("spawn", { what: peril({ foes, clocks: [clock] }), hex: east(1) });
  game.red.do("enter", { party: 1, site: 0 });
  const { combatants, scene } = game.state.sections[0].secrets.conflict;
  expect(combatants.filter(({ side }) => side === "foes")).toMatchObject([
    { name: "The Tallow Man", role: "villain" },
    { name: "Thistleback A", rank: "elite", turns: 2 },
    { name: "Thistleback B" },
  ]);
  expect(scene.objectives).toEqual([clock]);

  const won = table().gm("spawn", {
    what: peril({ reward: { goods: { stone: 7 }, gear: "amberHeart" } }),
    hex: east(1),
  });
  won.red.brave();
  expect([won.red.stock.stone, won.red.sheet.equipped.accessory]).toEqual([7, "amberHeart"]);
  expect([won.endTurn().placed, won.land.sites]).toEqual([[], []]);
});

test("one of the game's Villains can be placed beside the one that haunts a god", () => {
  const game = table({ nemeses: [nemesis({ ultima: 1 })] });
  game.gm("spawn", { what: { kind: "conflict", id: "orrach-major" }, hex: east(1) });
  game.red.do("enter", { party: 1, site: 0 });
  expect(
    game.state.sections[0].secrets.conflict.combatants.find(({ role }) => role === "villain").points,
  ).toBeGreaterThan(5);
  expect(game.endTurn().state.world.nemeses).toMatchObject([{ ultima: 1, meetings: 0 }]);
});

test("a find is picked up, and a lair and an army are battles", () => {
  const game = table({ red: { units: { warrior: 12 }, life: 12 } });
  game.gm("spawn", { what: find(), hex: east(1) }).gm("spawn", { what: lair(), hex: east(-1) });
  game.gm("spawn", { what: army({ units: { tribesman: 1 } }), hex: east(0) });
  for (const site of [0, 1, 2]) game.red.do("enter", { party: 1, site }).settle();
  expect(game.red.events("encounter").map(({ battle }) => battle?.fighters[1][0].kind)).toEqual([
    undefined,
    "wolf",
    "tribesman",
  ]);
  expect(game.red.stock.stone).toBe(21);
});

describe("a composed dungeon", () => {
  const rooms = [room({ reward: { goods: { metal: 1 } } }), room({ name: "SECRET vault" }), room()];

  test("shows a room only when it is entered, and pays at the end", () => {
    const game = table().gm("spawn", { what: dungeon({ rooms }), hex: east(1) });
    game.red.brave();
    expect(JSON.stringify(game.red.view)).not.toContain("SECRET");
    expect(game.red.answer("onward").me.adventure.encounter.name).toBe("SECRET vault");
    game.red.autoResolve().answer("onward").autoResolve();
    expect([game.red.result.isCleared, game.red.stock.metal, game.red.stock.stone]).toEqual([true, 1, 7]);
  });

  test("can be finished after the GM has taken rooms away, or has left", () => {
    const game = table().gm("spawn", { what: dungeon({ rooms }), hex: east(1) });
    game.red.brave().answer("onward").autoResolve().answer("done");
    game.gm("changeSpawn", { id: 1, what: dungeon({ rooms: [room()] }) }).endTurn();
    game.state = withoutGm(game.state);
    expect(game.red.brave().result.isCleared).toBe(true);
  });

  test("sends its danger when the clock is full", () => {
    const danger = { name: "Smoke", size: 2, foes: [foe()] };
    const game = table({ red: { delves: [] } }).gm("spawn", { what: dungeon({ danger }), hex: east(1) });
    game.state.sections[0].god.delves = [{ site: 0, room: 1, danger: 2 }];
    game.red.do("enter", { party: 1, site: 0 });
    expect(game.red.me.adventure).toMatchObject({ isAmbush: true, encounter: { name: "Smoke" } });
  });
});

test("no note, and no number of an unstudied foe, reaches a god before, during or after a fight", () => {
  const what = peril({ foes: [npcFoe()] });
  expect(npcStats(npcOf(npcFoe())).hp).toBe(4321);
  const game = table().gm("spawn", { what, hex: east(1) });
  const views = [game.red.view, game.red.do("enter", { party: 1, site: 0 }).view, game.red.autoResolve().view];
  expect(JSON.stringify([...views.slice(0, 2), game.endTurn().red.view])).not.toMatch(/4321|4271/);
  expect(JSON.stringify([views, game.red.view, withoutGmSecrets(game.state)])).not.toContain("SECRET");
  expect(JSON.stringify(gmViewOf(game.state))).toContain("SECRET note");
});

test("the GM's view has no dice secret, and gives each god's own view", () => {
  const game = table({ secret: "the dice" }).gm("spawn", { what: peril(), hex: east(1) });
  game.red.do("policy", { cattleKept: 7 });
  const view = gmViewOf(game.state);
  expect(JSON.stringify(view)).not.toMatch(/the dice|scenario|"op"/);
  expect(viewFor(view, 0)).toEqual({ ...game.red.view, canUndo: false });
});

test("hidden and future encounters change nothing that a god sees, nor the ids or moves of any other site", () => {
  const play = (hasSecrets: boolean) => {
    const game = table({ siteQuota: 9, fog: false });
    game.red.do("policy", { cattleKept: 7 });
    if (hasSecrets) {
      game.gm("spawn", { what: peril(), hex: east(1), appears: 30 });
      game.gm("spawn", { what: army(), hex: east(6), isHidden: true, roving: { kind: "roam" } });
      game.gm("spawn", { what: find(), hex: east(3), isHidden: true }).gm("changeSpawn", { id: 3, hex: east(4) });
    }
    game.gm("spawn", { what: lair(), hex: east(-1), roving: { kind: "roam" } });
    return JSON.stringify([game.red.view, ...[1, 2, 3, 4].map(() => [game.endTurn().red.view, game.land])]);
  };
  expect(play(true)).toBe(play(false));
});

test("a hidden encounter is found by ending a turn beside it, and a later one comes on its turn", () => {
  const game = table();
  game
    .gm("spawn", { what: find(), hex: east(1), isHidden: true })
    .gm("spawn", { what: lair(), hex: east(-1), appears: 3 });
  expect(game.endTurn().red.view.atlas.sites).toMatchObject([{ hex: east(1) }]);
  expect(game.red.events("uncovered")).toEqual([{ kind: "uncovered", hex: east(1), name: "The Chandlery" }]);
  expect(game.endTurn().red.view.atlas.sites).toHaveLength(2);
});

test("moving, hiding and removing put right every atlas, but wait for a fight to end", () => {
  const game = table().gm("spawn", { what: peril({ foes: [npcFoe()] }), hex: east(1) });
  game.gm("changeSpawn", { id: 1, hex: east(11) });
  expect([game.red.view.atlas.sites, game.blue.view.atlas.sites.length]).toEqual([[], 1]);
  game.gm("changeSpawn", { id: 1, isHidden: true });
  expect([game.blue.view.atlas.sites, game.land.sites]).toEqual([[], []]);
  game.gm("changeSpawn", { id: 1, isHidden: false, hex: east(1) }).red.do("enter", { party: 1, site: 1 });
  expect([game.gmRefusal("removeSpawn", { id: 1 }), game.gmRefusal("changeSpawn", { id: 1, hex: east(2) })]).toEqual([
    "engaged",
    "engaged",
  ]);
  const before = game.red.view;
  game.gm("changeSpawn", { id: 1, what: peril({ foes: [npcFoe(9)], note: "SECRET anew" }) });
  expect(game.red.view).toEqual(before);
  game.red.settle();
  expect(game.gm("removeSite", { site: 1 }).placed).toEqual([]);
  expect(game.red.tidings.map(({ change }) => change)).toEqual(["appeared", "gone", "appeared", "gone"]);
});

test("a hunting peril crosses a river, gives a turn's warning, and then forces a conflict", () => {
  const game = table({ terrain: { river: meridian(east(3)) } });
  game.gm("spawn", { what: peril({ foes: [npcFoe()] }), hex: east(6), roving: hunt });
  const distances = [1, 2].map(() => distance(game.endTurn().placed[0].hex, east(0)));
  expect([distances, game.state.joints.length]).toEqual([[4, 1], 0]);
  expect(game.endTurn().red.view.joint).toMatchObject({ encounter: { name: "The Chandlery" } });
  expect(game.red.events("ambushed")).toHaveLength(1);
});

test.each([
  ["a river that runs past their camp", [1]],
  ["a river three hexes wide", [2, 3, 4]],
])("a hunter reaches its prey across %s", (_, columns) => {
  const game = table({ terrain: { river: columns.flatMap((column) => meridian(east(column))) } });
  game.gm("spawn", { what: army(), hex: east(5), roving: hunt });
  const raids = [1, 2, 3, 4].flatMap(() => game.endTurn().red.events("assault"));
  expect([distance(game.placed[0].hex, east(0)), raids.length]).toEqual([1, 1]);
});

test("a hunter does not cross the sea", () => {
  const game = table({ terrain: { ocean: meridian(east(3)) } }).gm("spawn", {
    what: army(),
    hex: east(4),
    roving: hunt,
  });
  expect(game.endTurn(2).placed[0].hex).toBe(east(4));
});

test("an army raids those beside it, takes half, and rests; one that is beaten is gone and pays", () => {
  const game = table({ red: { stock: { food: 400, wood: 200, gold: 10 } } }).gm("spawn", {
    what: army(),
    hex: east(1),
  });
  expect(game.endTurn().red.events("assault")).toMatchObject([{ won: false, loot: { gold: 5 } }]);
  expect([game.red.stock.gold, game.endTurn().red.events("assault")]).toEqual([5, []]);

  const held = table({ red: { units: { warrior: 12 }, life: 12, policy: { stance: "stand" } } });
  held.gm("spawn", { what: army({ units: { tribesman: 1 } }), hex: east(1) }).endTurn();
  expect([held.red.stock.stone, held.placed, held.land.sites]).toEqual([7, [], []]);
});

test("AI tribes take on a composed peril, lair and find by themselves", () => {
  const game = table({ red: { ai: "normal", life: 8, units: { tribesman: 8 } }, blue: { ai: "normal", ...RICH } });
  const reward = { goods: { food: 30, stone: 20 } };
  game.gm("spawn", { what: peril({ reward }), hex: east(1) }).gm("spawn", { what: lair({ reward }), hex: east(-1) });
  game.gm("spawn", { what: find({ reward }), hex: east(0) + 128 });
  const won = [];
  for (let turn = 0; turn < 6 && game.placed.length > 0; turn++) {
    game.state = settleTurn(playSeat(game.state, 0));
    won.push(
      ...game.red.view.briefing.report.flatMap((event) => (event.won || event.result?.isCleared ? event.kind : [])),
    );
  }
  expect(game.placed).toEqual([]);
  expect(won.sort()).toEqual(["conflict", "encounter", "encounter"]);
});

test("spawning can be turned down or off", () => {
  const sitesAfter = (spawning) =>
    table({ siteQuota: 30, nemeses: [nemesis({ returns: 2 })] })
      .gm("setSpawning", { spawning })
      .endTurn(6).land.sites.length;
  expect(["normal", "low", "off"].map(sitesAfter)).toEqual([7, 3, 0]);
});

test("every ready encounter opens as a valid design, and so does a handful of creatures", () => {
  const ready = Object.entries({ conflict: CONFLICT_ENCOUNTERS, dungeon: DUNGEONS, site: ENCOUNTERS });
  const designs = ready.flatMap(([kind, all]) => Object.keys(all).map((id) => designOf({ kind, id })));
  for (const design of [...designs, perilOf([foe(), npcFoe()])])
    expect(encounterDesignSchema.parse(design)).toEqual(design);
});

test.each([
  [peril({ foes: [] }), "at least one foe"],
  [peril({ foes: [foe("mossfang", { count: 8 }), foe()] }), "at most 8 foes"],
  [army({ units: {} }), "from 1 to 40 fighters"],
  [find({ name: "a\u202eb" }), "control characters"],
])("a bad design is refused with its cause", ({ design }, cause) => {
  expect(encounterDesignSchema.safeParse(design).error.message).toContain(cause);
});

test("difficulty follows the foes, and is the same each time", () => {
  const party = testPartyOf(table().state, 0);
  const rate = ({ design }) => difficultyOf(design, party, 10);
  const pack = [foe("mossfang", { count: 6, rank: "elite" })];
  const easy = [peril({ foes: [pushover()] }), dungeon(), find(), lair()];
  const deadly = [peril({ foes: pack }), dungeon({ rooms: [room(), room({ foes: pack })] }), army()];
  expect([...easy, ...deadly].map((what) => rate(what).rating)).toEqual([
    ...easy.map(() => "easy"),
    ...deadly.map(() => "deadly"),
  ]);
  expect(rate(deadly[0]).losses).toBeGreaterThan(0);
  expect(rate(deadly[1])).toEqual(rate(deadly[1]));
});

test("a handful of creatures is given a higher level as it outnumbers the party", () => {
  expect([2, 4, 6].map((count) => perilOf([foe("mossfang", { count })]).level)).toEqual([1, 2, 3]);
});

test("the noughts in a reward are left out", () => {
  const game = table().gm("spawn", {
    what: find({ reward: { units: { warrior: 0 }, goods: { gold: 0 } } }),
    hex: east(1),
  });
  expect(game.land.sites[0].encounter.reward).toEqual({});
});
