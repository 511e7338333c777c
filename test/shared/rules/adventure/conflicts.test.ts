import { expect, test } from "vitest";
import { automaticChoice } from "../../../../shared/resolvers/fabula/automatic.ts";
import { heroStats } from "../../../../shared/rules/hero/stats.ts";
import { answersTo } from "../../../../shared/rules/turn/answer.ts";
import { conflictAt, dungeonAt, east, scenario, scenarioWhere } from "../../../support/scenario.ts";

const red = { hero: "hadra", units: { tribesman: 4 } };
const field = { red, sites: [conflictAt(east(1))] };
const won = (spec) => scenarioWhere(spec, (game) => game.red.brave().result.winner === "heroes");
const lost = (spec) => scenarioWhere(spec, (game) => game.red.brave().result.winner === "foes");
const ENTER = { party: 1, site: 0 };

test("a won conflict pays the people and the hero, a level and the goal, and leaves the map", () => {
  const game = won(field);
  expect(game.red.result).toMatchObject({ isCleared: true, levels: 1, rewards: [{ goods: { food: 10 }, coins: 60 }] });
  expect([game.red.stock.food, game.red.sheet.coins, game.red.view.atlas.sites]).toEqual([30, 130, []]);
  expect(answersTo(game.red.view)).toEqual(["done"]);
  expect(game.red.answer("done").me.question).toEqual({ kind: "level" });
  expect(game.red.refusal("answer", { choice: "shelter" })).toBe("notAnAnswer");
  expect(game.red.answer("ironHide").sheet.skills).toHaveLength(6);
  expect([game.red.me.question, game.red.view.conflict]).toEqual([null, null]);
  expect([game.endTurn().red.me.goals, game.land.sites]).toEqual([["firstEncounter"], []]);
});

test("a level 2 conflict meets the Bronze Age's goal, and its gear is worn", () => {
  const game = won({ red: { ...red, age: 1 }, sites: [conflictAt(east(1), "hummingCave")] }).endTurn();
  expect(game.red.me.goals).toContain("hardEncounter");
  expect(game.red.sheet.equipped.accessory).toBe("amberHeart");
});

test("a level of Binding names its Arcanum", () => {
  const { red: god } = won({ ...field, red: { ...red, hero: "oshka" } });
  const choice = answersTo(god.answer("done").view).find((id) => id.startsWith("binding:"));
  expect(god.answer(choice).sheet.arcana).toEqual([expect.any(String), choice.split(":")[1]]);
});

test.each(["tactical", "surprise", "superiority", "successAtCost"])(
  "with %s on, choices sent one by one end as the automatic player does",
  (setting) => {
    const spec = { red, conflicts: { [setting]: true }, sites: [conflictAt(east(1), "greenDen")] };
    const byHand = scenario(spec).red.do("enter", ENTER);
    expect(byHand.view.conflict.settings[setting]).toBe(true);
    expect(byHand.view.conflict.log.find(({ kind }) => kind === "round").round).toBe(setting === "surprise" ? 0 : 1);
    while (!byHand.result) byHand.do("conflict", { choice: automaticChoice(byHand.view.conflict) });
    expect(byHand.view).toEqual(scenario(spec).red.brave().view);
    expect(byHand.me.power).toBe(3);
  },
);

test("an open conflict bars undo, the turn's end and illegal choices", () => {
  const god = scenario(field).red;
  expect(god.refusal("conflict", { choice: { kind: "accept" } })).toBe("noSuch");
  god.do("enter", ENTER);
  expect([god.refusal("undo"), god.refusal("endTurn")]).toEqual(["nothingToUndo", "questionOpen"]);
  expect(god.refusal("answer", { choice: "done" })).toBe("notAnAnswer");
  expect(() => god.do("conflict", { choice: { kind: "sacrifice" } })).toThrow("Choose an action.");
  expect(() => god.autoResolve().do("conflict", { choice: { kind: "accept" } })).toThrow("The conflict is over.");
});

test("Power spent on a roll leaves the god", () => {
  const spend = { choice: { kind: "power" } };
  const game = scenarioWhere(field, (game) => {
    game.red.do("enter", ENTER).do("conflict", { choice: automaticChoice(game.red.view.conflict) });
    return game.red.refusal("conflict", spend) === null;
  });
  expect(game.red.do("conflict", spend).me.power).toBe(2);
});

const expedition = { red: { ...red, parties: [{ at: east(4), units: { tribesman: 4 }, pack: { food: 12 } }] } };

test("defeat costs half the warband and half the coins, and sends the hero home with 2 Fabula Points", () => {
  const spec = { red: { ...red, sheet: { fabula: 0, hp: 1 } }, sites: [conflictAt(east(2), "slagHeap")] };
  const game = scenarioWhere(spec, ({ red: god }) => {
    const party = god.do("split", { party: 1, units: { tribesman: 2 }, hero: true }).me.hero.party;
    return god.walkTo(east(1), { party }).brave().result.how === "defeat" && god.sheet.fabula === 2;
  });
  const god = game.red;
  expect(god.result).toMatchObject({ winner: "foes", lost: { tribesman: 1 }, rewards: [], levels: 0 });
  expect(god.result.fallen).toMatchObject({ fate: "surrendered", coinsLost: 35 });
  expect([god.population, god.me.hero.party, god.sheet.coins]).toEqual([3, 1, 35]);
  expect(god.sheet.hp).toBe(heroStats(god.sheet).crisis);
  expect(game.endTurn().red.sheet.hp).toBe(heroStats(god.sheet).maxHp);
});

test("a site takes one try a turn from a god, whoever goes", () => {
  const game = lost({ red, sites: [conflictAt(east(1), "slagHeap")] });
  const other = game.red.answer("done").split({ tribesman: 1 });
  const alone = game.red.do("escort", { party: null }).me.hero.alone.id;
  for (const party of [1, other, alone]) expect(game.red.refusal("enter", { party, site: 0 })).toBe("alreadyTried");
  expect(game.endTurn().red.refusal("enter", ENTER)).toBe(null);
});

test("a warband with no hero keeps the goods in its pack, and is promised no coins", () => {
  const spec = { ...expedition, sites: [conflictAt(east(5))] };
  const god = scenarioWhere(spec, (game) => game.red.brave(0, 2).result.winner === "heroes").red;
  expect([god.result.rewards, god.result.levels]).toEqual([[{ goods: { food: 10 } }], 0]);
  expect([god.party(2).pack.food, god.stock.food, god.sheet.coins]).toEqual([22, 20, 70]);
});

test("two gods each face one site, and each is paid", () => {
  const spec = { ...field, blue: { ...red, at: east(2) } };
  const game = scenarioWhere(spec, (game) => [game.red, game.blue].every((god) => god.brave().result.isCleared));
  expect([game.red.stock.food, game.blue.stock.food, game.endTurn().land.sites]).toEqual([30, 30, []]);
});

test("what was Studied is known at the next meeting", () => {
  const spec = { red, sites: [conflictAt(east(1)), conflictAt(east(-1))] };
  const foeOf = (god) => god.view.conflict.seen.find(({ id }) => id === "foe1");
  const game = scenarioWhere(spec, ({ red: god }) => {
    expect(foeOf(god.do("enter", ENTER)).vitals).toBe(null);
    const study = { choice: { kind: "act", actor: "hero", move: "study", targets: ["foe1"] } };
    return god.refusal("conflict", study) === null && foeOf(god.do("conflict", study)).vitals;
  });
  expect(foeOf(game.red.settle().do("enter", { party: 1, site: 1 })).vitals).toMatchObject({ species: "beast" });
});

test("a god who resigns in a conflict holds nobody up", () => {
  const game = scenario({ ...field, green: {} });
  game.red.do("enter", ENTER).do("resign");
  expect(game.endTurn().red.view).toMatchObject({ conflict: null, me: { hero: null, adventure: null } });
});

const halls = { red: { ...red, life: 9, units: { warrior: 6 } }, sites: [dungeonAt(east(1))] };
const inHalls = (delve) => ({ ...halls, red: { ...halls.red, delves: [{ site: 0, ...delve }] } });

test("a dungeon pays for each room, and gives its prize and one level for the last", () => {
  const god = won(halls).red;
  expect(god.result).toMatchObject({ isCleared: false, levels: 0, rewards: [{ coins: 80 }] });
  expect(god.me.delves).toEqual([{ site: 0, room: 1, danger: Math.ceil(god.view.conflict.round / 2) }]);
  expect(god.answer("onward").me.adventure.encounter).toBe("pottersYard");
  expect(god.autoResolve().result).toMatchObject({
    isCleared: true,
    levels: 1,
    rewards: [{ coins: 80 }, { coins: 200 }],
  });
  expect([god.me.delves, god.me.deeds.encounters]).toEqual([[], 1]);
});

test("a room once cleared stays cleared", () => {
  expect(won(halls).endTurn().red.do("enter", ENTER).me.adventure.encounter).toBe("pottersYard");
});

test("a tent in a dungeon heals, and fills two sections of its clock", () => {
  const god = scenarioWhere(halls, (game) => answersTo(game.red.brave().view).includes("tent")).red;
  const [{ danger }, { ip }] = [god.me.delves[0], god.sheet];
  god.answer("tent");
  expect([god.me.delves[0].danger, god.sheet.ip, god.sheet.hp]).toEqual([danger + 2, ip - 4, 65]);
});

test("a full danger clock brings an ambush, which pays nothing and empties it", () => {
  const god = won(inHalls({ room: 1, danger: 4 })).red;
  expect(god.me.adventure).toMatchObject({
    encounter: "fusedSands",
    isAmbush: true,
    result: { rewards: [], levels: 0 },
  });
  expect(god.me.delves).toEqual([{ site: 0, room: 1, danger: 0 }]);
});

test("a dungeon that a rival has finished is forgotten", () => {
  const spec = { ...inHalls({ room: 1, danger: 0 }), blue: { at: east(2), delves: [{ site: 0, room: 1, danger: 0 }] } };
  expect(won(spec).endTurn().blue.me.delves).toEqual([]);
});
