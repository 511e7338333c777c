import type { Point } from "../../map/geometry.ts";
import { faded } from "../../map/paint/colour.ts";
import { corners, dab, type Easel, HORIZON, nearness, times, wash } from "./easel.ts";

const [LIT, STONE, SHADE, DARK] = ["#f3e2bc", "#d9bf90", "#9c7c56", "#3a2618"];
const [CRIMSON, GOLD] = ["#a82c34", "#e8c068"];
const CLOTHES = ["#f6eedc", "#f6eedc", "#c2413c", "#3c64a8", "#dca83c", "#4c8a54", "#7a4494"] as const;
const SKINS = ["#f0c8a0", "#c88c5c", "#7c4c30"] as const;

/** Heights above the sand, at the far side. */
const [WALL, ROW, ROWS, ARCADE] = [74, 17, 8, 66];
const GALLERY = WALL + ROW * ROWS;

/** The ring comes nearer towards each edge, so it stands lower and larger. */
const sizeAt = (x: number): number => 1 + (x / 900) ** 2 * 0.7;
const onRing = (x: number, height: number): Point => ({ x, y: HORIZON + (sizeAt(x) - 1) * 210 - height * sizeAt(x) });

function course({ brush, left, right }: Easel, from: number, to: number, paint: string): void {
  const xs = Array.from({ length: 41 }, (_, step) => left + ((right - left) * step) / 40);
  brush.fill([...xs.map((x) => onRing(x, from)), ...xs.map((x) => onRing(x, to)).reverse()], paint);
}

/** Calls `draw` every `gap` round the ring, with the origin at that spot and the brush at its size. */
function around({ brush, right }: Easel, gap: number, height: number, draw: () => void): void {
  for (let x = gap / 2; x < right + gap; x += gap * sizeAt(x)) {
    for (const side of [-1, 1]) brush.at(onRing(side * x, height), sizeAt(x), draw);
  }
}

function sand(easel: Easel): void {
  const { brush, chance, left, right, bottom } = easel;
  wash(easel, HORIZON - 2, bottom, "#ecd09a", "#dcae6c", "#b07c44");
  times(700, () => {
    const at = { x: chance.range(left, right), y: chance.range(HORIZON, bottom) };
    const colour = faded(chance.pick([LIT, SHADE]), 0.22);
    dab(brush, at, chance.range(6, 26) * nearness(at.y), 1.6 * nearness(at.y), 0, colour);
  });
  brush.oval(0, 56, 350, 74, faded(LIT, 0.18), faded(LIT, 0.7), 4);
}

function arcade(easel: Easel): void {
  const { brush } = easel;
  around(easel, 112, GALLERY + ARCADE, () => {
    brush.line("M0 2V-44", DARK, 2);
    brush.fill("M0-44Q14-46 32-36 14-34 0-28z", CRIMSON);
  });
  course(easel, GALLERY - 2, GALLERY + ARCADE, STONE);
  course(easel, GALLERY + ARCADE - 7, GALLERY + ARCADE, LIT);
  around(easel, 56, GALLERY, () =>
    brush.fill("M-17 2V-32A17 17 0 0 1 17-32V2z", brush.gradient(0, -50, 0, 0, DARK, SHADE), LIT, 2),
  );
}

function crowd(easel: Easel): void {
  const { brush, chance } = easel;
  for (let row = ROWS - 1; row >= 0; row--) {
    const seat = WALL + row * ROW;
    course(easel, seat - 2, seat + ROW, row % 2 ? SHADE : "#87684a");
    around(easel, 13, seat, () => {
      if (chance.next() < 0.12) return;
      const [x, y] = [chance.range(-3, 3), chance.range(-8, -4)];
      dab(brush, { x, y }, 5.5, 7.5, 0, chance.pick(CLOTHES));
      dab(brush, { x, y: y - 9 }, 3.4, 3.8, 0, chance.pick(SKINS));
    });
  }
}

function wall(easel: Easel): void {
  const { brush } = easel;
  course(easel, -12, 0, faded(DARK, 0.2));
  course(easel, 0, WALL, STONE);
  for (const joint of [0, 22, 44, WALL - 12]) course(easel, joint, joint + 1.5, faded(SHADE, 0.6));
  course(easel, WALL - 10, WALL, LIT);
  around(easel, 190, WALL, () => {
    brush.fill(corners([-19, 0], [19, 0], [19, 58], [0, 46], [-19, 58]), CRIMSON, GOLD, 1.6);
    brush.disc(0, 22, 8, CRIMSON, GOLD, 2.4);
  });
}

function gate({ brush }: Easel): void {
  const mouth = "M-38 0V-52A38 38 0 0 1 38-52V0z";
  brush.at(onRing(0, 0), 1, () => {
    brush.fill("M-58 0V-108H58V0z", brush.gradient(-58, 0, 58, 0, LIT, STONE), SHADE, 1.5);
    brush.fill("M-68-108 0-138 68-108z", LIT, SHADE, 1.5);
    brush.fill(mouth, DARK, SHADE, 5);
    brush.inside(mouth, () =>
      brush.line("M-26-90V-14M-9-90V-14M9-90V-14M26-90V-14M-38-66H38M-38-46H38M-38-26H38", SHADE, 2.5),
    );
  });
}

/** The inside of the Colosseum, which hides the land around it. */
export function arena(easel: Easel): void {
  for (const part of [sand, arcade, crowd, wall, gate]) part(easel);
}
