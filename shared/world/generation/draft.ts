import { TERRAINS, type TerrainId } from "../../content/terrains.ts";
import { columnOf, type Hex, hexAt, MAX_SIDE, neighbours, rowOf, within } from "../../kernel/hex.ts";

/** A number for every hex. */
export type Field = (hex: Hex) => number;

/** A map being drawn. It begins as open ocean. */
export class Draft {
  readonly width: number;
  readonly height: number;
  readonly hexes: Hex[] = [];
  private readonly terrain: TerrainId[];
  private readonly adjacent: (Hex[] | undefined)[];

  constructor(width: number, height: number) {
    this.width = width;
    this.height = height;
    this.terrain = new Array<TerrainId>(height * MAX_SIDE).fill("ocean");
    this.adjacent = new Array(height * MAX_SIDE);
    for (let row = 0; row < height; row++) {
      for (let column = 0; column < width; column++) this.hexes.push(hexAt(column, row));
    }
  }

  readonly at = (hex: Hex): TerrainId => this.terrain[hex] ?? "ocean";
  readonly isWater = (hex: Hex): boolean => this.at(hex) === "ocean" || this.at(hex) === "river";
  readonly isLand = (hex: Hex): boolean => !this.isWater(hex);
  readonly isHigh = (hex: Hex): boolean => this.at(hex) === "hills" || this.at(hex) === "mountains";

  paint(hexes: readonly Hex[], terrain: TerrainId): void {
    for (const hex of hexes) this.terrain[hex] = terrain;
  }

  all(terrain: TerrainId): Hex[] {
    return this.hexes.filter((hex) => this.at(hex) === terrain);
  }

  around(hex: Hex): readonly Hex[] {
    this.adjacent[hex] ??= neighbours(hex).filter(
      (other) => columnOf(other) < this.width && rowOf(other) < this.height,
    );
    return this.adjacent[hex];
  }

  landWithin(centre: Hex, radius: number): Hex[] {
    return within(centre, radius).filter(this.isLand);
  }

  /** Works a field out once, for fields that are read many times. */
  tabulate(field: Field): Field {
    const values = new Float64Array(this.terrain.length);
    for (const hex of this.hexes) values[hex] = field(hex);
    return (hex) => values[hex] ?? 0;
  }

  /** Steps from the nearest origin through `passable` hexes; infinite where there is no way. */
  stepsFrom(origins: readonly Hex[], passable: (hex: Hex) => boolean = this.isLand): Field {
    const steps = new Float32Array(this.terrain.length).fill(Number.POSITIVE_INFINITY);
    const stepsTo: Field = (hex) => steps[hex] ?? Number.POSITIVE_INFINITY;
    const queue = [...origins];
    for (const hex of origins) steps[hex] = 0;
    for (const hex of queue) {
      for (const next of this.around(hex)) {
        if (Number.isFinite(steps[next]) || !passable(next)) continue;
        steps[next] = stepsTo(hex) + 1;
        queue.push(next);
      }
    }
    return stepsTo;
  }

  rows(): string[] {
    return Array.from({ length: this.height }, (_, row) =>
      this.terrain
        .slice(hexAt(0, row), hexAt(this.width, row))
        .map((terrain) => TERRAINS[terrain].code)
        .join(""),
    );
  }
}
