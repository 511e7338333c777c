import { expect, test } from "vitest";
import { seatsToPlay } from "../../../shared/engine/close-turn.ts";
import { timeOut } from "../../../shared/engine/time-out.ts";
import { sum } from "../../../shared/kernel/counts.ts";
import { forAnyLuck, midGame, randomSteps } from "../../support/random-play.ts";
import { conflictAt, dungeonAt, east, meridian, order, scenario, scenarioWhere } from "../../support/scenario.ts";

function timedOut(game) {
  game.state = timeOut(game.state, 0);
  return game.red;
}

test("from any point of any turn it ends that god's turn alone, with no Power spent and no hero given up", () => {
  const asked = new Set();
  forAnyLuck(15, (random) => {
    for (const { after: game } of randomSteps(random, midGame(random), 60)) {
      for (const seat of seatsToPlay(game)) {
        const before = game.sections[seat].god;
        if (!before.question && random() > 0.05) continue;
        asked.add(before.question?.kind);
        const { world, sections } = timeOut(game, seat);
        const { phase, question, power, sacrificed, journal } = sections[seat].god;
        expect([phase, question, sacrificed]).toEqual(["wonders", null, before.sacrificed]);
        // A lost trial may take Power, which is no spending.
        const lost = sum(journal.slice(before.journal.length), ({ kind, result }) =>
          kind === "ordeal" ? result.toll.power : 0,
        );
        expect(power + lost).toBeGreaterThanOrEqual(before.power);
        expect(world).toBe(game.world);
        expect(sections.every((section, other) => other === seat || section === game.sections[other])).toBe(true);
      }
    }
  });
  expect([...asked]).toEqual(expect.arrayContaining([undefined, "conflict", "fight"]));
});

test("it leaves a god who has ended as they were", () => {
  const game = scenario();
  game.red.endTurn();
  expect(timeOut(game.state, 0)).toBe(game.state);
});

test("it lets the river take its toll rather than spend Power", () => {
  const spec = { terrain: { river: meridian(east(1)) }, red: { units: { tribesman: 4 } } };
  const game = scenarioWhere(spec, ({ red }) => red.walkTo(east(2), { ford: true }).me.question);
  const { power } = game.red.me;
  expect([timedOut(game).population, game.red.me.power]).toEqual([2, power]);
});

test("it lets hunger take its toll rather than spend Power", () => {
  const spec = { red: { stock: { wood: 9 }, orders: [order("gatherFood", 3)] } };
  const game = scenarioWhere(spec, ({ red }) => red.do("endTurn").me.question?.kind === "hardship");
  const { power } = game.red.me;
  expect([timedOut(game).events("starved").length, game.red.me.power]).toEqual([1, power]);
});

test("a hero who falls while the god is away surrenders", () => {
  const spec = { sites: [conflictAt(east(1))], red: { hero: "hadra", sheet: { hp: 1 }, units: { tribesman: 1 } } };
  const game = scenarioWhere(spec, (tried) => {
    tried.red.do("enter", { party: 1, site: 0 });
    return timedOut(tried).events("conflict")[0].result.winner === "foes";
  });
  expect([game.red.sheet.name, game.red.me.sacrificed]).toEqual([scenario(spec).red.sheet.name, []]);
});

test("it goes no deeper into a dungeon", () => {
  const red = { hero: "hadra", life: 9, units: { champion: 6 } };
  const spec = { sites: [dungeonAt(east(1))], red };
  const game = scenarioWhere(spec, (tried) => tried.red.brave().result.winner === "heroes");
  expect(timedOut(game).events("conflict")).toHaveLength(1);
});
