import type { Brush, Paint } from "../paint/brush.ts";
import { pageCanvas } from "../paint/canvas.ts";
import type { Look } from "./mark.ts";

export const FONTS = {
  name: "700 14px Cinzel, Georgia, serif",
  label: '700 13px "Alegreya Sans", sans-serif',
  number: '800 14px "Alegreya Sans", sans-serif',
  float: '800 20px "Alegreya Sans", sans-serif',
} as const;

export const GOLD = "#f1d283";
export const IVORY = "#fff6dc";
export const LAPIS = "#111f4a";

/** If a font cannot be had, the map is lettered in the fallback. */
export const loadFonts = (): Promise<unknown> =>
  Promise.allSettled(Object.values(FONTS).map((font) => document.fonts.load(font)));

let ruler: CanvasRenderingContext2D | undefined;

export function widthOf(words: string, font: string): number {
  ruler ??= pageCanvas(1, 1);
  ruler.font = font;
  return Math.ceil(ruler.measureText(words).width);
}

/** A gold-edged strip with round ends, centred on the point. */
export function paintPlate(brush: Brush, x: number, y: number, width: number, height: number, paint: Paint): void {
  const strip = (drop: number) => {
    const path = new Path2D();
    path.roundRect(x - width / 2, y - height / 2 + drop, width, height, height / 2);
    return path;
  };
  brush.fill(strip(2), "#00000040", "#00000020", 3);
  brush.line(strip(0), "#1c1206aa", 2.6);
  brush.fill(strip(0), paint, GOLD, 1.2);
}

/** A name plate, centred `drop` below its place. */
export function plateLook(words: string, colour: string, drop: number): Look {
  const width = widthOf(words, FONTS.label) + 16;
  return {
    key: `plate ${colour} ${drop} ${words}`,
    box: { left: -Math.ceil(width / 2) - 4, top: drop - 12, width: width + 9, height: 27 },
    legible: true,
    paint(brush) {
      paintPlate(brush, 0, drop, width, 18, colour);
      brush.text(words, 0, drop + 4, FONTS.label, IVORY);
    },
  };
}
