import { expect, test } from "vitest";
import { PRESETS } from "../../../../shared/content/fabula/presets.ts";
import { distance } from "../../../../shared/kernel/hex.ts";
import { conflictAt, east, meridian, scenario, scenarioWhere } from "../../../support/scenario.ts";

const red = { hero: "hadra" };
const knowing = (...skills) => ({ ...red, sheet: { skills: [...PRESETS.hadra.skills, ...skills], ip: 0 } });
const find = (hex, encounter) => ({ hex, kind: "encounter", encounter });
const sendAlone = (god) => god.do("escort", { party: null }).me.hero.alone.id;

test.each([
  [6, { red: { village: {} }, ground: "desert" }],
  [8, {}],
  [8, { ground: "forest", roads: [east(1)] }],
  [10, { ground: "forest" }],
  [12, { ground: "mountains" }],
  [20, { ground: "tundra" }],
  [12, { ground: "tundra", red: knowing("pathfinder") }],
])("the travel roll is a d%i with %j", (die, spec) => {
  expect(scenario(spec).red.walkTo(east(1)).me.thisTurn.journey.die).toBe(die);
});

test("the worst land that anyone crossed decides the die", () => {
  const god = scenario({ terrain: { desert: [east(1)] } }).red;
  god.walkTo(east(1), { party: god.split({ tribesman: 1 }) }).walkTo(east(-1));
  expect(god.me.thisTurn.journey).toMatchObject({ die: 20, hex: east(1) });
});

const omenOf = (god) => god.walkTo(east(1)).do("rollWork").me.thisTurn.omen;

test.each([
  ["danger", "peril", [6, 7, 8]],
  ["discovery", "encounter", [1]],
])("a %s appears near the trail as the turn closes", (omen, kind, faces) => {
  const game = scenarioWhere({ fog: true }, (game) => omenOf(game.red)?.omen === omen).endTurn();
  const [site] = game.red.view.atlas.sites;
  expect([site.kind, game.red.events("omen")[0].hex]).toEqual([kind, site.hex]);
  expect(faces).toContain(game.red.events("omen")[0].face);
  expect(distance(site.hex, east(1))).toBeLessThanOrEqual(2);
});

test("travel turns up one site in four turns at most, and staying put none", () => {
  const stock = { food: 99, wood: 99 };
  const game = scenario({ ground: "desert", red: { stock }, blue: { stock } });
  const turns = [];
  for (let turn = 1; turn <= 12; turn++) {
    if (game.red.walkTo(east(turn % 2)).do("rollWork").me.thisTurn.omen) turns.push(turn);
    expect(game.endTurn().blue.events("omen")).toEqual([]);
  }
  expect(turns.length).toBeGreaterThan(1);
  expect(Math.min(...turns.slice(1).map((turn, index) => turn - turns[index]))).toBeGreaterThanOrEqual(4);
});

test("Magpie Eye makes a 2 a discovery", () => {
  const game = scenarioWhere({ red: knowing("magpieEye") }, (game) => omenOf(game.red)?.face === 2);
  expect(game.red.me.thisTurn.omen.omen).toBe("discovery");
  expect(omenOf(scenario({ red, secret: game.state.world.secret }).red)).toBe(null);
});

test("Forager refills the inventory only when the hero travels", () => {
  const game = scenario({ red: knowing("forager", "forager") });
  game.red.walkTo(east(1), { party: game.red.split({ tribesman: 1 }) });
  expect(game.endTurn().red.sheet.ip).toBe(0);
  expect(game.red.walkTo(east(-1)).do("rollWork").sheet.ip).toBe(2);
});

test("Fireside Tales reveals sites up to 4 hexes beyond a settlement's sight", () => {
  const sites = [conflictAt(east(7)), conflictAt(east(8))];
  const seenBy = (god) => scenario({ fog: true, sites, red: god }).red.view.atlas.sites.map(({ id }) => id);
  expect([seenBy(red), seenBy(knowing("firesideTales"))]).toEqual([[], [0]]);
});

test("a lone hero eats nothing, carries a find home, and cannot attack a lair", () => {
  const game = scenario({ red, rules: "standard", sites: [find(east(2), "flintBed"), find(east(3), "wolfDen")] });
  const party = sendAlone(game.red);
  const { pack } = game.red.walkTo(east(2), { party }).me.hero.alone;
  expect([pack.stone > 0, game.red.stock]).toEqual([true, { food: 20, wood: 9 }]);
  expect(game.red.refusal("enter", { party, site: 1 })).toBe("needsPeople");
  expect(game.red.refusal("escort", { party: 1 })).toBe("notTogether");
  expect(game.endTurn().red.stock.food).toBe(17);
  game.red.walkTo(east(0), { party });
  expect([game.endTurn().red.stock.stone, game.red.me.hero]).toMatchObject([pack.stone, { party: 1, alone: null }]);
});

test("people who join a lone hero become the hero's party", () => {
  const god = scenario({ red, sites: [find(east(1), "lostKin")] }).red;
  const party = sendAlone(god);
  expect(god.walkTo(east(1), { party }).me.hero).toMatchObject({ party, alone: null });
  expect(god.population).toBeGreaterThan(3);
});

test("a hero who surrenders alone brings nothing home", () => {
  const spec = { red, rules: "standard", sites: [find(east(2), "flintBed"), conflictAt(east(3), "slagHeap")] };
  const god = scenarioWhere(
    spec,
    ({ red: god }) => god.walkTo(east(2), { party: sendAlone(god) }).brave(1).result.fallen,
  ).red;
  expect([god.me.hero.party, god.stock.stone]).toEqual([1, undefined]);
});

test("no relay of parties carries the hero further than one roll", () => {
  const spec = { red: { ...red, parties: [{ at: east(1), units: { tribesman: 1 } }] } };
  const [walked, escorted] = [scenario(spec).red, scenario(spec).red];
  for (const god of [walked, escorted]) god.walkTo(east(1), { party: sendAlone(god) });
  expect(walked.walkTo(east(2), { party: 2 }).me.hero.alone.hex).toBe(east(1));
  escorted.do("escort", { party: 2 }).do("march", { party: 2, to: east(2) });
  expect(escorted.refusal("walk", { party: 2 })).toBe("cannotGoFurther");
});

test("a lone hero's ford tells those behind nothing of their own dice", () => {
  const differs = Array.from({ length: 8 }, (_, secret) => {
    const god = scenario({ red, secret, terrain: { river: meridian(east(1)) } }).red;
    god.walkTo(east(2), { party: sendAlone(god), ford: true }).walkTo(east(2), { ford: true });
    const [scouted, own] = god.me.tray.filter(({ purpose }) => purpose.kind === "ford");
    return scouted.faces !== own.faces;
  });
  expect(differs).toContain(true);
});

test("the hero follows a split and a merge", () => {
  const god = scenario({ red }).red.do("split", { party: 1, units: { tribesman: 1 }, hero: true });
  const { party } = god.me.hero;
  expect(party).not.toBe(1);
  expect(god.do("merge", { party, with: 1 }).me.hero.party).toBe(1);
});

test("the hero outlives a starved people, and joins them when they begin again", () => {
  const game = scenario({ red: { ...red, stock: {} } }).endTurn();
  expect(game.red.me).toMatchObject({ timesWipedOut: 1, hero: { party: game.red.me.parties[0].id, alone: null } });
});
