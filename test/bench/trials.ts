import { formatTable } from "../../server/cli/table.ts";
import { meanOdds, meanOddsBy, trialPairings } from "../support/trial-odds.ts";

const rounded = (odds: number): number => Number(odds.toFixed(3));
const rangeOf = (odds: number[]) => [Math.min(...odds), Math.max(...odds)].map(rounded);

/** Prints a table of the levels, and gives all the figures. They are exact, so there is no seed. */
export function benchTrials() {
  const pairings = trialPairings();
  const levels = [1, 2, 3].map((level) => {
    const all = pairings.filter((pairing) => pairing.level === level);
    const fitting = all.filter(({ fits }) => fits);
    const rangeBy = (key) => rangeOf(meanOddsBy(fitting, key).map(([, odds]) => odds));
    return {
      level,
      pairings: all.length,
      fitting: fitting.length,
      winRate: rounded(meanOdds(fitting)),
      byTrial: rangeBy("trial"),
      byPreset: rangeBy("hero"),
      misfitWinRate: rounded(meanOdds(all.filter(({ fits }) => !fits))),
    };
  });
  const head = ["Level", "Pairings", "Fitting", "They win", "By trial", "By preset", "The others win"];
  const cell = (figure) => [figure].flat().join("–");
  console.log(
    formatTable(
      head,
      levels.map((level) => Object.values(level).map(cell)),
    ),
  );
  return { levels, fittingPairings: rangeOf(pairings.filter(({ fits }) => fits).map(({ odds }) => odds)) };
}
