import { expect, test } from "vitest";
import { ENCOUNTERS } from "../../../shared/content/encounters.ts";
import { changeIn } from "../../support/content.ts";
import { east, order, scenario, scenarioWhere, workRolled } from "../../support/scenario.ts";

const beside = (encounter, rest = {}) => ({ sites: [{ kind: "encounter", encounter, hex: east(1) }], ...rest });
const ENTER = { party: 1, site: 0 };

test.each(Object.keys(ENCOUNTERS))("%s gives its reward and leaves the map", (id) => {
  const game = scenario(beside(id, { red: { power: 0, units: { champion: 30 }, stock: { food: 40, wood: 9 } } }));
  const { red } = game;
  const { goods = {}, power = 0, technologies = 0, units = {} } = ENCOUNTERS[id].reward;
  expect(changeIn(red, () => red.do("enter", ENTER).settle())).toEqual(goods);
  expect([red.me.power, red.me.technologies.length, red.units.tribesman]).toEqual([
    power,
    technologies,
    units.tribesman,
  ]);
  expect([red.refusal("enter", ENTER), game.endTurn().land.sites]).toEqual(["noSuch", []]);
});

test("a find is picked up by walking onto it, and a lair is not entered so", () => {
  expect(scenario(beside("honeyTree")).red.walkTo(east(1)).stock.food).toBe(28);
  expect(scenario(beside("wolfDen")).red.walkTo(east(1)).events("encounter")).toEqual([]);
});

test("a retreat leaves the lair whole, and it cannot be tried again that turn", () => {
  const game = scenarioWhere(
    beside("hydraFen", { red: { power: 0 } }),
    ({ red }) => red.do("enter", ENTER).me.fight && red.answer("retreat").population === 3,
  );
  expect(game.red.events("encounter")).toMatchObject([{ won: false }]);
  expect([game.red.refusal("enter", ENTER), game.endTurn().red.refusal("enter", ENTER)]).toEqual([
    "alreadyTried",
    null,
  ]);
});

test("Power adds damage to a blow, and a fight left to itself spends none", () => {
  const game = scenarioWhere(
    beside("hydraFen"),
    ({ red }) => red.do("enter", ENTER).me.fight.battle.pending.kind === "volley",
  );
  const { stars } = game.red.me.fight.battle.pending;
  const [{ battle }] = game.red.answer("intervene").answer("auto").events("encounter");
  expect([battle.steps[2].life[1], game.red.me.power]).toEqual([[14 - stars - 1], 2]);
});

test("two gods who clear one site in one turn are both rewarded", () => {
  const game = scenario(beside("honeyTree", { blue: { at: east(2) } }));
  expect([game.red, game.blue].map((god) => god.do("enter", ENTER).stock.food)).toEqual([28, 28]);
  expect(game.endTurn().land.sites).toEqual([]);
});

test("a herd whose tamers die stays wild", () => {
  const parties = [{ at: east(5), units: { farmer: 1 }, pack: {}, orders: [order("tame", 1, "farmer", 0)] }];
  const game = workRolled(
    { sites: [{ kind: "herd", animal: "cattle", hex: east(5) }], red: { age: 1, parties } },
    1,
  ).endTurn();
  expect([game.red.stock.cattle, game.land.sites.length]).toEqual([undefined, 1]);
});

test("mammoths roam, and new sites appear up to the quota", () => {
  const game = scenario({ sites: [{ kind: "mammoth", hex: east(4) }], siteQuota: 3 });
  const trail = Array.from({ length: 6 }, () => game.endTurn().land.sites[0].hex);
  expect(new Set(trail).size).toBeGreaterThan(1);
  expect(game.land.sites.map(({ id }) => id)).toEqual([0, 1, 2]);
});
