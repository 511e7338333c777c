import { writeFile } from "node:fs/promises";
import { inOrder } from "../../server/cli/pool.ts";
import { progressBar } from "../../server/cli/progress.ts";
import { contentOf, reportPage } from "../../server/cli/report/page.ts";
import { percent } from "../../server/cli/report/plots.ts";
import { intervalOf, rateOf, Tally } from "../../server/cli/report/tally.ts";
import { seedOfGame } from "../../server/cli/simulation.ts";
import { formatTable } from "../../server/cli/table.ts";
import { freshSeed } from "./rig.ts";
import { SCRIPTS } from "./scripts.ts";

const GODS = 4;
const RARE = 0.03;
const MATCHES = [
  { one: "hard", three: "normal", least: 0.45 },
  { one: "normal", three: "easy", least: 0.45 },
  ...Object.keys(SCRIPTS).map((three) => ({ one: "hard", three, least: 0.35 })),
];

/** The lone god takes each seat in turn. */
async function* play(seed: string, count: number, jobs: number, one: string, three: string) {
  const bar = progressBar(`{bar} {value}/{total} ${one} against ${three}`);
  const taskAt = (index: number) => ({ seed: seedOfGame(seed, index), seat: index % GODS, one, three });
  bar.start(count, 0);
  let index = 0;
  for await (const game of inOrder({
    file: new URL("./matches.js", import.meta.url),
    name: "playMatch",
    count,
    taskAt,
    jobs,
  })) {
    bar.increment();
    yield { game, seat: index++ % GODS };
  }
  bar.stop();
}

function rate(measure: string, share, least: number, most: number) {
  const value = rateOf(share);
  const target =
    most === 1
      ? `${percent(least)} or more`
      : least === 0
        ? `under ${percent(most)}`
        : `${percent(least)} to ${percent(most)}`;
  const shown = `${percent(value)} (${intervalOf(share).map(percent).join(" to ")})`;
  return { measure, value, of: share.of, shown, target, met: value >= least && value <= most };
}

const each = (tally: Tally, grouping: string, least: number, most: number) =>
  [...tally.wins[grouping]].sort().map(([key, share]) => rate(`${grouping} ${key}`, share, least, most));

/** Prints each measure beside its target, and gives all the figures. */
export async function benchBalance({ games, matches, jobs, report, seed = freshSeed() }) {
  const tally = new Tally();
  if (games > 0) for await (const { game } of play(seed, games, jobs, "hard", "hard")) tally.add(game);
  const turns = tally.medianTurns;
  const rows =
    games === 0
      ? []
      : [
          ...each(tally, "race", 0.18, 0.32),
          ...each(tally, "temperament", 0.15, 0.35),
          ...each(tally, "life", 0.15, 0.35),
          ...each(tally, "seat", 0.21, 0.29),
          {
            measure: "median turns",
            value: turns,
            of: games,
            shown: `${turns}`,
            target: "30 to 40",
            met: turns >= 30 && turns <= 40,
          },
          rate("ended by xp", tally.endedByXp, 0.9, 1),
          rate("tribes wiped out", tally.wipedOut, 0, 0.02),
          rate("first at turn 15 wins", tally.midgame.first, 0, 0.75),
          rate("last at turn 15 wins", tally.midgame.last, 0.05, 1),
        ];
  if (report && games > 0)
    await writeFile(report, reportPage(tally, { gods: GODS, size: "standard", rules: "standard", ai: ["hard"], seed }));
  for (const { one, three, least } of matches > 0 ? MATCHES : []) {
    let hits = 0;
    for await (const { game, seat } of play(`${seed} ${three}`, matches, jobs, one, three))
      hits += Number(game.line.winner === seat);
    rows.push(rate(`one ${one} against three: ${three}`, { hits, of: matches }, least, 1));
  }
  const use = Object.entries(games > 0 ? contentOf("standard") : {}).map(([kind, table]) => [
    kind,
    Object.fromEntries(Object.keys(table).map((id) => [id, (tally.usedByWinners[kind][id] ?? 0) / games])),
  ]);
  const rare = use.flatMap(([, shares]) => Object.keys(shares).filter((id) => shares[id] < RARE));
  console.error(
    formatTable(
      ["Measure", "Result (95% interval)", "Target", "Met"],
      rows.map(({ measure, shown, target, met }) => [measure, shown, target, met ? "yes" : "NO"]),
    ),
  );
  console.error(`In under ${percent(RARE)} of winning tribes: ${rare.join(", ") || "nothing"}`);
  const meansOf = (id, deeds) =>
    Object.fromEntries(Object.entries(deeds).map(([deed, total]) => [deed, total / tally.wins.temperament.get(id).of]));
  return {
    seed,
    measures: rows.map(({ measure, value, of, met }) => ({ measure, value, of, met })),
    use: Object.fromEntries(use),
    temperaments: Object.fromEntries([...tally.deeds].map(([id, deeds]) => [id, meansOf(id, deeds)])),
  };
}
