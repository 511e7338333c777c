import { describe, expect } from "vitest";
import { WONDERS } from "../../../shared/content/wonders.ts";
import { changeIn, testEach } from "../../support/content.ts";
import { east, order, scenario } from "../../support/scenario.ts";

const finished = (god = {}, world = {}) =>
  scenario({
    ...world,
    red: { age: 2, stock: { food: 90, wood: 40 }, projects: [{ kind: "wonder", progress: 100 }], ...god },
  });

function awarded(wonder, god = {}, world = {}) {
  const game = finished(god, world);
  game.red.answer(wonder);
  return game.endTurn();
}

describe("wonders", () =>
  testEach(WONDERS, {
    greatLibrary() {
      expect(finished().red.refusal("answer", { choice: "greatLibrary" })).toBe("notAnAnswer");
      expect(new Set(awarded("greatLibrary", { technologies: ["writtenLanguage"] }).red.me.technologies).size).toBe(3);
    },
    colosseum() {
      const train = (wonder) =>
        awarded(wonder, { units: { warrior: 2 } }).red.refusal("recruit", {
          unit: "champion",
          from: "warrior",
          at: east(0),
        });
      expect([train("titan"), train("colosseum")]).toEqual(["needs", null]);
    },
    towerToHeaven() {
      expect(awarded("towerToHeaven").red.me.power).toBe(3 + 2);
    },
    pyramid() {
      const { red } = awarded("pyramid");
      const [{ id }] = red.do("build", { building: "house", hex: east(0) }).me.projects;
      red.do("assign", { party: 1, orders: [order("build", 1, "tribesman", id)] }).do("rollWork");
      expect([red.me.power, red.diceRolled]).toEqual([3 + 1, [5 + 1]]);
    },
    hangingGardens() {
      const game = awarded("hangingGardens");
      expect(changeIn(game.red, () => game.endTurn())).toEqual({ food: 2 - 3, wood: -1, gold: 1 });
    },
    titan() {
      const dice = (hex) => {
        const sites = [{ kind: "encounter", encounter: "bearCave", hex }];
        const { red } = awarded(
          "titan",
          { at: east(1), village: { hexes: [east(0)] }, units: { warrior: 3 } },
          { sites },
        );
        return red.do("enter", { party: 1, site: 0 }).me.fight.battle.armies[0].fighters.map(({ melee }) => melee);
      };
      expect([dice(east(1)), dice(east(2))]).toEqual([
        [2, 3, 3],
        [2, 2, 2],
      ]);
    },
    stoneArmy() {
      const game = awarded("stoneArmy", { innatePower: 5 });
      const { red } = game;
      expect(red.units).toEqual({ tribesman: 3, lightCavalry: 1, warrior: 1, archer: 1 });
      expect([red.do("summon").me.power, red.population]).toEqual([3, 9]);
      expect(game.endTurn(4).red.refusal("summon")).toBe("armyResting");
      expect(game.endTurn().red.refusal("summon")).toBeNull();
    },
  }));
