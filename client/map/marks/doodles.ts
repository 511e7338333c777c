import longship from "game-icon:drakkar";
import tentacle from "game-icon:kraken-tentacle";
import serpent from "game-icon:sea-serpent";
import dragon from "game-icon:spiked-dragon-head";
import { type TerrainRows, terrainAt } from "../../../shared/world/terrain.ts";
import { boxOfMap, cellsIn, grown, ORIGIN, type Point } from "../geometry.ts";
import type { Brush } from "../paint/brush.ts";
import { hash } from "../paint/chance.ts";
import { DEPTH } from "../stage.ts";
import { type Look, type Mark, square } from "./mark.ts";

const SEPIA = "#6b4a26";
const SPACING = { x: 350, y: 280 };
/** A doodle is rubbed out when the known world comes this near. */
const CLEARANCE = 125;
const BEYOND_MAP = 1000;

const doodle = (key: string, half: number, paint: (brush: Brush) => void): Look => ({
  key: `doodle ${key}`,
  box: square(half),
  legible: false,
  paint,
});

function turned(brush: Brush, turns: number, draw: () => void): void {
  brush.at(ORIGIN, 1, () => {
    brush.context.rotate(turns * Math.PI * 2);
    draw();
  });
}

const COMPASS = doodle("compass", 68, (brush) => {
  for (const radius of [30, 44, 48]) brush.disc(0, 0, radius, "#00000000", SEPIA, 0.9);
  for (let tick = 0; tick < 48; tick++) turned(brush, tick / 48, () => brush.line("M0 44V48", SEPIA, 0.7));
  for (const point of [1, 3, 5, 7, 0, 2, 4, 6]) {
    const tip = point % 2 ? -38 : -64;
    turned(brush, point / 8, () => {
      brush.fill(`M0 0L-8 -9L0 ${tip}Z`, "#f6ead0", SEPIA);
      brush.fill(`M0 0L8 -9L0 ${tip}Z`, point === 0 ? "#a83a24" : SEPIA, SEPIA);
    });
  }
});

function paintRipples(brush: Brush, top: number): void {
  for (let row = 0; row < 3; row++) {
    brush.line(`M${-36 + row * 9} ${top + row * 6}${"q6 5 12 0".repeat(6 - row * 2 + (row ? 1 : 0))}`, `${SEPIA}aa`, 1);
  }
}

const afloat = (key: string, icon: string): Look =>
  doodle(key, 48, (brush) => {
    brush.icon(icon, 0, -6, 54, `${SEPIA}cc`);
    paintRipples(brush, 22);
  });

const PEAKS = doodle("peaks", 52, (brush) => {
  for (const [x, y] of [
    [-4, -16],
    [-28, 12],
    [30, 4],
    [4, 28],
  ] as const) {
    brush.line(`M${x - 16} ${y}l16 -22l16 22`, `${SEPIA}99`, 1.1);
    for (const hatch of [1, 2, 3])
      brush.line(`M${x + hatch * 3.6} ${y - 22 + hatch * 5}l-4 ${9 - hatch}`, `${SEPIA}77`);
  }
});

const WOODS = doodle("woods", 44, (brush) => {
  for (const [x, y] of [
    [-8, -10],
    [16, -4],
    [-26, 8],
    [0, 18],
    [28, 22],
  ] as const) {
    brush.line(`M${x} ${y + 5}v-5h-8l5 -7h-3l6 -11l6 11h-3l5 7h-8`, `${SEPIA}99`, 1);
  }
});

const DRAGON = doodle("dragon", 32, (brush) => brush.icon(dragon, 0, 0, 56, `${SEPIA}aa`));

const LOOKS = [
  COMPASS,
  PEAKS,
  afloat("serpent", serpent),
  WOODS,
  DRAGON,
  afloat("ship", longship),
  PEAKS,
  afloat("kraken", tentacle),
];

function isClear(terrain: TerrainRows, { x, y }: Point): boolean {
  const cells = cellsIn(grown({ left: x, top: y, width: 0, height: 0 }, CLEARANCE));
  return cells.every(({ hex }) => hex === null || !terrainAt(terrain, hex));
}

/** A mapmaker's fancies on the empty parchment. They say nothing of what is really there. */
export function doodleMarks(terrain: TerrainRows): Mark[] {
  const { left, top, width, height } = grown(boxOfMap(terrain), BEYOND_MAP);
  const marks: Mark[] = [];
  for (let row = 0; row * SPACING.y < height; row++) {
    for (let column = 0; column * SPACING.x < width; column++) {
      const look = LOOKS[(column + row * 3) % LOOKS.length];
      const at = {
        x: left + (column + (row % 2) / 2 + hash(column, row) * 0.35) * SPACING.x,
        y: top + (row + hash(row, column + 99) * 0.4) * SPACING.y,
      };
      if (look && isClear(terrain, at))
        marks.push({ id: `doodle ${column} ${row}`, look, at, depth: DEPTH.doodle, alpha: 0.68 });
    }
  }
  return marks;
}
