import { randomBytes } from "node:crypto";
import { conflictOdds, FOUR_TRIBESMEN } from "../../shared/rules/hero/odds.ts";
import { STANDARD_SETTINGS } from "../../shared/vocabulary/fabula/scene.ts";
import { progressBar } from "./progress.ts";
import { formatTable } from "./table.ts";

export interface OddsFlags {
  hero?: string[];
  foe: string[];
  warband: number;
  tactical?: boolean;
  runs: number;
  seed?: string;
  json?: boolean;
}

export function printOdds(flags: OddsFlags): void {
  const { hero: heroes = [], foe: foes, warband, tactical = false, runs, json } = flags;
  const { seed = randomBytes(6).toString("hex") } = flags;
  const bar = progressBar("{bar} {value}/{total} conflicts");
  bar.start(runs, 0);
  const odds = conflictOdds({
    heroes,
    foes,
    runs,
    seed,
    warband: warband > 0 ? { ...FOUR_TRIBESMEN, units: { tribesman: warband } } : null,
    settings: { ...STANDARD_SETTINGS, tactical },
    onRun: (played) => bar.update(played),
  });
  bar.stop();
  if (!odds.ok) throw new Error(odds.reason);
  const { winRate, meanRounds } = odds.value;
  const row = [
    heroes.join(" "),
    warband,
    foes.join(" "),
    seed,
    runs,
    `${(100 * winRate).toFixed(1)}%`,
    meanRounds.toFixed(2),
  ];
  console.log(json ? JSON.stringify(odds.value) : formatTable(HEAD, [row]));
}

const HEAD = ["Heroes", "Warband", "Foes", "Seed", "Runs", "Win rate", "Mean rounds"];
