import type { Hex } from "../../shared/kernel/hex.ts";
import { between, centreOf, gap, type Point, shifted } from "./geometry.ts";
import { listenForGestures } from "./gestures.ts";
import { loadFonts } from "./marks/lettering.ts";
import type { MapHandle, MapHandlers } from "./picture.ts";
import { MapScene } from "./scene.ts";
import { Stage } from "./stage.ts";
import { addVignette } from "./vignette.ts";

/** How long the mouse must stay on a hex before the panels hear of it. */
const HOVER_REST_MS = 50;
/** Less than the smallest hex on screen, so that a quick stroke skips none. */
const STROKE_STEP = 10;

/** Fills `parent` with the map, and keeps `data-painted` on it "true" whenever all in view is drawn and at rest. */
export async function mountMap(parent: HTMLElement, handlers: MapHandlers): Promise<MapHandle> {
  if (getComputedStyle(parent).position === "static") parent.style.position = "relative";
  const [stage] = await Promise.all([Stage.open(parent), loadFonts()]);
  const scene = new MapScene(stage, parent);
  const vignette = addVignette(parent);
  const { camera } = scene;
  const listening = new AbortController();
  let hovered: Hex | null = null;
  let hoverTimer: number | undefined;
  let brush: ((hex: Hex) => void) | null = null;

  function hover(point: Point | null) {
    const hex = point && scene.hexAt(point);
    if (hex === hovered) return;
    hovered = hex;
    scene.hover(hex);
    clearTimeout(hoverTimer);
    hoverTimer = window.setTimeout(() => handlers.onHover(hex), hex === null ? 0 : HOVER_REST_MS);
  }

  function tap(point: Point, secondary: boolean) {
    const hex = scene.hexAt(point);
    if (hex !== null) handlers.onPick(hex, secondary);
  }

  function draw(from: Point, to: Point): boolean {
    if (!brush) return false;
    hover(to);
    const steps = Math.max(1, Math.ceil(gap(from, to) / STROKE_STEP));
    const hexes = Array.from({ length: steps + 1 }, (_, step) => scene.hexAt(between(from, to, step / steps)));
    for (const hex of new Set(hexes)) if (hex !== null) brush(hex);
    return true;
  }

  function panBy(x: number, y: number) {
    camera.panBy(x, y);
    scene.changed();
  }

  function zoom(factor: number, anchor?: Point) {
    camera.zoomBy(factor, anchor);
    scene.changed();
  }

  function moveTo(point: Point, glide: boolean) {
    if (glide && scene.animated) camera.glideTo(point, performance.now());
    else camera.jumpTo(point);
    scene.changed();
  }

  listenForGestures(stage.canvas, { hover, tap, zoom, draw, drag: (x, y) => panBy(-x, -y) }, listening.signal);
  scene.fitParent();
  const sizeWatcher = new ResizeObserver(() => scene.fitParent());
  sizeWatcher.observe(parent);

  return {
    show(picture) {
      vignette.lightFor(picture.age);
      scene.show(picture);
    },
    centreOn: (hex, glide) => moveTo(centreOf(hex), glide),
    keepInView(hex) {
      const focus = camera.focusShowing(centreOf(hex));
      if (focus) moveTo(focus, true);
    },
    panBy,
    zoomBy: (factor) => zoom(factor),
    setInsets(insets) {
      camera.setInsets(insets);
      scene.changed();
    },
    setAnimated: (animated) => scene.setMotion(animated, scene.isAwake),
    setAwake: (isAwake) => scene.setMotion(scene.animated, isAwake),
    setBrush(onStroke) {
      brush = onStroke;
    },
    float(hex, text, colour) {
      scene.floats.add(hex, text, colour, performance.now());
      scene.requestFrame();
    },
    attachMinimap: (canvas) => scene.attachMinimap(canvas),
    hexToScreen(hex) {
      const { left, top } = parent.getBoundingClientRect();
      return shifted(camera.toScreen(centreOf(hex)), left, top);
    },
    destroy() {
      clearTimeout(hoverTimer);
      listening.abort();
      sizeWatcher.disconnect();
      vignette.remove();
      scene.destroy();
    },
  };
}
