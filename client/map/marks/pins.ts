import { centreOf, shifted } from "../geometry.ts";
import type { MapPicture, PinFigure } from "../picture.ts";
import { DEPTH } from "../stage.ts";
import { FONTS, GOLD, IVORY, paintPlate, widthOf } from "./lettering.ts";
import type { Look, Mark } from "./mark.ts";
import { paintIcon } from "./medallion.ts";

/** A drop whose point is the origin. */
const DROP = "M0 0C-4-9-13-15-13-25a13 13 0 0 1 26 0C13-15 4-9 0 0z";
const HEAD_Y = -25;
/** Pins on one hex stand in a column. */
const PITCH = 27;
const MOST_LETTERS = 26;

function pinLook({ text, emblem, shades: [light, dark], isShared }: PinFigure, rise: number): Look {
  const letters = [...text];
  const words = letters.length > MOST_LETTERS ? `${letters.slice(0, MOST_LETTERS).join("")}…` : text;
  const width = widthOf(words, FONTS.label) + 30;
  return {
    key: ["pin", light, isShared, rise, words, emblem].join("|"),
    box: { left: -18, top: -43 - rise, width: width + 24, height: 49 },
    legible: true,
    paint(brush) {
      brush.at({ x: 0, y: -rise }, 1, () => {
        // A private pin's words are on parchment.
        paintPlate(brush, width / 2, HEAD_Y, width, 19, isShared ? dark : "#f3e4bb");
        brush.text(words, width / 2 + 6, HEAD_Y + 4, FONTS.label, isShared ? IVORY : "#33220f");
        brush.line(DROP, "#1c1206", 3.6);
        brush.fill(DROP, brush.gradient(0, -38, 0, 0, light, dark), GOLD, 1.6);
        paintIcon(brush, emblem, 0, HEAD_Y, 19);
      });
    },
  };
}

export const pinMarks = ({ pins = [] }: MapPicture): Mark[] =>
  pins.map((pin, index) => {
    const { hex } = pin;
    const place = pins.slice(0, index).filter((other) => other.hex === hex).length;
    const rise = place * PITCH;
    return {
      id: `pin ${hex} ${place}`,
      look: pinLook(pin, rise),
      at: shifted(centreOf(hex), -14, -20),
      depth: DEPTH.label - place / 100,
      target: { hex, box: { left: -13, top: -38 - rise, width: 26, height: 38 } },
    };
  });
