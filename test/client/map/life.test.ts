import { expect, test, vi } from "vitest";
import { centreOf, hexUnder } from "../../../client/map/geometry.ts";
import { grownHexes } from "../../../client/map/life/flourishes.ts";
import { coursesOf, Wilds } from "../../../client/map/life/wilds.ts";
import { journeysBetween, Walk } from "../../../client/map/marks/walks.ts";
import { within } from "../../../shared/kernel/hex.ts";
import { east, scenario } from "../../support/scenario.ts";

vi.mock("phaser", () => ({ default: {} }));

const terrainWith = (terrain) => scenario({ terrain }).land.terrain;

test("a party walks round a lake, and ends on its new hex", () => {
  const lake = within(east(2), 1);
  const land = { terrain: terrainWith({ ocean: lake }), roads: [], bridges: [] };
  const pictureWith = (hex: number) => ({ ...land, tokens: [{ id: "party", hex }] });
  const { via } = journeysBetween(pictureWith(east(0)), pictureWith(east(4))).get("party");
  const walk = new Walk([centreOf(east(0)), ...via, centreOf(east(4))], 0);
  const trodden = Array.from({ length: 41 }, (_, step) => hexUnder(walk.placeAt(walk.covered((walk.end * step) / 40))));
  expect(trodden.filter((hex) => lake.includes(hex))).toEqual([]);
  expect([trodden[0], trodden.at(-1)]).toEqual([east(0), east(4)]);
  expect(journeysBetween(pictureWith(east(0)), pictureWith(east(0))).size).toBe(0);
});

test.each([
  [0, -1],
  [4, 1],
])("a river flows to the sea, with the sea at %i", (sea, downstream) => {
  const river = [1, 2, 3].map(east);
  const courses = coursesOf(terrainWith({ river, ocean: [east(sea)] }));
  expect(river.map((hex) => courses.get(hex))).toEqual(river.map((hex) => hex + downstream));
});

test("water moves, but not over a bridge or on dry land", () => {
  const wilds = new Wilds(terrainWith({ river: [1, 2, 3].map(east), ocean: [east(4)] }), [east(2)]);
  const moves = (hex: number) => wilds.motesOn(hex).some(({ poseAt }) => poseAt(0).x !== poseAt(1).x);
  expect([0, 1, 2, 3, 4].map(east).map(moves)).toEqual([false, true, false, true, true]);
});

test("a town sparkles where a building is finished, and all over when it rises in rank", () => {
  const forge = { figure: "blacksmith", hex: east(1), finished: false };
  const village = { age: 1, rank: "village", walls: null, wonders: [], hexes: [east(0), east(1)], buildings: [] };
  const grown = (change) => grownHexes([village], [{ ...village, ...change }]);
  expect(grown({ buildings: [forge] })).toEqual([]);
  expect(grown({ buildings: [{ ...forge, finished: true }] })).toEqual([east(1)]);
  expect(grown({ rank: "town" })).toEqual([east(0), east(1)]);
});
