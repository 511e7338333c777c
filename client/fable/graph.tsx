import { heraldryOf } from "../art/heraldry.ts";
import type { God } from "./prose/voice.ts";
import { graphLabel } from "./text.ts";
import "./graph.css";

/** Each god's figure at the close of one turn. */
export interface Reading {
  turn: number;
  figures: readonly number[];
}

const SIZE = { width: 380, height: 230 };
const PLOT = { left: 32, right: 340, top: 12, bottom: 206 };
const BADGE = 10;
const ICON_BOX = 512;

/** Round figures from 0 that reach `most`, about `count` of them. */
function ticksTo(most: number, count: number): number[] {
  const unit = 10 ** Math.max(0, Math.floor(Math.log10(Math.max(1, most / count))));
  const step = unit * ([1, 2, 5].find((times) => unit * times * count >= most) ?? 10);
  return Array.from({ length: Math.max(1, Math.ceil(most / step)) + 1 }, (_, index) => index * step);
}

/** Moves the badges at the lines' ends apart, keeping their order. */
function spread(heights: number[]): number[] {
  const order = [...heights.keys()].sort((one, other) => (heights[one] ?? 0) - (heights[other] ?? 0));
  const placed = [...heights];
  let least = BADGE;
  for (const [rank, seat] of order.entries()) {
    const most = SIZE.height - BADGE - 2 * BADGE * (order.length - 1 - rank);
    const height = Math.min(most, Math.max(least, heights[seat] ?? 0));
    placed[seat] = height;
    least = height + 2 * BADGE;
  }
  return placed;
}

interface GraphProps {
  name: string;
  gods: readonly God[];
  readings: readonly Reading[];
  /** A turn to mark. */
  at?: number;
}

/** One line for each god, which ends in their emblem, so that colour is not all that tells them apart. */
export function Graph({ name, gods, readings, at }: GraphProps) {
  const [first, last] = [readings[0], readings.at(-1)];
  if (!first || !last) return null;
  const levels = ticksTo(
    readings.reduce((most, { figures }) => Math.max(most, ...figures), 1),
    4,
  );
  const turns = ticksTo(last.turn, 6).filter((turn) => turn >= first.turn && turn <= last.turn);
  const xOf = (turn: number) =>
    Math.round(PLOT.left + ((PLOT.right - PLOT.left) * (turn - first.turn)) / Math.max(1, last.turn - first.turn));
  const yOf = (figure = 0) => Math.round(PLOT.bottom - ((PLOT.bottom - PLOT.top) * figure) / (levels.at(-1) ?? 1));
  const badges = spread(last.figures.map((figure) => yOf(figure)));
  const marked = readings.find(({ turn }) => turn === at);
  const { turn, figures } = marked ?? last;
  const label = graphLabel(
    name,
    turn,
    gods.map((god, seat) => `${god.name} ${figures[seat] ?? 0}`),
  );
  return (
    <svg class="graph" viewBox={`0 0 ${SIZE.width} ${SIZE.height}`} role="img" aria-label={label}>
      {levels.map((level) => (
        <g key={level}>
          <path class="graph-rule" d={`M${PLOT.left} ${yOf(level)}H${PLOT.right}`} />
          <text x={PLOT.left - 6} y={yOf(level) + 4} text-anchor="end">
            {level}
          </text>
        </g>
      ))}
      {turns.map((tick) => (
        <text key={tick} x={xOf(tick)} y={PLOT.bottom + 17} text-anchor="middle">
          {tick}
        </text>
      ))}
      {marked && <path class="graph-cursor" d={`M${xOf(turn)} ${PLOT.top}V${PLOT.bottom}`} />}
      {gods.map((god, seat) => {
        const { emblem, shades } = heraldryOf(god);
        const points = readings.map((reading) => `${xOf(reading.turn)} ${yOf(reading.figures[seat])}`);
        const [x, y] = [SIZE.width - BADGE - 2, badges[seat] ?? 0];
        const side = 1.5 * BADGE;
        return (
          <g key={seat} stroke={shades[0]}>
            <title>{god.name}</title>
            <path class="graph-line" d={`M${points.join("L")}`} />
            <path class="graph-lead" d={`M${points.at(-1)}L${x} ${y}`} />
            {marked && <circle cx={xOf(turn)} cy={yOf(figures[seat])} r="3.500" fill={shades[0]} />}
            <circle cx={x} cy={y} r={BADGE - 0.5} fill={shades[1]} />
            <path
              class="graph-emblem"
              d={emblem}
              transform={`translate(${x - side / 2} ${y - side / 2}) scale(${side / ICON_BOX})`}
            />
          </g>
        );
      })}
    </svg>
  );
}
