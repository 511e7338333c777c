import { createNoise2D } from "simplex-noise";
import { columnOf, rowOf } from "../../kernel/hex.ts";
import type { Random } from "../../kernel/random.ts";
import type { Field } from "./draft.ts";

const ROW_HEIGHT = 0.866;

/** Smooth noise in [-1, 1] with frayed edges, whose features are about `wavelength` hexes apart. */
export function noiseField(random: Random, wavelength: number): Field {
  const noise = createNoise2D(random);
  // Simplex noise is always zero at the origin, so each field starts somewhere else.
  const shift = random() * 100;
  return (hex) => {
    const x = (columnOf(hex) + (rowOf(hex) % 2) / 2) / wavelength + shift;
    const y = (rowOf(hex) * ROW_HEIGHT) / wavelength;
    return 0.72 * noise(x, y) + 0.28 * noise(x * 2.3, y * 2.3 + 50);
  };
}
