import { describe, expect, it } from "vitest";
import { chunksIn, paintedBox, sceneryOf } from "../../../client/map/land/chunks.ts";
import { Survey } from "../../../client/map/land/survey.ts";
import { bridgeEnds, linksOf } from "../../../client/map/land/ways.ts";
import type { MapPicture } from "../../../client/map/picture.ts";
import { hexAt, rowOf, within } from "../../../shared/kernel/hex.ts";

const pictureOf = (terrain: string[]): MapPicture => ({
  terrain,
  inSight: [],
  roads: [],
  bridges: [],
  settlements: [],
  worksites: [],
  tokens: [],
  selected: null,
  highlights: [],
  routes: [],
});

const ROWS = Array.from({ length: 24 }, (_, row) => "PPOORF?MOOPDOPPORPPOPPOO".repeat(2).slice(row, row + 24));
const CHUNKS = chunksIn({ left: 0, top: 0, width: 1800, height: 1500 });

function rebaked(before: MapPicture, after: MapPicture) {
  return CHUNKS.filter((chunk) => JSON.stringify(sceneryOf(before, chunk)) !== JSON.stringify(sceneryOf(after, chunk)));
}

describe("chunks", () => {
  it("are not baked where nothing is explored", () => {
    expect(sceneryOf(pictureOf(["???", "???"]), { column: 0, row: 0 })).toBeNull();
  });

  it("are not rebaked for a change of sight", () => {
    expect(rebaked(pictureOf(ROWS), { ...pictureOf(ROWS), inSight: within(hexAt(9, 9), 3) })).toEqual([]);
  });

  it("are rebaked only near a hex that is revealed", () => {
    const revealed = ROWS.map((codes, row) => (row === 14 ? codes.replace("?", "F") : codes));
    const { length } = rebaked(pictureOf(ROWS), pictureOf(revealed));
    expect(length).toBeGreaterThan(0);
    expect(length).toBeLessThanOrEqual(4);
  });

  it("agree along their seam", () => {
    const surveyOf = (column: number) =>
      new Survey(paintedBox({ column, row: 1 }), new Map(sceneryOf(pictureOf(ROWS), { column, row: 1 })?.hexes));
    const [west, east] = [surveyOf(0), surveyOf(1)];
    const { left: x, top, height } = paintedBox({ column: 1, row: 1 });
    for (let y = top; y < top + height; y += 7) {
      expect(west.shoreAt(x, y)).toBeCloseTo(east.shoreAt(x, y));
      expect(west.fogAt(x, y)).toBeCloseTo(east.fogAt(x, y));
      expect(west.opennessAt(x, y)).toBeCloseTo(east.opennessAt(x, y));
    }
  });
});

describe("ways", () => {
  it("join three roads that touch without drawing a triangle", () => {
    const [west, east, south] = [hexAt(4, 4), hexAt(5, 4), hexAt(4, 5)];
    const paved = new Set([west, east, south]);
    expect(linksOf(west, paved)).toEqual([south]);
    expect(linksOf(south, paved)).toEqual([west, east]);
  });

  it("carry a bridge from its one road to the opposite bank", () => {
    const [bridge, road] = [hexAt(4, 4), hexAt(3, 3)];
    expect(bridgeEnds(bridge, new Set([bridge, road]), (hex) => rowOf(hex) !== 4)).toEqual([road, hexAt(4, 5)]);
  });
});
