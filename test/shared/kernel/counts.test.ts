import { expect, test } from "vitest";
import { addAll, best, shareOf, shortfall } from "../../../shared/kernel/counts.ts";

test("a kind that runs out loses its key", () => {
  expect(addAll({ food: 2, wood: 1 }, { food: 2 }, -1)).toStrictEqual({ wood: 1 });
});

test("a shortfall names only what is lacking", () => {
  expect(shortfall({ food: 9, wood: 1 }, { food: 5, wood: 3, stone: 1 })).toStrictEqual({ wood: 2, stone: 1 });
});

test("a share is exact where floating point is not", () => {
  expect(shareOf({ food: 49, wood: 48 }, 1, 49)).toStrictEqual({ food: 1 });
});

test("the earliest wins a tie for best", () => {
  expect(best(["a", "bb", "cc"], (word) => word.length)).toBe("bb");
});
