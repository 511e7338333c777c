import { useState } from "preact/hooks";
import { heraldryOf } from "../../art/heraldry.ts";
import { Choice } from "../../widgets/controls.tsx";
import { Medallion } from "../../widgets/icon.tsx";
import type { Chart } from "../charts.ts";
import { Graph } from "../graph.tsx";
import type { God } from "../prose/voice.ts";
import { REPLAY } from "../text.ts";

interface GraphsProps {
  charts: Chart[];
  gods: readonly God[];
  turn: number;
}

/** One measure at a time, with every god's figure at the turn in view. */
export function Graphs({ charts, gods, turn }: GraphsProps) {
  const [chosen, choose] = useState(0);
  const chart = charts[chosen];
  if (!chart) return null;
  const figures = chart.readings.find((reading) => reading.turn === turn)?.figures ?? [];
  const ranked = gods
    .map((god, seat) => ({ god, seat, figure: figures[seat] ?? 0 }))
    .sort((one, other) => other.figure - one.figure);
  return (
    <div class="scroll replay-graphs">
      <Choice
        label={REPLAY.measure}
        options={charts.map(({ name }, index) => [index, name])}
        value={chosen}
        onChange={choose}
      />
      <Graph {...chart} gods={gods} at={turn} />
      <ol>
        {ranked.map(({ god, seat, figure }) => (
          <li key={seat}>
            <Medallion icon={heraldryOf(god).emblem} shades={heraldryOf(god).shades} size="small" />
            <span>{god.name}</span>
            <b class="gilt">{figure}</b>
          </li>
        ))}
      </ol>
    </div>
  );
}
