import { useEffect, useRef } from "preact/hooks";
import { isPhone } from "../../store/settings.ts";
import { paintScenery, type Setting } from "./paint.ts";

/** A painting gains little from more pixels than this, and each costs time. */
const MOST_PIXELS = 2_200_000;
const SETTLING_MS = 150;

export function Scenery({ terrain, place, seed }: Setting) {
  const canvas = useRef<HTMLCanvasElement>(null);
  useEffect(() => {
    const paint = () => {
      const context = canvas.current?.getContext("2d");
      if (!context) return;
      const density = Math.min(devicePixelRatio, Math.sqrt(MOST_PIXELS / (innerWidth * innerHeight)));
      context.canvas.width = Math.ceil(innerWidth * density);
      context.canvas.height = Math.ceil(innerHeight * density);
      paintScenery(context, { terrain, place, seed }, isPhone.value ? 0.42 : 0.52);
    };
    let timer = 0;
    const repaint = () => {
      clearTimeout(timer);
      timer = window.setTimeout(paint, SETTLING_MS);
    };
    paint();
    addEventListener("resize", repaint);
    return () => {
      clearTimeout(timer);
      removeEventListener("resize", repaint);
    };
  }, [terrain, place, seed]);
  return <canvas ref={canvas} class="scenery" />;
}
