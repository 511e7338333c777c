import type { Band } from "./band.ts";

/** Every sound of the game. Notes are semitones above D, and all keep to one key so that they can overlap. */

type Piece = (band: Band) => void;

const PENTATONIC = [0, 2, 4, 7, 9, 12, 14, 16];

const anyFrom = (low: number, high: number): number => low + Math.random() * (high - low);

function run(notes: readonly number[], gap: number, play: (at: number, note: number) => void, from = 0): void {
  for (const [index, note] of notes.entries()) play(from + index * gap, note);
}

const bells =
  (notes: readonly number[], gap: number, from = 0): Piece =>
  (band) =>
    run(notes, gap, (at, note) => band.bell(at, note), from);

const strum =
  (notes: readonly number[], gap: number, from = 0): Piece =>
  (band) =>
    run(notes, gap, (at, note) => band.lyre(at, note), from);

/** A call of notes and their lengths, on horns in fourths, and then a chord. Gives the time of the chord. */
function fanfare(band: Band, call: readonly (readonly [number, number])[], chord: readonly number[]): number {
  let at = 0;
  for (const [note, held] of call) {
    band.horn(at, note, held);
    band.horn(at, note - 5, held, 0.05);
    if (held > 0.3) band.drum(at, 0.25);
    at += held;
  }
  band.drum(at);
  for (const note of chord) band.horn(at, note, 1.3, 0.06);
  return at;
}

/** A few steps up and down the scale, never twice the same. */
function wander(gap: number, play: (at: number, note: number) => void): void {
  let step = Math.floor(anyFrom(1, 6));
  for (let beat = 0; beat < 5; beat++) {
    play(beat * gap + anyFrom(0, 0.04), PENTATONIC[step] ?? 0);
    step = Math.abs(step + (Math.random() < 0.55 ? -1 : 1));
  }
}

export const SCORE = {
  tap: (band) => band.knock(0, anyFrom(620, 680), 0.09),
  turn(band) {
    band.drum(0, 0.22);
    strum([-5, 0], 0.13, 0.04)(band);
  },
  dice(band) {
    for (const [bounce, at] of [0, 0.05, 0.13, 0.17, 0.27, 0.32, 0.39, 0.44, 0.48].entries()) {
      band.knock(at + anyFrom(0, 0.02), anyFrom(900, 1500), 0.55 - bounce * 0.04);
    }
  },
  power(band) {
    band.noise({ at: 0, pitch: 900, to: 7000, level: 0.1, attack: 0.15, length: 0.7 }, 3);
    bells([19, 24, 28, 31], 0.06, 0.05)(band);
  },
  march(band) {
    for (let step = 0; step < 5; step++) {
      band.noise({ at: step * 0.16, pitch: step % 2 ? 380 : 520, level: 0.9, attack: 0.015, length: 0.15 });
    }
  },
  build(band) {
    for (const at of [0, 0.17, 0.34]) band.knock(at, anyFrom(330, 370), 0.5);
  },
  recruit: strum([4, 7], 0.08),
  gain: strum([7, 12], 0.07),
  goal: bells([12, 16, 19, 24], 0.09, 0.25),
  discovery: strum([0, 4, 7, 11, 14, 19], 0.07, 0.2),
  woe(band) {
    band.drum(0.2, 0.25);
    strum([-2, -4, -5], 0.22, 0.2)(band);
  },
  refusal(band) {
    for (const at of [0, 0.11]) band.knock(at, 210, 0.25);
  },
  alarm(band) {
    for (const at of [0, 0.2, 0.4]) band.drum(at, 0.3);
    for (const note of [-12, -5]) band.horn(0.4, note, 0.6);
  },
  hit(band) {
    band.drum(0, 0.35);
    band.noise({ at: 0, pitch: 2600, to: 700, level: 0.45, length: 0.2 });
  },
  miss: (band) => band.noise({ at: 0, pitch: 500, to: 2600, level: 0.8, attack: 0.09, length: 0.35 }, 2),
  heal: bells([12, 19], 0.1),
  fall(band) {
    band.tone({ at: 0, pitch: 260, to: 55, level: 0.25, length: 0.7 }, "triangle");
    band.drum(0.22);
  },
  triumph: (band) =>
    void fanfare(
      band,
      [
        [0, 0.15],
        [4, 0.15],
      ],
      [0, 7, 12],
    ),
  age(band) {
    const held = fanfare(
      band,
      [
        [0, 0.5],
        [7, 0.5],
        [5, 0.17],
        [7, 0.17],
        [9, 0.34],
      ],
      [-12, 0, 7, 12],
    );
    strum([12, 16, 19, 24], 0.09, held)(band);
  },
  wonder(band) {
    band.noise({ at: 0, pitch: 90, to: 260, level: 0.9, attack: 0.7, length: 2.4 });
    strum([-12, -5, 0, 4, 7, 9, 12, 16, 19], 0.16)(band);
    for (const note of [-12, 0, 4, 7]) band.horn(1.5, note, 1.2, 0.05);
    bells([24, 28, 31], 0.14, 1.5)(band);
  },
  victory(band) {
    const call = [
      [0, 0.17],
      [0, 0.17],
      [7, 0.5],
      [5, 0.17],
      [7, 0.17],
      [9, 0.5],
      [7, 0.25],
      [11, 0.25],
      [14, 0.5],
    ] as const;
    const held = fanfare(band, call, [-12, 0, 7, 12, 16]);
    bells([24, 19, 16, 12, 24, 19, 28, 24], 0.2, held)(band);
  },
  dusk(band) {
    strum([12, 10, 7, 3, 2], 0.42)(band);
    strum([-12, -5, 0], 0.07, 2.2)(band);
  },
  chime: bells([12, 19, 24], 0.11),
  birdsong(band) {
    const [pitch, gap] = [anyFrom(2300, 3600), anyFrom(0.1, 0.17)];
    for (let chirp = Math.floor(anyFrom(2, 5)); chirp >= 0; chirp--) {
      band.tone({ at: chirp * gap, pitch, to: pitch * anyFrom(0.8, 1.45), level: 0.06, attack: 0.025, length: 0.16 });
    }
  },
  embers(band) {
    for (let spark = 0; spark < 9; spark++) {
      band.noise({ at: anyFrom(0, 2), pitch: anyFrom(1500, 4500), level: anyFrom(0.06, 0.2), length: 0.03 }, 2);
    }
  },
  logDrums: (band) => wander(0.34, (at, note) => band.knock(at, 200 + note * 14, 0.2)),
  lyreAir: (band) => wander(0.55, (at, note) => band.lyre(at, note, 0.1)),
  templeBells: (band) => wander(0.7, (at, note) => band.bell(at, note + 12, 0.06)),
} satisfies Record<string, Piece>;

export type Cue = keyof typeof SCORE;
