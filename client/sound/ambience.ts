import { Band, filteredHiss } from "./band.ts";
import { type Cue, SCORE } from "./score.ts";
import type { Surroundings } from "./surroundings.ts";

export const FADE_SECONDS = 1.5;
const LULL_MS = { least: 3500, most: 9000 };
/** What is heard from the settlements, age by age. */
const AIRS: readonly (readonly Cue[])[] = [
  ["embers", "logDrums"],
  ["lyreAir", "embers"],
  ["lyreAir", "templeBells"],
];

/** Wind and water that swell and sink, with now and then a bird or a snatch of music. */
export class Ambience {
  private readonly sources: AudioScheduledSourceNode[] = [];
  private readonly wind: AudioParam;
  private readonly water: AudioParam;
  private timer: number | undefined;

  constructor(
    private readonly out: AudioNode,
    private surroundings: Surroundings,
  ) {
    this.wind = this.bed({ type: "bandpass", frequency: 420, Q: 1.2 }, 0.07);
    this.water = this.bed({ type: "lowpass", frequency: 900, Q: -6 }, 0.17);
    this.tune(surroundings);
    this.wait();
  }

  tune(surroundings: Surroundings): void {
    this.surroundings = surroundings;
    this.fade(this.wind, 0.14 + surroundings.wind * 0.16);
    this.fade(this.water, surroundings.water * 0.11);
  }

  stop(): void {
    clearTimeout(this.timer);
    for (const level of [this.wind, this.water]) this.fade(level, 0);
    for (const source of this.sources) source.stop(this.out.context.currentTime + FADE_SECONDS);
  }

  private fade(level: AudioParam, to: number): void {
    level.setTargetAtTime(to, this.out.context.currentTime, FADE_SECONDS / 5);
  }

  /** Noise whose pitch rises and falls `frequency` times a second. Gives its level. */
  private bed(colour: BiquadFilterOptions, frequency: number): AudioParam {
    const { context } = this.out;
    const { source, filter, start } = filteredHiss(context, colour);
    const swell = new OscillatorNode(context, { frequency });
    const level = new GainNode(context, { gain: 0 });
    // Retuning a filter for every sample is costly, and so slow a swell does not need it.
    filter.detune.automationRate = "k-rate";
    swell.connect(new GainNode(context, { gain: 800 })).connect(filter.detune);
    filter.connect(level).connect(this.out);
    start(0);
    swell.start();
    this.sources.push(source, swell);
    return level.gain;
  }

  private wait(): void {
    const lull = LULL_MS.least + Math.random() * (LULL_MS.most - LULL_MS.least);
    this.timer = window.setTimeout(() => {
      const { age, birds } = this.surroundings;
      const airs = AIRS[age] ?? [];
      const cue = Math.random() < birds * 0.55 ? "birdsong" : airs[Math.floor(Math.random() * airs.length)];
      if (cue) SCORE[cue](new Band(this.out));
      this.wait();
    }, lull);
  }
}
