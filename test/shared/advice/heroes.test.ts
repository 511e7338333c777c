import { describe, expect, test } from "vitest";
import { adviseLevel, defaultAnswer } from "../../../shared/advice/answers.ts";
import { roughChances } from "../../../shared/advice/hero/chances.ts";
import { adviseNextStep } from "../../../shared/advice/next-step.ts";
import { PRESETS } from "../../../shared/content/fabula/presets.ts";
import { keysOf, sum } from "../../../shared/kernel/counts.ts";
import { levelChoices } from "../../../shared/rules/adventure/growing.ts";
import { presetSheet } from "../../../shared/rules/hero/build.ts";
import { entryOdds, FOUR_TRIBESMEN } from "../../../shared/rules/hero/odds.ts";
import { STANDARD_SETTINGS } from "../../../shared/vocabulary/fabula/scene.ts";
import { conflictAt, dungeonAt, east, scenario, scenarioWhere } from "../../support/scenario.ts";

const HEROES = keysOf(PRESETS);
const MOST_STEPS = 30;

const campBy = (site) => ({
  rules: "standard",
  turn: 2,
  sites: [site],
  red: { hero: HEROES[0], units: { tribesman: 5 }, stock: { food: 9, wood: 3 } },
});

/** Follows the advisor until it has no command to give. */
function follow({ red }) {
  const steps = [adviseNextStep(red.view)];
  for (let step = steps[0]; step.command && steps.length < MOST_STEPS; step = steps.at(-1)) {
    steps.push(adviseNextStep(red.do(step.command.type, step.command).view));
  }
  return steps;
}

describe("perils", () => {
  test("a newcomer is led to an easy conflict, and left to play it", () => {
    const game = scenario(campBy(conflictAt(east(3))));
    const steps = follow(game);
    expect(steps.find(({ command }) => command?.type === "enter").text).toMatch(/^Face .*the odds are good/);
    expect(steps.at(-1)).toMatchObject({ command: null, text: expect.stringContaining("Auto-resolve") });
    expect(game.red.me.adventure.result).toBeNull();
  });

  test("a deadly one is left alone", () => {
    const game = scenario(campBy(conflictAt(east(1), "finestFruit")));
    follow(game);
    expect(game.red.me.adventure).toBeNull();
  });

  test("after a dungeon's room a sound party goes on, and a broken one leaves", () => {
    const { red } = scenarioWhere(campBy(dungeonAt(east(1))), ({ red }) => {
      const { result } = red.do("enter", { party: 1, site: 0 }).do("answer", { choice: "auto" }).me.adventure;
      return result.winner === "heroes" && !result.fallen && red.population === 5;
    });
    expect(defaultAnswer(red.view)).toBeOneOf(["onward", "tent"]);
    const broken = structuredClone(red.view);
    Object.assign(broken.me.hero.sheet, { hp: 1, mp: 0, ip: 0 });
    broken.me.parties[0].units = { tribesman: 3 };
    expect(defaultAnswer(broken)).toBe("done");
  });

  test.each([1, 2, 3])("the rough odds at level %i are near those that a player is shown", (level) => {
    const gap = sum(HEROES, (id) => {
      const sheet = presetSheet(id);
      const shown = entryOdds({ hero: sheet, warband: FOUR_TRIBESMEN, settings: STANDARD_SETTINGS }, level, 12);
      return roughChances({ sheet, race: "human", units: FOUR_TRIBESMEN.units }, { level }).win - shown.winRate;
    });
    expect(Math.abs(gap / HEROES.length)).toBeLessThan(0.2);
  });
});

test.each(HEROES)("%s is offered three legal levels, and spends a fortune without going round in circles", (hero) => {
  const game = scenario({ rules: "standard", red: { hero, sheet: { coins: 3000, ip: 0 } } });
  const advised = adviseLevel(game.red.view);
  expect(new Set(advised).size).toBe(3);
  expect(levelChoices(game.red.me.hero.sheet).map(({ id }) => id)).toEqual(expect.arrayContaining(advised));
  expect(follow(game).at(-1).command).toBeNull();
  expect(game.red.me.hero.sheet.ip).toBeGreaterThan(0);
});
