import { type ChronicleTurn, MEASURES, type Measure, type Scene } from "../../shared/model/fable.ts";
import type { Reading } from "./graph.tsx";
import { MEASURE_NAMES } from "./text.ts";

export interface Chart {
  name: string;
  readings: Reading[];
}

/** The one figure that every god knows of every other. */
export const xpChart = (turns: readonly ChronicleTurn[]): Chart => ({
  name: MEASURE_NAMES.xp,
  readings: turns.flatMap(({ turn, xp }) => (xp.length > 0 ? { turn, figures: xp } : [])),
});

export const chartOf = (scenes: readonly (Scene & { turn: number })[], measure: Measure): Chart => ({
  name: MEASURE_NAMES[measure],
  readings: scenes.map(({ turn, realms }) => ({ turn, figures: realms.map((realm) => realm[measure]) })),
});

export const everyChart = (scenes: Parameters<typeof chartOf>[0]): Chart[] =>
  MEASURES.map((measure) => chartOf(scenes, measure));
