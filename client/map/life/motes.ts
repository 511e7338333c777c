import type { Point } from "../geometry.ts";
import type { Look } from "../marks/mark.ts";
import { ramp } from "../paint/colour.ts";

export interface Pose extends Point {
  size: number;
  /** Of its height, beside `size`. */
  stretch: number;
  alpha: number;
}

/** A small thing that moves for ever. Where it is follows from the time alone, so nothing is kept from frame to frame. */
export interface Mote {
  look: Look;
  angle?: number;
  /** It would hang in the air on a still map, and so is left out of one. */
  flies?: boolean;
  poseAt(seconds: number): Pose;
}

export interface Round {
  /** Seconds. */
  period: number;
  /** How far through it is at the start, from 0 to 1. */
  phase: number;
}

const TURN = Math.PI * 2;

const shareOf = ({ period, phase }: Round, seconds: number): number => (seconds / period + phase) % 1;

/** Appears at one point, and fades on its way to another. */
export const drifting =
  (from: Point, to: Point, round: Round, alpha: number, [first, last] = [1, 1]) =>
  (seconds: number): Pose => {
    const share = shareOf(round, seconds);
    return {
      x: from.x + (to.x - from.x) * share,
      y: from.y + (to.y - from.y) * share,
      size: first + (last - first) * share,
      stretch: 1,
      alpha: alpha * ramp(0, 0.25, share) * (1 - ramp(0.5, 1, share)),
    };
  };

/** Walks there and back, with a rest at each end. */
export const pacing =
  (from: Point, to: Point, round: Round) =>
  (seconds: number): Pose => {
    const share = ramp(0.15, 0.85, Math.abs(shareOf(round, seconds) * 2 - 1));
    const step = share > 0 && share < 1 ? Math.abs(Math.sin(seconds * 8)) * 0.7 : 0;
    const y = from.y + (to.y - from.y) * share - step;
    return { x: from.x + (to.x - from.x) * share, y, size: 1, stretch: 1, alpha: 1 };
  };

export const wheeling =
  (centre: Point, radius: number, round: Round) =>
  (seconds: number): Pose => {
    const angle = shareOf(round, seconds) * TURN;
    return {
      x: centre.x + Math.cos(angle) * radius,
      y: centre.y + Math.sin(angle) * radius * 0.55,
      size: 1,
      stretch: 0.7 + Math.sin(seconds * 7 + round.phase * 40) * 0.5,
      alpha: 1,
    };
  };

export const flickering =
  (at: Point, size: number) =>
  (seconds: number): Pose => {
    const flare = Math.sin(seconds * 9 + at.x) * Math.sin(seconds * 5.3 + at.y);
    return { x: at.x, y: at.y, size, stretch: 1 + flare * 0.2, alpha: 0.7 + flare * 0.3 };
  };
