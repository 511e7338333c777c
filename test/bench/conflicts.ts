import { formatTable } from "../../server/cli/table.ts";
import { CONFLICT_ENCOUNTERS } from "../../shared/content/fabula/encounters.ts";
import { PRESETS } from "../../shared/content/fabula/presets.ts";
import { keysOf, sum } from "../../shared/kernel/counts.ts";
import { conflictOdds } from "../../shared/rules/hero/odds.ts";
import { STANDARD_SETTINGS } from "../../shared/vocabulary/fabula/scene.ts";
import { companyOdds } from "../support/company-odds.ts";
import { freshSeed } from "./rig.ts";

const mean = (items, key: string): number => sum(items, (item) => item[key]) / items.length;
const rounded = (number: number): number => Number(number.toFixed(3));

/** Prints a table of the levels, and gives all the figures. Speed is by CPU time, which other work disturbs less. */
export function benchConflicts({ runs, seed = freshSeed(), tactical = false }) {
  const settings = { ...STANDARD_SETTINGS, tactical };
  const started = process.cpuUsage();
  const levels = [1, 2, 3].map((level) => {
    const encounters = keysOf(CONFLICT_ENCOUNTERS).filter((id) => CONFLICT_ENCOUNTERS[id].level === level);
    const byPreset = keysOf(PRESETS).map((hero) =>
      encounters.map(
        (foe) => conflictOdds({ heroes: [hero], foes: [foe], runs, seed: `${seed} ${hero} ${foe}`, settings }).value,
      ),
    );
    const presetRates = byPreset.map((odds) => mean(odds, "winRate"));
    return {
      level,
      encounters: encounters.length,
      conflicts: sum(byPreset.flat(), (odds) => odds.runs),
      winRate: rounded(mean(byPreset.flat(), "winRate")),
      worstPreset: rounded(Math.min(...presetRates)),
      bestPreset: rounded(Math.max(...presetRates)),
      meanRounds: rounded(mean(byPreset.flat(), "meanRounds")),
    };
  });
  const { user, system } = process.cpuUsage(started);
  const head = ["Level", "Encounters", "Conflicts", "Win rate", "Worst preset", "Best preset", "Mean rounds"];
  console.log(formatTable(head, levels.map(Object.values)));
  const conflictsPerSecond = Math.round(sum(levels, ({ conflicts }) => conflicts) / ((user + system) / 1e6));
  const companies = [1, 2, 3, 4, 6].map((gods) => {
    const odds = companyOdds(gods, runs, seed);
    return { gods, conflicts: odds.runs, winRate: rounded(odds.winRate), meanRounds: rounded(odds.meanRounds) };
  });
  console.log(formatTable(["Gods at level 3", "Conflicts", "Win rate", "Mean rounds"], companies.map(Object.values)));
  return { seed, levels, conflictsPerSecond, companies };
}
