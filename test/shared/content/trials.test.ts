import { expect, test } from "vitest";
import { PRESETS } from "../../../shared/content/fabula/presets.ts";
import { TERRAINS } from "../../../shared/content/terrains.ts";
import { PRESET_MAKINGS } from "../../../shared/content/trials/characters.ts";
import { TRIALS } from "../../../shared/content/trials/trials.ts";
import { totalOf } from "../../../shared/kernel/counts.ts";
import { presetSheet } from "../../../shared/rules/hero/build.ts";
import { characterFor } from "../../../shared/rules/trials/character.ts";
import { meanOddsBy, trialPairings } from "../../support/trial-odds.ts";

const trials = Object.values(TRIALS);

function expectFair(odds, what) {
  expect(odds, what).toBeGreaterThanOrEqual(0.55);
  expect(odds, what).toBeLessThanOrEqual(0.85);
}

test("there are at least 24 trials, over every level and terrain, each with a choice at every challenge", () => {
  expect(trials.length).toBeGreaterThanOrEqual(24);
  expect(new Set(trials.map(({ level }) => level)).size).toBe(3);
  expect(new Set(trials.flatMap(({ terrains }) => terrains))).toEqual(new Set(Object.keys(TERRAINS)));
  for (const { approaches, text } of trials.flatMap(({ challenges }) => challenges))
    expect(new Set(approaches.map(({ action }) => action)).size, text).toBeGreaterThan(1);
});

test("at each level, fitting heroes win 55–85% of each trial, and each preset as many of those that it fits", () => {
  const fitting = trialPairings().filter(({ fits }) => fits);
  expect(meanOddsBy(fitting, "trial")).toHaveLength(trials.length);
  for (const level of [1, 2, 3]) {
    const pairings = fitting.filter((one) => one.level === level);
    for (const [id, odds] of [...meanOddsBy(pairings, "trial"), ...meanOddsBy(pairings, "hero")])
      expectFair(odds, `${id} at level ${level}`);
  }
});

test("a preset, and a hero built from its classes, each have twelve points of Aspects and four Responses", () => {
  const built = Object.keys(PRESETS).map((id) => characterFor({ ...presetSheet(id), name: "Nobody" }));
  for (const { aspects, responses } of [...Object.values(PRESET_MAKINGS), ...built])
    expect([totalOf(aspects), Math.max(...Object.values(aspects)) <= 4, new Set(responses).size]).toEqual([
      12,
      true,
      4,
    ]);
});
