import { describe, expect, it } from "vitest";
import {
  between,
  centreOf,
  cornersAround,
  gap,
  hexUnder,
  outlinesOf,
  pointsRound,
} from "../../../client/map/geometry.ts";
import { seatOf } from "../../../client/map/marks/fan.ts";
import { hexAt, neighbours, within } from "../../../shared/kernel/hex.ts";

const MIDDLE = hexAt(5, 5);

describe("the hex under a point", () => {
  it("is found right up to its corners", () => {
    for (const hex of within(hexAt(1, 1), 3)) {
      const centre = centreOf(hex);
      for (const corner of cornersAround(centre)) expect(hexUnder(between(centre, corner, 0.97))).toBe(hex);
    }
  });

  it("is none to the left of or above the map", () => {
    expect(hexUnder({ x: -50, y: 0 })).toBeNull();
    expect(hexUnder({ x: 100, y: -60 })).toBeNull();
  });
});

describe("outlines", () => {
  it("leave out the sides that hexes share", () => {
    expect(outlinesOf(within(MIDDLE, 1)).map((loop) => loop.length)).toEqual([18]);
  });

  it("go round a hole as well", () => {
    const lengths = outlinesOf(neighbours(MIDDLE)).map((loop) => loop.length);
    expect(lengths.sort((a, b) => a - b)).toEqual([6, 18]);
  });

  it("can be paced out evenly", () => {
    expect(pointsRound(cornersAround(centreOf(MIDDLE)), 11)).toHaveLength(24);
  });
});

describe("tokens on one hex", () => {
  it.each([false, true])("never cover each other (settled: %s)", (isSettled) => {
    for (let count = 2; count <= 10; count++) {
      const seats = Array.from({ length: count }, (_, index) => seatOf(index, count, isSettled));
      for (const [index, seat] of seats.entries()) {
        for (const other of seats.slice(index + 1)) expect(gap(seat, other)).toBeGreaterThan(38 * seat.size);
      }
    }
  });

  it("leave the middle of a settlement clear", () => {
    expect(gap(seatOf(0, 1, true), { x: 0, y: 0 })).toBeGreaterThan(35);
  });
});
