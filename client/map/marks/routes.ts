import { between, centreOf, shifted } from "../geometry.ts";
import { INK } from "../paint/brush.ts";
import type { MapPicture, Route } from "../picture.ts";
import { DEPTH } from "../stage.ts";
import { type Look, type Mark, square } from "./mark.ts";

const DOTS_PER_HEX = 6;
const CREAM = "#fff8e0";

const dotLook = (radius: number, heart: string): Look => ({
  key: `dot ${radius} ${heart}`,
  box: square(radius + 3),
  legible: true,
  paint(brush) {
    brush.disc(0, 0.5, radius + 1.4, "#2a1c0ccc");
    brush.disc(0, 0, radius, CREAM);
    brush.disc(0, 0, radius * 0.58, heart);
  },
});

const flagLook = (colour: string): Look => ({
  key: `flag ${colour}`,
  box: { left: -10, top: -32, width: 36, height: 40 },
  legible: true,
  paint(brush) {
    brush.oval(0, 1, 7, 3.4, CREAM, INK, 1.3);
    brush.line("M0 0V-28", INK, 2.4);
    brush.fill("M1 -28Q8 -28 12 -24T23 -21Q16 -16 11 -16T1 -13Z", colour, INK, 1.2);
    brush.disc(0, -29, 2, "#f1d283", INK);
  },
});

const DANGER: Look = {
  key: "danger",
  box: square(16),
  legible: true,
  paint(brush) {
    const sign = "M0 -12L12 9H-12Z";
    brush.line(sign, INK, 5);
    brush.fill(sign, "#d2432a", CREAM, 2);
    brush.line("M0 -4V1.5M0 5.4v.1", CREAM, 2.4);
  },
};

function marksOf({ hexes, colour, preview, dangers }: Route, number: number): Mark[] {
  const placed: Pick<Mark, "look" | "at">[] = [];
  const dot = dotLook(3, CREAM);
  hexes.slice(1).forEach((hex, leg) => {
    const from = centreOf(hexes[leg] ?? hex);
    const to = centreOf(hex);
    for (let step = 1; step < DOTS_PER_HEX; step++)
      placed.push({ look: dot, at: between(from, to, step / DOTS_PER_HEX) });
    placed.push({ look: leg === hexes.length - 2 ? flagLook(colour) : dotLook(6, colour), at: to });
  });
  const alpha = preview ? 0.7 : 1;
  return [
    ...placed.map((mark, index) => ({ ...mark, id: `route ${number} ${index}`, depth: DEPTH.route, alpha })),
    ...dangers.map((hex) => ({
      id: `danger ${hex}`,
      look: DANGER,
      // At the goal it steps aside for the flag, or for whoever is to be raided.
      at: hex === hexes.at(-1) ? shifted(centreOf(hex), -22, 12) : centreOf(hex),
      depth: DEPTH.label,
    })),
  ];
}

export const routeMarks = ({ routes }: MapPicture): Mark[] => routes.flatMap(marksOf);
