import type { Point } from "../../map/geometry.ts";
import { Brush } from "../../map/paint/brush.ts";
import { pageCanvas } from "../../map/paint/canvas.ts";
import { blend, faded } from "../../map/paint/colour.ts";
import { corners, dab, type Easel, times } from "./easel.ts";
import { type Tones, toneAt } from "./palettes.ts";

const SPRAY = { width: 200, height: 130, reach: 84 };

export type Foliage = (x: number, y: number, radius: number) => void;

/** Paints a few sprays of leaves once, and returns a way to stamp them: a canopy leaf by leaf would be slow. */
export function foliage({ brush, chance }: Easel, tones: Tones): Foliage {
  const spray = () => {
    const small = new Brush(pageCanvas(SPRAY.width, SPRAY.height));
    small.oval(SPRAY.width / 2, SPRAY.height / 2 + 4, SPRAY.reach * 0.72, SPRAY.reach * 0.38, toneAt(tones, 0.8));
    times(190, () => {
      const [turn, out] = [chance.range(0, Math.PI * 2), Math.sqrt(chance.next())];
      const [east, south] = [Math.cos(turn) * out, Math.sin(turn) * out];
      const at = { x: SPRAY.width / 2 + east * SPRAY.reach, y: SPRAY.height / 2 + south * SPRAY.reach * 0.6 };
      const colour = toneAt(tones, 0.5 + south * 0.45 + east * 0.15 + chance.range(-0.17, 0.17));
      dab(small, at, chance.range(6, 11), chance.range(3, 5), chance.range(-0.9, 0.9), colour);
    });
    return small.context.canvas;
  };
  const sprays = [spray(), spray()] as const;
  return (x, y, radius) => {
    const [width, height] = [(SPRAY.width * radius) / SPRAY.reach, (SPRAY.height * radius) / SPRAY.reach];
    brush.context.drawImage(chance.pick(sprays), x - width / 2, y - height / 2, width, height);
  };
}

/** A trunk with flaring roots and a few boughs. Bark is drawn only if there is a colour for its lit side. */
export function trunk(easel: Easel, foot: Point, half: number, height: number, colour: string, lit?: string): void {
  const { brush, chance, noise, palette } = easel;
  const [lean, row] = [chance.range(-0.07, 0.07), chance.range(0, 99)];
  const edge = (rise: number, side: number): Point => {
    const girth = half * (1 - (0.3 * rise) / height + Math.exp(-rise / half) * 1.1);
    return { x: foot.x + rise * lean + noise(row, rise / 300) * half * 0.4 + side * girth, y: foot.y - rise };
  };
  const rises = Array.from({ length: 25 }, (_, step) => height * (step / 24) ** 1.7);
  times(3, (bough) => {
    const { x, y } = edge(height * chance.range(0.45, 0.8), 0);
    const reach = height * chance.range(0.16, 0.26) + half;
    const out = bough % 2 ? reach : -reach;
    brush.fill(
      `M${x} ${y + half}q${out * 0.7} ${-reach * 0.2} ${out} ${-reach - half}Q${x + out * 0.6} ${y - reach * 0.35} ${x} ${y - half * 0.4}`,
      colour,
    );
  });
  const sides = [...rises.map((rise) => edge(rise, -1)), ...rises.toReversed().map((rise) => edge(rise, 1))];
  brush.fill([...sides, { x: foot.x, y: foot.y + half * 0.35 }], colour);
  if (!lit) return;
  times(half * 3.5, () => {
    const [side, from] = [chance.range(-0.92, 0.92), chance.range(0, height - 60)];
    const isLit = side * Math.sign(-foot.x) > chance.range(0, 0.8);
    const furrow = [0, 14, 30, 56].map((step) => edge(from + step, side));
    brush.line(furrow, isLit ? faded(lit, chance.range(0.12, 0.36)) : faded(palette.shadow, 0.3), chance.range(1, 3));
  });
}

export function broadleaf(easel: Easel, foot: Point, height: number, leaves: Foliage): void {
  const { brush, chance, palette } = easel;
  brush.haze(foot.x + height * 0.12, foot.y + 3, height * 0.5, height * 0.07, palette.shadow, 0.4);
  trunk(easel, foot, height * 0.04, height * 0.7, blend("#4a3424", palette.shadow, 0.45), palette.stone[0]);
  times(20, (index) => {
    const rise = index / 19;
    const spread = Math.sqrt(1.05 - rise * rise) * height * 0.36;
    const side = (index % 2 ? 1 : -1) * chance.range(0.1, 1);
    leaves(foot.x + side * spread, foot.y - height * (0.52 + rise * 0.42), height * chance.range(0.15, 0.22));
  });
}

export function pine({ brush, chance }: Easel, foot: Point, height: number, tones: Tones): void {
  const tiers = height > 120 ? 9 : 4;
  brush.line(corners([foot.x, foot.y], [foot.x, foot.y - height * 0.3]), tones[2], height * 0.045);
  times(tiers, (tier) => {
    const share = tier / tiers;
    const [half, hem] = [height * 0.25 * (1 - share * 0.92), foot.y - height * (0.1 + share * 0.82)];
    const tip = { x: foot.x, y: hem - (height * 1.7) / tiers };
    const fringe = Array.from({ length: 11 }, (_, step) => ({
      x: foot.x + (step / 5 - 1) * half,
      y: hem - (step % 2) * height * 0.035 + chance.range(-0.012, 0.012) * height,
    }));
    const light = brush.gradient(
      foot.x - half * 0.7,
      tip.y,
      foot.x + half * 0.3,
      hem + height * 0.04,
      tones[0],
      ...tones,
    );
    brush.fill([tip, ...fringe], light);
  });
}

function frond({ brush }: Easel, root: Point, length: number, heading: number, droop: number, colour: string): void {
  let { x, y } = root;
  times(13, (step) => {
    const angle = heading + droop * step;
    x += (Math.cos(angle) * length) / 13;
    y += (Math.sin(angle) * length) / 13;
    const leaflet = length * 0.11 * Math.sin(((step + 2) / 15.5) * Math.PI);
    for (const tilt of [angle - 1.1, angle + 1.1]) {
      const at = { x: x + Math.cos(tilt) * leaflet * 0.8, y: y + Math.sin(tilt) * leaflet * 0.8 };
      dab(brush, at, leaflet, length * 0.024, tilt, colour);
    }
  });
}

export function fern(easel: Easel, root: Point, size: number, colour: string): void {
  for (const fan of [-1.3, -0.8, -0.25, 0.3, 0.8, 1.3])
    frond(easel, root, size, fan * 0.6 - Math.PI / 2, fan * 0.09, colour);
}

export function palm(easel: Easel, foot: Point, height: number): void {
  const { brush, chance, palette } = easel;
  const lean = -Math.sign(foot.x) * height * chance.range(0.12, 0.3);
  brush.haze(foot.x + 20, foot.y + 2, height * 0.3, height * 0.04, palette.shadow, 0.4);
  times(30, (ring) => {
    const share = ring / 29;
    const at = { x: foot.x + lean * share * share, y: foot.y - height * share };
    dab(
      brush,
      at,
      height * (0.034 - share * 0.012),
      height * 0.027,
      0,
      blend(palette.stone[2], palette.shadow, ring % 2 ? 0.25 : 0.5),
    );
  });
  for (const [index, fan] of [-2, 2, -1.5, 1.5, -1, 1, -0.4, 0.45].entries()) {
    const crown = { x: foot.x + lean, y: foot.y - height };
    frond(
      easel,
      crown,
      height * 0.46,
      fan * 0.85 - Math.PI / 2,
      Math.sign(fan) * 0.1,
      toneAt(palette.leaf, 0.9 - index * 0.08),
    );
  }
}

export function reeds({ brush, chance, palette }: Easel, root: Point, height: number, dim: number): void {
  times(16, (stalk) => {
    const [x, tall, sway] = [
      root.x + chance.range(-0.3, 0.3) * height,
      height * chance.range(0.55, 1),
      chance.range(-0.2, 0.3) * height,
    ];
    brush.line(
      `M${x} ${root.y}q0 ${-tall * 0.6} ${sway} ${-tall}`,
      toneAt(palette.leaf, dim + chance.range(0, 0.4)),
      height / 55,
    );
    if (stalk % 3 === 0)
      dab(
        brush,
        { x: x + sway, y: root.y - tall },
        height / 40,
        height / 11,
        sway / tall,
        blend("#6a4426", palette.shadow, dim),
      );
  });
}
