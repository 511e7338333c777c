import { hash } from "../paint/chance.ts";
import { type Pigment, ramp, rgb } from "../paint/colour.ts";
import type { Plate } from "./plate.ts";
import { noiseA, noiseB, type Survey } from "./survey.ts";

const SAND = rgb("#f1e1ac");
const BANK = rgb("#55623f");
const SHALLOWS = rgb("#86d3c8");
const SEA = rgb("#3c9ab4");
const DEEPS = rgb("#215f90");
const RIVER = rgb("#4faccb");
const FOAM = rgb("#f8fdf4");

/** This far under the parchment, nothing shows. */
const HIDDEN = 6;
const INLAND = -99;

/** Soil, beaches and water. */
export function paintGround(plate: Plate, survey: Survey, fog: Float32Array): void {
  const shore = plate.measure((x, y, sample) => ((fog[sample] ?? 0) > HIDDEN ? INLAND : survey.shoreAt(x, y)));
  // The lines of surf come and go along the coast, and are fainter on a river.
  const surf = new Float32Array(shore.length);
  const swell = new Float32Array(shore.length);

  plate.wash((pigment, x, y, sample) => {
    if ((fog[sample] ?? 0) > HIDDEN) return;
    const out = shore[sample] ?? 0;
    const broad = noiseA(x / 84, y / 56);
    const fine = noiseB(x / 19, y / 12);
    const river = out > -14 ? survey.riverAt(x, y) : 0;
    if (out < 1) {
      const light = 1 + broad * 0.015 + fine * 0.014 + (hash(x, y) - 0.5) * 0.035;
      survey.mixSoil(pigment, x + fine * 5, y + broad * 5, ramp(-0.25, 0.7, broad * 0.8 + fine * 0.3) * 0.8, light);
      pigment.coat(SAND, ramp(-9 - broad * 3 + river * 3, -5 - broad * 2 + river * 2, out) * (1 - river * 0.5));
    }
    if (out <= -1) return;
    const cover = out < 1 ? ramp(-1, 1, out) : 1;
    pigment.coat(SHALLOWS, cover);
    pigment.coat(SEA, ramp(1, 32, out + broad * 5 + fine * 2));
    pigment.coat(DEEPS, ramp(0.5, 1.05, survey.opennessAt(x, y) + broad * 0.07 + fine * 0.015) * ramp(8, 44, out));
    pigment.coat(RIVER, river * ramp(2, 18, out) * 0.85);
    if (out > 40) return;
    surf[sample] = ramp(-0.6, 0.2, noiseA(x / 26, y / 26)) * (1 - river * 0.75);
    swell[sample] = fine;
  });

  plate.trace(shore, -6, 38, (pigment, out, sample) => mixShore(pigment, out, surf[sample] ?? 0, swell[sample] ?? 0));
}

function mixShore(pigment: Pigment, out: number, surf: number, swell: number): void {
  if (out < 6) {
    pigment.coat(BANK, ramp(-2.2, -0.4, out) * (1 - ramp(0, 0.8, out)) * 0.72);
    pigment.coat(FOAM, ramp(-0.3, 0.5, out) * (1 - ramp(1.8 + swell, 3.6 + swell * 1.8, out)) * 0.95);
    return;
  }
  const line = (at: number) => 1 - ramp(0.25, 1.2, Math.abs(out - at));
  pigment.coat(FOAM, (line(9.5) * 0.7 + line(19) * 0.36 + line(32) * 0.15) * surf);
}
