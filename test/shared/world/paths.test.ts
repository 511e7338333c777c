import { expect, test } from "vitest";
import { within } from "../../../shared/kernel/hex.ts";
import { findPath } from "../../../shared/world/paths.ts";
import { east, scenario } from "../../support/scenario.ts";

const path = (spec, to) => findPath(scenario(spec).red.view.atlas, east(0), to, { fords: true, sails: false });

test("over open land a path is straight", () => {
  expect(path({}, east(3))).toEqual([east(1), east(2), east(3)]);
});

test.each([
  ["a mountain", { terrain: { mountains: [east(1)] } }],
  ["a pool", { terrain: { river: [east(1)] } }],
  ["a rival's village", { blue: { age: 1, at: east(1) } }],
])("it goes round %s", (_, spec) => {
  expect(path(spec, east(2))).toHaveLength(3);
});

test("it never ends in water or off the map", () => {
  expect([path({ terrain: { river: [east(1)] } }, east(1)), path({}, east(40))]).toEqual([null, null]);
});

test("it leads out of a settlement that has grown around the party", () => {
  expect(path({ blue: { age: 1, at: east(1), village: { hexes: within(east(0), 1) } } }, east(-2))).toEqual([
    east(-1),
    east(-2),
  ]);
});
