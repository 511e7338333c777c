import type { Hex } from "../../../shared/kernel/hex.ts";
import { centreOf, shifted } from "../geometry.ts";
import { ramp } from "../paint/colour.ts";
import { DEPTH } from "../stage.ts";
import { FONTS, widthOf } from "./lettering.ts";
import type { Look, Mark } from "./mark.ts";

const LIFE_MS = 1900;
const RISE = 62;
/** Floats from one hex wait for each other, so that each can be read. */
const STAGGER_MS = 700;

function floatLook(words: string, colour: string): Look {
  const half = Math.ceil(widthOf(words, FONTS.float) / 2) + 5;
  return {
    key: `float ${colour} ${words}`,
    box: { left: -half, top: -22, width: half * 2, height: 32 },
    legible: true,
    paint: (brush) => brush.text(words, 0, 0, FONTS.float, colour, "#1a1208"),
  };
}

/** Words that rise from a hex and fade. */
export class Floats {
  private floats: { id: string; hex: Hex; look: Look; start: number }[] = [];
  private added = 0;

  get isBusy(): boolean {
    return this.floats.length > 0;
  }

  add(hex: Hex, words: string, colour: string, now: number): void {
    const ahead = this.floats.findLast((float) => float.hex === hex);
    const start = Math.max(now, ahead ? ahead.start + STAGGER_MS : now);
    this.floats.push({ id: `float ${this.added++}`, hex, look: floatLook(words, colour), start });
  }

  /** Without animation each stands still, until the next is due. */
  marksAt(now: number, animated: boolean): Mark[] {
    this.floats = this.floats.filter(({ start }) => now < start + LIFE_MS);
    const begun = this.floats.filter(({ start }) => start <= now);
    const shown = animated ? begun : [...new Map(begun.map((float) => [float.hex, float])).values()];
    return shown.map(({ id, hex, look, start }) => {
      const age = animated ? (now - start) / LIFE_MS : 0.2;
      const alpha = ramp(0, 0.07, age) * (1 - ramp(0.7, 1, age));
      return { id, look, at: shifted(centreOf(hex), 0, -16 - age * RISE), depth: DEPTH.float, alpha };
    });
  }
}
