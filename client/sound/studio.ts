import { effect } from "@preact/signals";
import { Ambience, FADE_SECONDS } from "./ambience.ts";
import { Band, noiseBuffer } from "./band.ts";
import { type Cue, SCORE } from "./score.ts";
import type { Surroundings } from "./surroundings.ts";
import { type Channel, gainOf } from "./volumes.ts";

/** The page's one audio context. It runs only while something sounds, as even silence keeps a thread busy. */

const ECHO = { seconds: 1.2, fade: 3, gain: 0.3 };

const context = new AudioContext();
const limiter = new DynamicsCompressorNode(context, { threshold: -6, knee: 6, ratio: 12 });
limiter.connect(context.destination);

function fader(channel: Channel): GainNode {
  const node = new GainNode(context);
  node.connect(limiter);
  effect(() => {
    node.gain.value = gainOf(channel);
  });
  return node;
}

const faders = { effects: fader("effects"), ambience: fader("ambience"), alerts: fader("alerts") };

faders.effects
  .connect(new ConvolverNode(context, { buffer: noiseBuffer(context, ECHO.seconds, ECHO.fade) }))
  .connect(new GainNode(context, { gain: ECHO.gain }))
  .connect(limiter);

let ambience: Ambience | null = null;
let sounding = 0;

function runFor(seconds: number): void {
  context.resume();
  sounding++;
  setTimeout(() => {
    if (--sounding === 0 && !ambience) context.suspend();
  }, seconds * 1000);
}

export function play(cue: Cue, channel: Channel): void {
  const band = new Band(faders[channel]);
  SCORE[cue](band);
  runFor(band.seconds + ECHO.seconds);
}

/** Null lets the ambience die away. */
export function surround(surroundings: Surroundings | null): void {
  if (surroundings && ambience) ambience.tune(surroundings);
  else {
    ambience?.stop();
    ambience = surroundings && new Ambience(faders.ambience, surroundings);
    runFor(FADE_SECONDS);
  }
}
