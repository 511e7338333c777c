import {
  clampRgb,
  differenceCiede2000,
  filterDeficiencyDeuter,
  filterDeficiencyProt,
  filterDeficiencyTrit,
  interpolate,
  lrgb,
} from "culori";
import { expect, test } from "vitest";
import { heraldryOf } from "../../client/art/heraldry.ts";
import { GOD_COUNT } from "../../shared/content/basics.ts";

const ARMS = Array.from({ length: GOD_COUNT.max }, (_, index) => heraldryOf({ banner: index, colour: index }));

const EYES = {
  "full colour vision": filterDeficiencyProt(0),
  protanopia: filterDeficiencyProt(1),
  deuteranopia: filterDeficiencyDeuter(1),
  tritanopia: filterDeficiencyTrit(1),
};

/** In CIEDE2000, where about 2 can just be seen side by side. */
const LEAST_APART = 10;

test.each(Object.entries(EYES))("no two gods' colours look alike with %s", (_, eye) => {
  // The simulation's matrices are meant for linear light.
  const see = (colour) => clampRgb({ ...eye({ ...lrgb(colour), mode: "rgb" }), mode: "lrgb" });
  // A line has the light shade, and a medallion runs from it to the dark one.
  for (const depth of [0, 0.5]) {
    const seen = ARMS.map(({ shades }) => see(interpolate([...shades])(depth)));
    const gaps = seen.flatMap((one, index) => seen.slice(0, index).map((other) => differenceCiede2000()(one, other)));
    expect(Math.min(...gaps)).toBeGreaterThan(LEAST_APART);
  }
});

test("every god has an emblem of their own", () => {
  expect(new Set(ARMS.map(({ emblem }) => emblem)).size).toBe(GOD_COUNT.max);
});
