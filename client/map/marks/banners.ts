import { centreOf, grown, type Point, shifted } from "../geometry.ts";
import { blend } from "../paint/colour.ts";
import type { MapPicture, SettlementFigure } from "../picture.ts";
import { DEPTH } from "../stage.ts";
import { FONTS, GOLD, IVORY, LAPIS, paintPlate, widthOf } from "./lettering.ts";
import type { Look, Mark } from "./mark.ts";
import { paintMedallion, ringOf } from "./medallion.ts";

function bannerLook({ name, shades, emblem, age }: SettlementFigure): Look {
  const width = widthOf(name, FONTS.name) + 40;
  const half = Math.ceil(width / 2);
  return {
    key: ["banner", name, shades, age, emblem].join("|"),
    box: { left: -half - 14, top: -18, width: width + 20, height: 42 },
    legible: true,
    paint(brush) {
      paintPlate(brush, 0, 0, width, 22, brush.gradient(0, -11, 0, 11, blend(...shades, 0.35), shades[1]));
      brush.text(name, 10, 6, FONTS.name, "#00000077");
      brush.text(name, 10, 5, FONTS.name, IVORY);
      paintMedallion(brush, 9 - half, 0, 15, emblem, shades, ringOf(age));
    },
  };
}

/** Under a settlement's lowest hexes, where it hides no roof. */
export function bannerPlace({ hexes }: SettlementFigure): Point {
  const centres = hexes.map(centreOf);
  const y = Math.max(...centres.map((centre) => centre.y));
  const lowest = centres.filter((centre) => centre.y === y);
  return { x: lowest.reduce((sum, centre) => sum + centre.x, 0) / lowest.length, y: y + 53 };
}

export const bannerMarks = ({ settlements }: MapPicture): Mark[] =>
  settlements.flatMap((settlement) => {
    const [hex] = settlement.hexes;
    if (hex === undefined) return [];
    const look = bannerLook(settlement);
    // Only the strip itself, so that the middles of the hexes below can still be clicked.
    const target = { hex, box: { ...grown(look.box, -8), top: -11, height: 17 } };
    return { id: `banner ${hex}`, look, at: bannerPlace(settlement), depth: DEPTH.banner, target };
  });

const progressLook = (percent: number): Look => ({
  key: `progress ${percent}`,
  box: { left: -28, top: -9, width: 56, height: 20 },
  legible: true,
  paint(brush) {
    paintPlate(brush, 0, 0, 46, 10, LAPIS);
    if (percent > 0)
      brush.line(`M-18 0h${(36 * Math.min(percent, 100)) / 100}`, brush.gradient(0, -3, 0, 3, GOLD, "#d09c3a"), 5);
  },
});

export const worksiteMarks = ({ worksites }: MapPicture): Mark[] =>
  worksites.map(({ hex, percent }) => ({
    id: `worksite ${hex}`,
    look: progressLook(Math.round(percent)),
    at: shifted(centreOf(hex), 0, -30),
    depth: DEPTH.banner,
  }));
