import type { Hex } from "../../../shared/kernel/hex.ts";
import { centreOf, shifted } from "../geometry.ts";
import type { Mark } from "../marks/mark.ts";
import { type Journey, Walk } from "../marks/walks.ts";
import { hash } from "../paint/chance.ts";
import { ramp } from "../paint/colour.ts";
import type { MapPicture, SettlementFigure } from "../picture.ts";
import { DEPTH } from "../stage.ts";
import { folk, GLINT } from "./looks.ts";

const MOST_FOLLOWERS = 4;
const FILE_SPACING_MS = 110;
/** The medallion leads by this long, or it would hide those who follow it. */
const HEAD_START_MS = 150;
const SPARKS = 10;
const SPARKLE_MS = 1700;

interface Flourish {
  end: number;
  markAt(now: number): Omit<Mark, "id">;
}

/** The hexes of settlements where something new stands. A new age or rank makes all of them new. */
export function grownHexes(before: readonly SettlementFigure[], after: readonly SettlementFigure[]): Hex[] {
  const standingOn = ({ age, rank, walls, wonders, hexes, buildings }: SettlementFigure, hex: Hex) =>
    [
      hexes.includes(hex),
      age,
      rank,
      walls,
      wonders.filter((wonder) => wonder !== "unfinished"),
      buildings.filter((plot) => plot.hex === hex && plot.finished).map(({ figure }) => figure),
    ].join();
  return after.flatMap((town) => {
    const was = before.find(({ hexes }) => hexes[0] === town.hexes[0]);
    return was ? town.hexes.filter((hex) => standingOn(was, hex) !== standingOn(town, hex)) : [];
  });
}

function follower({ from, to, via }: Journey, tunic: string, start: number): Flourish {
  const walk = new Walk([centreOf(from), ...via, centreOf(to)], start);
  const look = { ...folk(tunic, true), legible: true };
  return {
    end: walk.end,
    markAt(now) {
      const covered = walk.covered(now);
      const alpha = ramp(0, 10, covered) * ramp(0, 10, walk.length - covered);
      return { look, at: shifted(walk.placeAt(covered), 0, 10), depth: DEPTH.banner, alpha };
    },
  };
}

function spark(hex: Hex, index: number, now: number): Flourish {
  const start = now + (index / SPARKS) * SPARKLE_MS * 0.6;
  const foot = shifted(centreOf(hex), hash(hex, index) * 64 - 32, hash(index, hex) * 44 - 16);
  return {
    end: start + SPARKLE_MS,
    markAt(time) {
      const age = (time - start) / SPARKLE_MS;
      const alpha = ramp(0, 0.15, age) * (1 - ramp(0.5, 1, age));
      return { look: GLINT, at: shifted(foot, 0, -age * 34), depth: DEPTH.label, alpha };
    },
  };
}

/** What plays once when the picture changes: people file after their medallion, and a growing town sparkles. */
export class Flourishes {
  private playing: (Flourish & { id: string })[] = [];
  private added = 0;

  get isBusy(): boolean {
    return this.playing.length > 0;
  }

  add(before: MapPicture, after: MapPicture, journeys: ReadonlyMap<string, Journey>, now: number): void {
    const files = after.tokens.flatMap(({ id, shape, shades, count = 0 }) => {
      const journey = journeys.get(id);
      if (!journey || shape !== "party") return [];
      return Array.from({ length: Math.min(count, MOST_FOLLOWERS) }, (_, place) =>
        follower(journey, shades[0], now + HEAD_START_MS + place * FILE_SPACING_MS),
      );
    });
    const grown = before.settlements === after.settlements ? [] : grownHexes(before.settlements, after.settlements);
    const sparks = grown.flatMap((hex) => Array.from({ length: SPARKS }, (_, index) => spark(hex, index, now)));
    for (const flourish of [...files, ...sparks]) this.playing.push({ ...flourish, id: `flourish ${this.added++}` });
  }

  marksAt(now: number): Mark[] {
    this.playing = this.playing.filter(({ end }) => now < end);
    return this.playing.map(({ id, markAt }) => ({ id, ...markAt(now) }));
  }
}
