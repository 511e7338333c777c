import { type Box, clamp, contains, grown, middleOf, type Point } from "./geometry.ts";
import type { Insets } from "./picture.ts";

const MIN_ZOOM = 0.35;
const MAX_ZOOM = 2;
const GLIDE_MS = 420;
const PHONE_WIDTH = 600;
/** How near an edge, in world units, a hex's centre may be and still count as in view. */
const EDGE = 56;
const NO_INSETS: Insets = { top: 0, right: 0, bottom: 0, left: 0 };

export const defaultZoom = (width: number, height: number): number =>
  Math.min(width, height) < PHONE_WIDTH ? 0.75 : 1;

/** Which part of the world is on screen. Screen points are CSS pixels from the canvas's corner. */
export class Camera {
  width = 1;
  height = 1;
  zoom = 1;
  /** The world point at the middle of what the panels leave uncovered. */
  private focus: Point = { x: 0, y: 0 };
  private insets = NO_INSETS;
  private limits: Box | null = null;
  private glide: { from: Point; to: Point; start: number } | null = null;

  /** The world box that the whole canvas shows. */
  get view(): Box {
    const { x, y } = this.toWorld({ x: 0, y: 0 });
    return { left: x, top: y, width: this.width / this.zoom, height: this.height / this.zoom };
  }

  /** The screen box that no panel covers. */
  get opening(): Box {
    const { top, right, bottom, left } = this.insets;
    return { left, top, width: this.width - left - right, height: this.height - top - bottom };
  }

  toWorld({ x, y }: Point): Point {
    const middle = middleOf(this.opening);
    return { x: this.focus.x + (x - middle.x) / this.zoom, y: this.focus.y + (y - middle.y) / this.zoom };
  }

  toScreen({ x, y }: Point): Point {
    const middle = middleOf(this.opening);
    return { x: middle.x + (x - this.focus.x) * this.zoom, y: middle.y + (y - this.focus.y) * this.zoom };
  }

  limitTo(limits: Box): void {
    this.limits = limits;
    this.focus = this.limited(this.focus);
  }

  /** After the first time the map stays where it is on screen, so that a panel opening does not jolt it. */
  setInsets(insets: Insets): void {
    const isFirst = this.insets === NO_INSETS;
    const before = middleOf(this.opening);
    this.insets = insets;
    if (isFirst) return;
    const after = middleOf(this.opening);
    this.focus = {
      x: this.focus.x + (after.x - before.x) / this.zoom,
      y: this.focus.y + (after.y - before.y) / this.zoom,
    };
  }

  jumpTo(point: Point): void {
    this.glide = null;
    this.focus = this.limited(point);
  }

  glideTo(point: Point, now: number): void {
    this.glide = { from: this.focus, to: this.limited(point), start: now };
  }

  /** Moves the camera, so the map slides the other way. */
  panBy(x: number, y: number): void {
    this.jumpTo({ x: this.focus.x + x / this.zoom, y: this.focus.y + y / this.zoom });
  }

  /** The world point under `anchor` stays under it. */
  zoomBy(factor: number, anchor: Point = middleOf(this.opening)): void {
    const held = this.toWorld(anchor);
    this.zoom = clamp(this.zoom * factor, MIN_ZOOM, MAX_ZOOM);
    const slipped = this.toScreen(held);
    this.panBy(slipped.x - anchor.x, slipped.y - anchor.y);
  }

  /** The nearest focus from which `point` is well in view, or null if it is already. */
  focusShowing(point: Point): Point | null {
    const { opening } = this;
    const safe = grown(opening, -Math.min(EDGE * this.zoom, opening.width / 2, opening.height / 2));
    const at = this.toScreen(point);
    if (contains(safe, at) && !this.glide) return null;
    return {
      x: this.focus.x + (at.x - clamp(at.x, safe.left, safe.left + safe.width)) / this.zoom,
      y: this.focus.y + (at.y - clamp(at.y, safe.top, safe.top + safe.height)) / this.zoom,
    };
  }

  /** Carries on any glide, and says whether there is more of it to come. */
  advance(now: number): boolean {
    if (!this.glide) return false;
    const { from, to, start } = this.glide;
    const eased = 1 - (1 - clamp((now - start) / GLIDE_MS, 0, 1)) ** 3;
    this.focus = { x: from.x + (to.x - from.x) * eased, y: from.y + (to.y - from.y) * eased };
    if (eased === 1) this.glide = null;
    return this.glide !== null;
  }

  private limited(point: Point): Point {
    if (!this.limits) return point;
    const { left, top, width, height } = this.limits;
    return { x: clamp(point.x, left, left + width), y: clamp(point.y, top, top + height) };
  }
}
