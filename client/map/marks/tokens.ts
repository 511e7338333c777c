import type { Hex } from "../../../shared/kernel/hex.ts";
import { centreOf, ORIGIN, type Point, shifted } from "../geometry.ts";
import type { Brush } from "../paint/brush.ts";
import { blend } from "../paint/colour.ts";
import type { MapPicture, Token } from "../picture.ts";
import { DEPTH } from "../stage.ts";
import { bannerPlace } from "./banners.ts";
import { seatOf } from "./fan.ts";
import { FONTS, GOLD, IVORY, LAPIS, plateLook } from "./lettering.ts";
import { type Look, type Mark, square } from "./mark.ts";
import { paintIcon, paintMedallion, RINGS, ringOf } from "./medallion.ts";
import { pinMarks } from "./pins.ts";
import type { Journey } from "./walks.ts";

const RADII: Record<Token["shape"], number> = { party: 22, beast: 24, site: 23, gang: 18 };
const PLATE_PITCH = 20;
const FAINT = 0.66;
/** Tokens step down this far on a hex that a banner hangs over. */
const BANNER_DODGE = 19;

function paintSite(brush: Brush, { icon, shades: [light, dark] }: Token, radius: number): void {
  brush.haze(0, 0, radius * 1.7, radius * 1.7, blend(light, "#ffffff", 0.6), 1);
  const diamond = new Path2D();
  diamond.roundRect(-radius * 0.78, -radius * 0.78, radius * 1.56, radius * 1.56, 5);
  brush.at(ORIGIN, 1, () => {
    brush.context.rotate(Math.PI / 4);
    brush.line(diamond, "#140d06", 4.4);
    brush.fill(diamond, brush.radial(0, 0, radius, light, dark), "#f8e2a0", 2.4);
  });
  paintIcon(brush, icon, 0, 0, radius * 1.1);
}

function tokenLook(token: Token, radius: number): Look {
  const { shape, icon, shades, emblem, count, selected, age } = token;
  return {
    key: [shape, radius, shades, count, selected, age, emblem, icon].join("|"),
    box: square(Math.ceil(radius * 1.7) + 6),
    legible: true,
    paint(brush) {
      if (selected) brush.haze(0, 0, radius * 1.8, radius * 1.8, "#ffe27a", 1);
      if (shape === "site") paintSite(brush, token, radius);
      else paintMedallion(brush, 0, 0, radius, icon, shades, shape === "beast" ? RINGS.bone : ringOf(age));
      if (selected) brush.disc(0, 0, radius + 2.6, "#00000000", "#fffdf0", 2.2);
      const corner = radius * 0.8;
      if (emblem) paintMedallion(brush, -corner, -corner, Math.max(8, radius * 0.46), emblem, shades);
      if (count === undefined) return;
      const badge = radius < 18 ? 8 : 9.5;
      brush.disc(corner, corner + 1, badge + 1.4, "#00000066");
      brush.disc(corner, corner, badge, LAPIS, GOLD, 1.4);
      // The face's old-style figures hang unevenly, so they are centred by their ink.
      brush.context.font = FONTS.number;
      const ink = brush.context.measureText(String(count));
      const baseline = corner + (ink.actualBoundingBoxAscent - ink.actualBoundingBoxDescent) / 2;
      brush.text(String(count), corner, baseline, FONTS.number, IVORY);
    },
  };
}

function marksOnHex(
  hex: Hex,
  tokens: readonly Token[],
  isSettled: boolean,
  banners: readonly Point[],
  journeys: ReadonlyMap<string, Journey>,
): Mark[] {
  const { x, y } = centreOf(hex);
  const isUnderBanner = banners.some((banner) => Math.abs(banner.x - x) < 60 && Math.abs(banner.y - y) < 20);
  const centre = { x, y: isUnderBanner ? y + BANNER_DODGE : y };
  const seated = tokens.map((token, index) => {
    const seat = seatOf(index, tokens.length, isSettled);
    return { token, seat, radius: Math.round(RADII[token.shape] * seat.size) };
  });
  const medallions = seated.map(({ token, seat, radius }) => ({
    id: `token ${token.id}`,
    look: tokenLook(token, radius),
    at: shifted(centre, seat.x, seat.y),
    depth: DEPTH.token + (token.selected ? 0.5 : 0),
    alpha: token.isFaint ? FAINT : 1,
    target: { hex, box: square(radius) },
    via: journeys.get(token.id)?.via ?? [],
  }));
  // Plates are stacked under the whole group. On a settlement they would hide the houses, so they are left off.
  const foot = Math.max(...seated.map(({ seat, radius }) => seat.y + radius));
  const plates = (isSettled ? [] : tokens.filter(({ label }) => label)).map(({ id, label = "", shades }, index) => ({
    id: `plate ${id}`,
    look: plateLook(label, shades[1], foot + 12 + index * PLATE_PITCH),
    at: centre,
    depth: DEPTH.token - 0.5,
    via: journeys.get(id)?.via ?? [],
  }));
  return [...medallions, ...plates];
}

/** All that stands on the land: tokens, and the pins above them. */
export function tokenMarks(picture: MapPicture, journeys: ReadonlyMap<string, Journey>): Mark[] {
  const { tokens, settlements, camps = [] } = picture;
  const settled = new Set([...camps, ...settlements.flatMap(({ hexes }) => hexes)]);
  const banners = settlements.map(bannerPlace);
  const byHex = new Map<Hex, Token[]>();
  for (const token of tokens) byHex.set(token.hex, [...(byHex.get(token.hex) ?? []), token]);
  const marks = [...byHex].flatMap(([hex, group]) => marksOnHex(hex, group, settled.has(hex), banners, journeys));
  return [...marks, ...pinMarks(picture)];
}
