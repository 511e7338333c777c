import { expect, test } from "vitest";
import { CONFLICT_ENCOUNTERS } from "../../../../shared/content/fabula/encounters.ts";
import { PRESETS } from "../../../../shared/content/fabula/presets.ts";
import { keysOf, sum } from "../../../../shared/kernel/counts.ts";
import { presetSheet } from "../../../../shared/rules/hero/build.ts";
import { conflictOdds, entryOdds, FOUR_TRIBESMEN } from "../../../../shared/rules/hero/odds.ts";
import { STANDARD_SETTINGS } from "../../../../shared/vocabulary/fabula/scene.ts";
import { companyOdds } from "../../../support/company-odds.ts";

const mean = <T>(items: T[], read: (item: T) => number): number => sum(items, read) / items.length;

test.each([
  { level: 1, least: 0.86, most: 0.95, hopeless: 0.65 },
  { level: 2, least: 0.55, most: 0.8, hopeless: 0.35 },
  { level: 3, least: 0.2, most: 0.5, hopeless: 0.08 },
] as const)("presets win between $least and $most at level $level", ({ level, least, most, hopeless }) => {
  const sites = keysOf(CONFLICT_ENCOUNTERS).filter((id) => CONFLICT_ENCOUNTERS[id].level === level);
  const byPreset = keysOf(PRESETS).map((hero) =>
    sites.map((site) => conflictOdds({ heroes: [hero], foes: [site], runs: 4, seed: hero + site }).value),
  );
  const winRate = mean(byPreset.flat(), (odds) => odds.winRate);
  const rounds = mean(byPreset.flat(), (odds) => odds.meanRounds);
  expect(winRate).toBeGreaterThan(least);
  expect(winRate).toBeLessThan(most);
  expect(Math.abs(rounds - 4)).toBeLessThan(1);
  expect(Math.min(...byPreset.map((all) => mean(all, (odds) => odds.winRate)))).toBeGreaterThan(hopeless);

  const party = (id) => ({ hero: presetSheet(id), warband: FOUR_TRIBESMEN, settings: STANDARD_SETTINGS });
  const promised = mean(keysOf(PRESETS), (id) => entryOdds(party(id), level, 30).winRate);
  expect(Math.abs(promised - winRate)).toBeLessThan(0.12);
});

test("odds repeat with their seed, and a bad question gets a reason", () => {
  const question = { heroes: ["ysolde", "tavan"], foes: ["mossfang", "mossfang", "hiveBear"], runs: 20, seed: 1 };
  expect(conflictOdds(question)).toMatchObject({ ok: true, value: { runs: 20 } });
  expect(conflictOdds(question)).toEqual(conflictOdds(question));
  expect(conflictOdds({ ...question, foes: ["constructor"] }).reason).toBe(
    'There is no creature or encounter "constructor".',
  );
  expect(conflictOdds({ ...question, heroes: ["zed"] }).reason).toContain('There is no hero "zed".');
  expect(conflictOdds({ ...question, runs: 0 }).ok).toBe(false);
});

test("company helps at a level 3 site, and is no walkover", () => {
  const [alone, four] = [1, 4].map((gods) => companyOdds(gods, 5, "balance").winRate);
  expect(four).toBeGreaterThan(alone + 0.1);
  expect(four).toBeLessThan(0.8);
});
