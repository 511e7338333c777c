import { useEffect, useRef } from "preact/hooks";
import { animated } from "../store/preferences.ts";
import type { Occasion } from "./occasion.ts";
import { PAGEANT_SECONDS, stagePageant } from "./staging.ts";

const MOST_DENSITY = 2;

/** Plays once and then stands still. With reduced motion it is the last frame alone. */
export function Pageant(occasion: Occasion) {
  const canvas = useRef<HTMLCanvasElement>(null);
  const isAnimated = animated.value;
  useEffect(() => {
    const context = canvas.current?.getContext("2d");
    if (!context?.canvas.clientHeight) return;
    const density = Math.min(devicePixelRatio, MOST_DENSITY);
    context.canvas.width = context.canvas.clientWidth * density;
    context.canvas.height = context.canvas.clientHeight * density;
    const paintAt = stagePageant(context, occasion);
    const start = performance.now();
    let frame = 0;
    const paint = () => {
      const seconds = isAnimated ? (performance.now() - start) / 1000 : PAGEANT_SECONDS;
      paintAt(Math.min(seconds, PAGEANT_SECONDS));
      if (seconds < PAGEANT_SECONDS) frame = requestAnimationFrame(paint);
    };
    paint();
    return () => cancelAnimationFrame(frame);
  }, [isAnimated, occasion.kind]);
  return <canvas ref={canvas} />;
}
