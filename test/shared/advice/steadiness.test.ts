import { describe, expect, test } from "vitest";
import { listOf } from "../../../shared/advice/amounts.ts";
import { adviseNextStep } from "../../../shared/advice/next-step.ts";
import { adviseOrders } from "../../../shared/advice/orders.ts";
import { Outlook } from "../../../shared/advice/outlook.ts";
import { sentenceFor } from "../../../shared/advice/sentences.ts";
import { adviseErrand } from "../../../shared/advice/steps/errands.ts";
import { adviseHomecoming, adviseRejoining } from "../../../shared/advice/steps/homecoming.ts";
import { adviseStudy } from "../../../shared/advice/steps/study.ts";
import { RULE_SETS } from "../../../shared/content/rule-sets.ts";
import { technologiesIn } from "../../../shared/rules/research/progress.ts";
import { east, scenario } from "../../support/scenario.ts";

const standard = (red, world = {}) => scenario({ rules: "standard", ...world, red });
const ask = (adviser, player) => adviser(new Outlook(player.view));

test("a lumberjack keeps the trade through a lull, and gives it up only in a glut", () => {
  const isLaidOff = (wood: number) => {
    const red = { age: 1, units: { tribesman: 4, lumberjack: 1 }, stock: { food: 30, wood, stone: 200 }, xp: 19 };
    const { wishes } = new Outlook(standard(red, { terrain: { forest: [east(1)] } }).red.view);
    return wishes.some(({ purchase }) => purchase?.type === "recruit" && purchase.from === "lumberjack");
  };
  expect([55, 300].map(isLaidOff)).toEqual([false, true]);
});

describe("research", () => {
  const adviceOn = (field: string, red) => ask(adviseStudy, standard({ age: 2, ...red }).red.do("policy", { field }));

  test("a field under way is not dropped between discoveries", () => {
    expect(adviceOn("culture", { research: { culture: 10, business: 20 } })).toBeNull();
  });

  test("a change comes with its own reason", () => {
    const technologies = [...technologiesIn("business"), "medicine"];
    const step = adviceOn("science", { technologies, research: { business: 180, science: 30 } });
    expect(sentenceFor(step.reason, RULE_SETS.standard)).toMatch(
      /^Study Art and Culture: its first discovery is 30 points away/,
    );
    expect(sentenceFor(adviceOn("science", {}).reason, RULE_SETS.standard)).toMatch(/^Study Business: .*Taxation/);
  });
});

test("advice to spend Power names the roll and what it brings", () => {
  const { red } = standard({ units: { tribesman: 9 }, life: 9, stock: { wood: 9 } });
  red.do("assign", { party: 1, orders: [{ task: "gatherFood", target: null, unit: "tribesman", count: 6 }] });
  expect(adviseNextStep(red.do("rollWork").view)?.text).toMatch(/“Gather food” roll: it brings another \d+ food\.$/);
});

test("one of a kind is named in the singular", () => {
  expect(listOf({ food: 8, dogs: 1 })).toBe("8 food and 1 dog");
  expect(listOf({ horses: 1, cattle: 1, dogs: 2 })).toBe("1 horse, 1 cow and 2 dogs");
});

test("a tamer is given food for the day's work, and tames on arriving", () => {
  const sites = [{ kind: "herd", animal: "cattle", hex: east(4) }];
  const farmers = { age: 1, units: { tribesman: 5 }, village: { buildings: ["farm"] } };
  const { red } = standard(farmers, { sites });
  for (let step = ask(adviseErrand, red); step; step = ask(adviseErrand, red)) red.do(step.command.type, step.command);
  const tamer = red.me.parties.find(({ march }) => march);
  expect(tamer.pack).toEqual({ food: 2 });

  const arrived = standard({ ...farmers, parties: [{ at: east(3), units: tamer.units, pack: tamer.pack }] }, { sites });
  expect(adviseOrders(arrived.red.view).get(2)).toMatchObject([{ task: "tame" }]);
});

test.each(["a", "b", "c", "d", "e", "f"])("the steward feeds a dog that has no farm (luck %s)", (secret) => {
  const red = { units: { tribesman: 5 }, stock: { food: 3, wood: 9, dogs: 1 }, projects: [{ kind: "village" }] };
  const game = standard(red, { secret });
  game.red.do("policy", { steward: true });
  game.endTurn();
  expect(game.red.me.stock.dogs).toBe(1);
});

test("a party brought home joins the others with no further step", () => {
  const { red } = standard({ age: 1, parties: [{ at: east(1), units: { tribesman: 1 } }] });
  const { command } = ask(adviseHomecoming, red);
  red.do("march", command).do("walk", { party: command.party });
  expect(ask(adviseRejoining, red)).toBeNull();
  expect(red.do("rollWork").me.parties).toHaveLength(1);
});
