import { describe, expect, test } from "vitest";
import { adviseIdle, adviseOrders } from "../../../shared/advice/orders.ts";
import { viewFor } from "../../../shared/engine/view.ts";
import { sum } from "../../../shared/kernel/counts.ts";
import { check } from "../../../shared/rules/commands.ts";
import { east, FIRST_BUILDING, FIRST_PROJECT, order, scenario } from "../../support/scenario.ts";
import { newGame, playOut, seats } from "../ai/games.ts";

const advised = (spec) => adviseOrders(scenario({ rules: "standard", ...spec }).red.view).get(1);
const workersOn = (orders, task: string) => sum(orders, (given) => (given.task === task ? given.count : 0));

describe("adviseOrders", () => {
  test.each(["standard", "original"])("is legal and leaves no tribesman idle all through a %s game", (rules) => {
    playOut(newGame("legal", { rules, gods: seats("easy", "hard") }), (game) => {
      if (game.world.board.outcome) return;
      const view = viewFor(game, 0);
      const ready = { ...view, me: { ...view.me, question: null } };
      const full = adviseOrders(view);
      for (const [party, orders] of [...full, ...adviseIdle(view)]) {
        expect(check(ready, { type: "assign", party, orders })).toMatchObject({ ok: true });
      }
      for (const { id, units } of view.me.parties) {
        expect(sum(full.get(id), ({ unit, count }) => (unit === "tribesman" ? count : 0))).toBe(units.tribesman ?? 0);
      }
    });
  });

  test("with no food, it finds enough even on the worst roll, before it builds", () => {
    const red = { units: { tribesman: 4 }, stock: { wood: 9 }, projects: [{ kind: "village" }] };
    expect(advised({ red })).toEqual([order("gatherFood", 4)]);
  });

  test("with no wood, someone fetches it", () => {
    const orders = advised({ red: { stock: { food: 40, stone: 9 }, projects: [{ kind: "village" }] } });
    expect(workersOn(orders, "gatherResources")).toBeGreaterThan(0);
  });

  test("it finishes what has been begun, and gives specialists their trade", () => {
    const orders = advised({
      terrain: { forest: [east(1)] },
      red: {
        age: 1,
        units: { tribesman: 3, lumberjack: 1, miner: 1 },
        stock: { food: 30, wood: 3 },
        village: { buildings: ["quarry"] },
        projects: [{ kind: "house", progress: 60 }],
      },
    });
    expect(orders).toContainEqual(order("cutWood", 1, "lumberjack"));
    expect(orders.some(({ target }) => target === FIRST_PROJECT)).toBe(true);
    expect(orders.find(({ unit }) => unit === "miner").target).toBeOneOf([FIRST_BUILDING, FIRST_PROJECT]);
  });

  test("it sends no weaklings after a mammoth", () => {
    const orders = advised({ sites: [{ kind: "mammoth", hex: east(1) }], red: { race: "gnome", stock: { wood: 9 } } });
    expect(workersOn(orders, "huntMammoth") + workersOn(orders, "huntBoar")).toBe(0);
  });

  test("asked twice, it gives the same orders", () => {
    const red = { units: { tribesman: 5 }, stock: { food: 6, wood: 4 } };
    const orders = advised({ red });
    expect(advised({ red: { ...red, orders } })).toEqual(orders);
  });
});

describe("adviseIdle", () => {
  test("keeps the player's orders and places only the rest", () => {
    const orders = adviseIdle(scenario({ red: { orders: [order("huntDeer", 2)] } }).red.view).get(1);
    expect(workersOn(orders, "huntDeer")).toBeGreaterThanOrEqual(2);
    expect(sum(orders, ({ count }) => count)).toBe(3);
  });

  test("lists no party in which everyone is at work", () => {
    expect(adviseIdle(scenario({ red: { orders: [order("huntDeer", 3)] } }).red.view).size).toBe(0);
  });
});
