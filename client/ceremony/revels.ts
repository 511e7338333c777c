import { dab, type Easel, times } from "../conflict/scenery/easel.ts";
import { INK } from "../map/paint/brush.ts";
import { hash } from "../map/paint/chance.ts";
import { blend, faded, ramp } from "../map/paint/colour.ts";
import { pennant } from "../map/town/masonry.ts";
import type { Occasion } from "./occasion.ts";

const ELBOW_ROOM = 30;
const SKINS = ["#e8b98a", "#c88c5c", "#94603c"];
const PETALS = 70;
const ROCKETS = 13;
const SPARKS = 22;

const festive = ({ shades }: Occasion, index: number): string =>
  [shades[0], "#ffd860", "#fff6e0"][index % 3] ?? shades[0];

/** The people, seen from behind. They raise their arms and leap, and then stand. */
export function paintCrowd({ brush, left, right }: Easel, occasion: Occasion, seconds: number): void {
  const joy = occasion.kind === "dusk" ? 0 : ramp(1, 1.7, seconds);
  times(Math.ceil((right - left) / ELBOW_ROOM), (index) => {
    const x = left + (index + hash(index, 1)) * ELBOW_ROOM;
    if (Math.abs(x) < 60 || hash(index, 5) < 0.2) return;
    const leap = Math.abs(Math.sin(seconds * 6 + index * 2.1)) * joy * (1 - ramp(5, 6.5, seconds));
    const skin = SKINS[Math.floor(hash(index, 3) * SKINS.length)] ?? INK;
    const hands = -3.5 - joy * (hash(index, 6) < 0.75 ? 6 : 0);
    brush.at({ x, y: 84 + hash(index, 2) * 24 - leap * 9 }, 4.4 + hash(index, 2), () => {
      if (index % 7 === 0) pennant(brush, 3, -6, occasion.shades[0]);
      const arms = `M-1.2 -5.4L-3 ${hands}M1.2 -5.4L3 ${hands}`;
      brush.line(arms, INK, 1.3);
      brush.line(arms, skin, 0.7);
      brush.line("M-0.8 0V-2M0.8 0V-2", INK, 0.8);
      brush.fill("M-2 -1.8L-1.4 -6H1.4L2 -1.8Z", blend(festive(occasion, index), INK, 0.15), INK, 0.35);
      brush.disc(0, -7.3, 1.4, blend(skin, INK, 0.3 + hash(index, 4) * 0.6), INK, 0.35);
    });
  });
}

export function paintPetals({ brush, right, top }: Easel, occasion: Occasion, seconds: number): void {
  times(PETALS, (petal) => {
    const fallen = (seconds - 1.2 - hash(petal, 1) * 2) / 3.6;
    if (fallen <= 0 || fallen >= 1) return;
    const sway = Math.sin(fallen * 9 + petal);
    const at = { x: (hash(petal, 2) * 2 - 1) * right + sway * 22, y: top + fallen * 450 };
    dab(
      brush,
      at,
      7,
      1 + Math.abs(sway) * 3,
      petal + fallen * 6,
      faded(festive(occasion, petal), 1 - ramp(0.8, 1, fallen)),
    );
  });
}

/** The last few burst late enough to hang in the final picture. */
export function paintFireworks({ brush, right }: Easel, occasion: Occasion, seconds: number): void {
  times(ROCKETS, (rocket) => {
    const burnt = (seconds - 0.7 - rocket * 0.48) / 2.4;
    if (burnt <= 0 || burnt >= 1) return;
    const x = (rocket % 2 ? 1 : -1) * (0.22 + ((rocket * 0.31) % 0.68)) * right;
    const y = -280 + hash(rocket, 2) * 70 + burnt ** 2 * 30;
    const [reach, glow] = [(1 - (1 - burnt) ** 4) * 95, 1 - ramp(0.5, 1, burnt)];
    const colour = blend(festive(occasion, rocket), "#ffffff", 0.25);
    brush.haze(x, y, reach * 1.3, reach * 1.3, colour, glow * 0.25);
    times(SPARKS, (spark) => {
      const [angle, out] = [(spark / SPARKS) * Math.PI * 2, reach * (spark % 2 ? 0.85 : 0.55)];
      const at = { x: x + Math.cos(angle) * out, y: y + Math.sin(angle) * out };
      dab(brush, at, reach * 0.16, 2.2, angle, faded(colour, glow));
    });
  });
}
