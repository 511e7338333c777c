import { expect, test } from "vitest";
import { streamFor } from "../../../../shared/kernel/random.ts";
import { chancesOf } from "../../../../shared/resolvers/fabula/chances.ts";
import {
  beats,
  type Check,
  highRoll,
  isCritical,
  lowRoll,
  openTier,
  resultOf,
  rollCheck,
  rollGroup,
  rollOpposed,
  sectionsFor,
  succeeds,
  supportBonus,
} from "../../../../shared/resolvers/fabula/checks.ts";
import { crisisOf } from "../../../../shared/resolvers/fabula/stats.ts";

const check = (first: number, second: number, bonus = 0): Check => ({ sizes: [12, 12], faces: [first, second], bonus });
const loaded =
  (...faces: number[]) =>
  () =>
    ((faces.shift() ?? 1) - 0.5) / 8;
const D8S = { sizes: [8, 8] as [number, number], bonus: 0 };

test("a check has a total, a High Roll and a Low Roll", () => {
  expect([resultOf, highRoll, lowRoll].map((read) => read(check(6, 9, 2)))).toEqual([17, 9, 6]);
});

test("a double of 6 or more always succeeds, and a double 1 always fails", () => {
  expect([5, 6, 12].map((face) => isCritical(check(face, face)))).toEqual([false, true, true]);
  expect(succeeds(check(6, 6), 30)).toBe(true);
  expect(succeeds(check(1, 1, 20), 7)).toBe(false);
});

test("in an opposed check, double 8 beats a total of 21", () => {
  expect(beats(check(8, 8), check(9, 12))).toBe(true);
  expect(beats(check(9, 12), check(8, 8))).toBe(false);
});

test("an opposed check is rolled again on a tie, and on two criticals", () => {
  const [one, other] = rollOpposed(loaded(3, 4, 2, 5, 6, 6, 8, 8, 2, 3, 1, 2), D8S, D8S);
  expect([one.faces, other.faces]).toEqual([
    [2, 3],
    [1, 2],
  ]);
});

test("two supporters who succeed, one with a Bond of 2, give the leader +4", () => {
  expect(supportBonus([0, 2])).toBe(4);
  const supporters = [0, 2, 3].map((bond) => ({ ...D8S, bond }));
  expect(rollGroup(loaded(5, 5, 4, 7, 4, 5, 2, 3), D8S, supporters)).toMatchObject({ faces: [2, 3], bonus: 4 });
});

test("an open check reaches a tier, and a margin fills one to three sections", () => {
  expect([check(2, 4), check(3, 4), check(5, 7), check(6, 7), check(6, 6)].map(openTier)).toEqual([0, 7, 10, 13, 16]);
  expect([0, 2, 3, 5, 6, 11].map(sectionsFor)).toEqual([1, 1, 2, 2, 3, 3]);
});

test("65 maximum HP is in Crisis at 32", () => {
  expect(crisisOf(65)).toBe(32);
});

test("the chance shown matches the dice", () => {
  const random = streamFor("chances");
  const hits = Array.from({ length: 20_000 }).filter(() => succeeds(rollCheck(random, [8, 10], 1), 14)).length;
  expect(hits / 20_000).toBeCloseTo(chancesOf([8, 10], 13).success, 1.7);
});
