import { ageAt } from "../../../shared/content/ages.ts";
import { LIFE_PLUS_POWER } from "../../../shared/content/basics.ts";
import { BUILDINGS } from "../../../shared/content/buildings.ts";
import { GOALS } from "../../../shared/content/goals.ts";
import { MAP_SIZES } from "../../../shared/content/map-sizes.ts";
import { RACES } from "../../../shared/content/races.ts";
import { RITES } from "../../../shared/content/rites.ts";
import { goalXp, RULE_SETS, type RuleSetId } from "../../../shared/content/rule-sets.ts";
import { TECHNOLOGIES } from "../../../shared/content/technologies.ts";
import { TEMPERAMENTS } from "../../../shared/content/temperaments.ts";
import { UNITS } from "../../../shared/content/units.ts";
import { WONDERS } from "../../../shared/content/wonders.ts";
import { entriesOf, keysOf } from "../../../shared/kernel/counts.ts";
import type { SimulationOptions } from "../simulation.ts";
import { KINDS_USED, type KindUsed, MIDGAME_TURN } from "./chronicle.ts";
import { asText, barPlot, histogram, percent } from "./plots.ts";
import { GROUPINGS, type Grouping, rateOf, type Share, type Tally } from "./tally.ts";

type Names = Record<string, { name: string }>;

const nameIn = (table: Names) => (id: string) => table[id]?.name ?? id;

const WINS: Record<Grouping, { title: string; nameOf: (key: string) => string }> = {
  race: { title: "Wins by race", nameOf: nameIn(RACES) },
  temperament: { title: "Wins by temperament", nameOf: nameIn(TEMPERAMENTS) },
  life: { title: "Wins by life and Power", nameOf: (life) => `Life ${life}, Power ${LIFE_PLUS_POWER - Number(life)}` },
  seat: { title: "Wins by seat", nameOf: (seat) => `Seat ${seat}` },
  level: { title: "Wins by level", nameOf: (level) => level },
};

const goalsOf = (rules: RuleSetId): Names =>
  Object.fromEntries(
    keysOf(GOALS)
      .filter((goal) => goalXp(RULE_SETS[rules], goal) > 0)
      .map((goal) => [
        goal,
        { name: `${GOALS[goal].name}${GOALS[goal].needs.raids ? `, ${ageAt(GOALS[goal].age).name}` : ""}` },
      ]),
  );

/** Everything that there is to use, whether or not anybody did. */
export const contentOf = (rules: RuleSetId): Record<KindUsed, Names> => ({
  units: UNITS,
  buildings: BUILDINGS,
  wonders: WONDERS,
  technologies: TECHNOLOGIES,
  goals: goalsOf(rules),
  rites: RITES,
});

const DEEDS = {
  people: "People at the end",
  buildings: "Buildings",
  technologies: "Technologies",
  conflicts: "Conflicts",
  raids: "Raids made",
  pacts: "Pacts",
} as const;

const STYLE = `body{margin:0 auto;max-width:1100px;padding:1rem 1.5rem;background:#f6eeda;color:#2b2113;font:16px/1.4 system-ui,sans-serif}
h1,h2{font-family:Georgia,serif;color:#1d3461}h2{border-bottom:2px solid #b98a2e}
section{columns:2 420px;column-gap:2rem}figure{margin:0 0 1.5rem;break-inside:avoid}figcaption{font-weight:600;margin-bottom:.4rem}
svg{width:100%;font-size:13px;overflow:visible}text{dominant-baseline:central;fill:currentColor}rect{fill:#5578b8}
.bar{stroke:#5578b8;stroke-width:15}.whisker{stroke:#2b2113;stroke-width:2}.fair{stroke:#8a5a00;stroke-width:1.5;stroke-dasharray:4 3}
.scrolls{overflow-x:auto}table{border-collapse:collapse}th,td{padding:.25rem .8rem;border-bottom:1px solid #d9c89c;text-align:right}th:first-child{text-align:left}td{white-space:nowrap}`;

const tableOf = (rows: string[][], head: string[] = []): string =>
  `<div class="scrolls"><table><tr>${head.map((cell) => `<th scope="col">${cell}</th>`).join("")}</tr>${rows
    .map(
      ([name, ...cells]) => `<tr><th scope="row">${name}</th>${cells.map((cell) => `<td>${cell}</td>`).join("")}</tr>`,
    )
    .join("")}</table></div>`;

const byRate = (a: [string, Share], b: [string, Share]): number => rateOf(b[1]) - rateOf(a[1]);

function winPlots(tally: Tally, gods: number): string[] {
  return GROUPINGS.filter((grouping) => grouping !== "level" || tally.wins.level.size > 1).map((grouping) => {
    const { title, nameOf } = WINS[grouping];
    const rows = [...tally.wins[grouping]].map(([key, share]): [string, Share] => [nameOf(key), share]);
    rows.sort(grouping === "race" ? byRate : ([a], [b]) => a.localeCompare(b));
    return barPlot(title, rows, 1 / gods);
  });
}

const usePlots = (tally: Tally, rules: RuleSetId): string[] =>
  KINDS_USED.map((kind) => {
    const rows = Object.entries(contentOf(rules)[kind]).map(([id, { name }]): [string, Share] => [
      name,
      { hits: tally.usedByWinners[kind][id] ?? 0, of: tally.games },
    ]);
    return barPlot(`Winners' ${kind}`, rows.sort(byRate));
  });

function temperamentTable({ deeds, wins }: Tally): string {
  const rows = keysOf(TEMPERAMENTS).flatMap((id) => {
    const gods = wins.temperament.get(id)?.of;
    const means = keysOf(DEEDS).map((deed) => ((deeds.get(id)?.[deed] ?? 0) / (gods ?? 1)).toFixed(1));
    return gods ? [[TEMPERAMENTS[id].name, ...means]] : [];
  });
  return tableOf(rows, ["Mean for each god", ...Object.values(DEEDS)]);
}

export function reportPage(
  tally: Tally,
  { gods, size, rules, ai, seed }: SimulationOptions & { seed: string },
): string {
  const summary = [
    ["Median length", `${tally.medianTurns} turns`],
    ["Ended by reaching the xp for victory", percent(rateOf(tally.endedByXp))],
    ["Tribes ever wiped out", percent(rateOf(tally.wipedOut))],
    [`Won by the god first at turn ${MIDGAME_TURN}`, percent(rateOf(tally.midgame.first))],
    [`Won by the god last at turn ${MIDGAME_TURN}`, percent(rateOf(tally.midgame.last))],
  ];
  const lengths = new Map(entriesOf(tally.lengths).map(([turns, games]) => [Number(turns), games]));
  return `<!doctype html>
<html lang="en"><meta charset="utf-8"><meta name="viewport" content="width=device-width,initial-scale=1">
<title>World's Fable: a simulation</title><style>${STYLE}</style>
<h1>World's Fable: ${tally.games} simulated ${tally.games === 1 ? "game" : "games"}</h1>
<p>${gods} gods (${ai.join(", ")}), ${MAP_SIZES[size].name} map, ${RULE_SETS[rules].name} rules, seed <code>${asText(seed)}</code>.</p>
<h2>Games</h2><section>${histogram("Games by their length in turns", lengths)}<figure>${tableOf(summary)}</figure></section>
<h2>Who wins</h2><p>The dashed line is an even share. The thin bars are 95% intervals.</p>
<section>${winPlots(tally, gods).join("\n")}</section>
<h2>How each temperament plays</h2>${temperamentTable(tally)}
<h2>What winners built and researched</h2><p>The share of winning tribes that ever had each.</p>
<section>${usePlots(tally, rules).join("\n")}</section>
</html>
`;
}
