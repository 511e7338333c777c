import { expect, test } from "vitest";
import { PRESETS } from "../../../shared/content/fabula/presets.ts";
import { TERRAINS } from "../../../shared/content/terrains.ts";
import { PRESET_MAKINGS } from "../../../shared/content/trials/characters.ts";
import { TRIALS } from "../../../shared/content/trials/trials.ts";
import { standIn } from "../../../shared/engine/stand-in.ts";
import { totalOf } from "../../../shared/kernel/counts.ts";
import { presetSheet } from "../../../shared/rules/hero/build.ts";
import { ordealOdds } from "../../../shared/rules/ordeals/odds.ts";
import { characterFor } from "../../../shared/rules/trials/character.ts";

const trials = Object.values(TRIALS);
const mean = (values) => values.reduce((sum, value) => sum + value) / values.length;

function oddsOf(hero, script) {
  const { view, party } = standIn({ hero: presetSheet(hero), race: "human", units: {} });
  return ordealOdds(view, party, { kind: "trial", script }).value;
}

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

test("the half of the presets who best fit a trial win 55–85% of the time, and so does each over all trials", () => {
  const [heroes, ids] = [Object.keys(PRESETS), Object.keys(TRIALS)];
  const odds = ids.map((id) => heroes.map((hero) => oddsOf(hero, id)));
  for (const [index, id] of ids.entries())
    expectFair(mean(odds[index].toSorted((a, b) => b - a).slice(0, heroes.length / 2)), id);
  for (const [index, hero] of heroes.entries()) expectFair(mean(odds.map((row) => row[index])), hero);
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
