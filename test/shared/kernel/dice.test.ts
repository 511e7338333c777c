import { expect, test } from "vitest";
import { rollFaces, starsIn } from "../../../shared/kernel/dice.ts";
import { chanceOf, expectation, starChances } from "../../../shared/kernel/odds.ts";
import { shuffled, streamFor } from "../../../shared/kernel/random.ts";

/** How many of 3,600 evenly spread draws give each face on the nth die. */
function facesOfDie(nth) {
  const counts = {};
  for (let draw = 0; draw < 3600; draw++) {
    const face = rollFaces(() => (draw + 0.5) / 3600, 2)[nth];
    counts[face] = (counts[face] ?? 0) + 1;
  }
  return counts;
}

test("a die shows a star 1 time in 3", () => {
  expect(facesOfDie(1)).toEqual({ "*": 1200, ".": 2400 });
});

test("on the first die, one star in six is a Moon and one blank in twelve a Skull", () => {
  expect(facesOfDie(0)).toEqual({ M: 200, "*": 1000, ".": 2200, S: 200 });
});

test("the Moon is a star and the Skull a blank", () => {
  expect([starsIn("M*."), starsIn("S*.")]).toEqual([2, 1]);
});

test("one more die leaves the others as they fell", () => {
  expect(rollFaces(streamFor("key"), 21).slice(0, 20)).toBe(rollFaces(streamFor("key"), 20));
});

test("keys that read alike have streams of their own", () => {
  const firsts = [["1"], ["11"], [1], [1, 1], ["1", "1"]].map((key) => streamFor(...key)());
  expect(new Set(firsts).size).toBe(5);
});

test("a shuffle keeps every item", () => {
  expect(shuffled(streamFor("deck"), [1, 2, 3, 4, 5]).sort()).toEqual([1, 2, 3, 4, 5]);
});

test("the odds are binomial, and free stars count towards a threshold", () => {
  expect(starChances(3).map((chance) => Math.round(chance * 27))).toEqual([8, 12, 6, 1]);
  expect(chanceOf({ dice: 3, free: 0 }, 2)).toBeCloseTo(7 / 27);
  expect(chanceOf({ dice: 3, free: 1 }, 2)).toBeCloseTo(19 / 27);
  expect(expectation({ dice: 6, free: 1 }, (stars) => stars)).toBeCloseTo(3);
});
