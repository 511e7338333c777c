import { createNoise2D } from "simplex-noise";
import { TERRAINS, type TerrainId } from "../../../shared/content/terrains.ts";
import type { Hex } from "../../../shared/kernel/hex.ts";
import { type Box, cellsIn, grown, HEX_WIDTH, type Point } from "../geometry.ts";
import { Chance } from "../paint/chance.ts";
import { type Pigment, rgb } from "../paint/colour.ts";
import { GROUND_TINTS } from "./palette.ts";
import { interpolate } from "./plate.ts";

function seededNoise(seed: number) {
  const chance = new Chance(seed);
  return createNoise2D(() => chance.next());
}

export const noiseA = seededNoise(3);
export const noiseB = seededNoise(11);

const SPACING = 6;
/** Things rooted this far outside a chunk may still lean into it, and need to know where the water is. */
export const SURVEY_MARGIN = 68;
const SPREAD = 25;
const REACH = 96;
/** Depth is felt further out than the line of the coast. */
const DEPTH_REACH = 160;
const TRACE = 1e-3;

const bell = (squared: number): number => Math.exp(-squared / (2 * SPREAD ** 2));
const BELL_BY_SQUARE = Float32Array.from({ length: REACH ** 2 }, (_, squared) => bell(squared) - bell(REACH ** 2));

/**
 * Smooth measures of the land round a chunk. Each hex votes for its own kind with a weight that falls off as a bell.
 * The log of the ratio of two kinds' votes is then close to the distance from a rounded line between them.
 * Unexplored hexes have no say in coasts or colours, and every chunk gets the same answer for the same point.
 */
export class Survey {
  private readonly left: number;
  private readonly top: number;
  private readonly columns: number;
  private readonly rows: number;
  private readonly shore: Float32Array;
  private readonly fog: Float32Array;
  private readonly openWater: Float32Array;
  private readonly river: Float32Array;
  /** Red, green and blue of the first tint, then of the second. */
  private readonly tints: Float32Array[];

  constructor(box: Box, terrain: ReadonlyMap<Hex, TerrainId>) {
    const region = grown(box, SURVEY_MARGIN);
    this.left = Math.floor(region.left / SPACING) * SPACING;
    this.top = Math.floor(region.top / SPACING) * SPACING;
    this.columns = Math.ceil(region.width / SPACING) + 3;
    this.rows = Math.ceil(region.height / SPACING) + 3;
    const tally = () => new Float32Array(this.columns * this.rows);
    const [water, land, known, unknown, soil, river, far, farWater] = [
      tally(),
      tally(),
      tally(),
      tally(),
      tally(),
      tally(),
      tally(),
      tally(),
    ] as const;
    const tints = Array.from({ length: 6 }, tally);

    for (const cell of cellsIn(grown(region, REACH))) {
      const id = cell.hex === null ? undefined : terrain.get(cell.hex);
      this.vote(cell, id ? known : unknown, 2);
      if (!id) continue;
      const isWater = TERRAINS[id].water;
      this.vote(cell, isWater ? water : land, 1);
      if (id === "river") this.vote(cell, river, 1);
      this.voteWidely(cell, far, id === "ocean" ? farWater : null);
      this.voteTints(cell, GROUND_TINTS[id].flatMap(rgb), isWater ? 0.02 : 1, soil, tints);
    }

    const distance = (inner: Float32Array, outer: Float32Array, sharpness: number) =>
      inner.map(
        (votes, at) => (Math.log((votes + TRACE) / ((outer[at] ?? 0) + TRACE)) * SPREAD ** 2) / HEX_WIDTH / sharpness,
      );
    const share = (part: Float32Array, whole: Float32Array) => part.map((votes, at) => votes / ((whole[at] ?? 0) || 1));
    this.shore = distance(water, land, 1);
    this.fog = distance(unknown, known, 2);
    this.river = share(river, water);
    this.openWater = share(farWater, far);
    this.tints = tints.map((channel) => share(channel, soil));
  }

  /** How far out into the water a point is; negative on land. */
  shoreAt(x: number, y: number): number {
    const plain = this.read(this.shore, x, y);
    if (Math.abs(plain) > 48) return plain;
    return plain - 2.5 + noiseA(x / 58, y / 58) * 4.6 + noiseB(x / 17, y / 17) * 1.3;
  }

  /** How far out into the parchment a point is; negative where it is explored. */
  fogAt(x: number, y: number): number {
    const plain = this.read(this.fog, x, y);
    if (Math.abs(plain) > 22) return plain - 3;
    const rough = noiseB(x / 34, y / 34) * 2 + noiseA(x / 9, y / 9) * 0.8;
    return plain - 3 + rough * Math.min(1, (22 - Math.abs(plain)) / 8);
  }

  /** From 0 among land to 1 on the open sea. */
  opennessAt(x: number, y: number): number {
    return this.read(this.openWater, x, y);
  }

  /** From 0 where the nearest water is sea to 1 where it is river. */
  riverAt(x: number, y: number): number {
    return this.read(this.river, x, y);
  }

  mixSoil(pigment: Pigment, x: number, y: number, mottle: number, light: number): void {
    pigment.set(
      this.tintAt(0, x, y, mottle) * light,
      this.tintAt(1, x, y, mottle) * light,
      this.tintAt(2, x, y, mottle) * light,
      1,
    );
  }

  private tintAt(channel: number, x: number, y: number, mottle: number): number {
    const first = this.tints[channel];
    const second = this.tints[channel + 3];
    return first && second ? this.read(first, x, y) * (1 - mottle) + this.read(second, x, y) * mottle : 0;
  }

  private read(values: Float32Array, x: number, y: number): number {
    const across = (x - this.left) / SPACING;
    const down = (y - this.top) / SPACING;
    const column = Math.floor(across);
    const row = Math.floor(down);
    return interpolate(values, row * this.columns + column, this.columns, across - column, down - row);
  }

  private vote(centre: Point, votes: Float32Array, sharpness: 1 | 2): void {
    this.around(centre, REACH, (at, squared) => {
      const weight = BELL_BY_SQUARE[squared] ?? 0;
      votes[at] = (votes[at] ?? 0) + (sharpness === 1 ? weight : weight * weight);
    });
  }

  private voteWidely(centre: Point, all: Float32Array, some: Float32Array | null): void {
    this.around(centre, DEPTH_REACH, (at, squared) => {
      const nearness = 1 - squared / DEPTH_REACH ** 2;
      all[at] = (all[at] ?? 0) + nearness * nearness;
      if (some) some[at] = (some[at] ?? 0) + nearness * nearness;
    });
  }

  private voteTints(centre: Point, levels: number[], say: number, all: Float32Array, tints: Float32Array[]): void {
    this.around(centre, HEX_WIDTH, (at, squared) => {
      const nearness = BELL_BY_SQUARE[squared] ?? 0;
      const weight = nearness * nearness * nearness * say;
      all[at] = (all[at] ?? 0) + weight;
      for (let channel = 0; channel < tints.length; channel++) {
        const votes = tints[channel];
        if (votes) votes[at] = (votes[at] ?? 0) + weight * (levels[channel] ?? 0);
      }
    });
  }

  private around(centre: Point, reach: number, visit: (at: number, squared: number) => void): void {
    const x = centre.x - this.left;
    const y = centre.y - this.top;
    const lastRow = Math.min(this.rows - 1, (y + reach) / SPACING);
    const lastColumn = Math.min(this.columns - 1, (x + reach) / SPACING);
    for (let row = Math.max(0, Math.ceil((y - reach) / SPACING)); row <= lastRow; row++) {
      const down = row * SPACING - y;
      for (let column = Math.max(0, Math.ceil((x - reach) / SPACING)); column <= lastColumn; column++) {
        const across = column * SPACING - x;
        const squared = (across * across + down * down) | 0;
        if (squared < reach * reach) visit(row * this.columns + column, squared);
      }
    }
  }
}
