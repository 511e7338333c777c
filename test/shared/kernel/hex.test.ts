import { expect, test } from "vitest";
import { distance, hexAt, neighbours, within } from "../../../shared/kernel/hex.ts";

test.each([hexAt(10, 10), hexAt(10, 11)])("rings around hex %i hold 6, 12 and 18 hexes", (centre) => {
  const distances = within(centre, 3).map((hex) => distance(centre, hex));
  expect([0, 1, 2, 3].map((ring) => distances.filter((found) => found === ring).length)).toEqual([1, 6, 12, 18]);
});

test("the corner's neighbours do not wrap round", () => {
  expect(neighbours(hexAt(0, 0))).toEqual([hexAt(1, 0), hexAt(0, 1)]);
});
