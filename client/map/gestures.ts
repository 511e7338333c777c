import { between, gap, type Point } from "./geometry.ts";

/** Points are CSS pixels from the canvas's corner. */
export interface Gestures {
  drag(x: number, y: number): void;
  /** Offered each drag of one finger or the main button. Says whether it was taken as a brush stroke. */
  draw(from: Point, to: Point): boolean;
  zoom(factor: number, anchor: Point): void;
  tap(at: Point, secondary: boolean): void;
  hover(at: Point | null): void;
}

/** How far a press may wander and still be a tap. A finger is less steady than a mouse. */
const TAP_SLACK = { mouse: 5, finger: 10 };
const PIXELS_PER_WHEEL_LINE = 33;
const RIGHT_BUTTON = 2;
const MAIN_BUTTON_ALONE = 1;

/** Listens on the canvas alone, so that nothing done on a panel above it reaches the map. */
export function listenForGestures(canvas: HTMLCanvasElement, gestures: Gestures, signal: AbortSignal): void {
  const pressed = new Map<number, Point>();
  let dragging = false;
  /** It holds until every finger is up, so that the end of a pinch draws nothing. */
  let isPinch = false;

  const pointOf = (event: MouseEvent): Point => {
    const { left, top } = canvas.getBoundingClientRect();
    return { x: event.clientX - left, y: event.clientY - top };
  };

  function press(event: PointerEvent) {
    canvas.setPointerCapture(event.pointerId);
    pressed.set(event.pointerId, pointOf(event));
    dragging = isPinch = pressed.size > 1;
  }

  function move(event: PointerEvent) {
    const at = pointOf(event);
    const before = pressed.get(event.pointerId);
    const isMouse = event.pointerType === "mouse";
    if (!before) return isMouse ? gestures.hover(at) : undefined;
    if (!dragging && gap(before, at) < (isMouse ? TAP_SLACK.mouse : TAP_SLACK.finger)) return;
    dragging = true;
    pressed.set(event.pointerId, at);
    if (!isPinch && event.buttons === MAIN_BUTTON_ALONE && gestures.draw(before, at)) return;
    canvas.style.cursor = "grabbing";
    gestures.drag((at.x - before.x) / pressed.size, (at.y - before.y) / pressed.size);
    const other = [...pressed].find(([id]) => id !== event.pointerId)?.[1];
    if (other) gestures.zoom(Math.max(1, gap(at, other)) / Math.max(1, gap(before, other)), between(at, other, 0.5));
  }

  function release(event: PointerEvent) {
    if (!pressed.delete(event.pointerId)) return;
    canvas.style.cursor = "";
    if (!dragging && event.type === "pointerup") gestures.tap(pointOf(event), event.button === RIGHT_BUTTON);
  }

  function wheel(event: WheelEvent) {
    event.preventDefault();
    const pixels = event.deltaY * (event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : PIXELS_PER_WHEEL_LINE);
    // A pinch on a trackpad arrives as small turns of the wheel with Ctrl held.
    const isSqueeze = event.ctrlKey && Math.abs(pixels) < 50;
    gestures.zoom(Math.exp(-pixels * (isSqueeze ? 0.01 : 0.0015)), pointOf(event));
  }

  canvas.addEventListener("pointerdown", press, { signal });
  canvas.addEventListener("pointermove", move, { signal });
  canvas.addEventListener("pointerup", release, { signal });
  canvas.addEventListener("pointercancel", release, { signal });
  canvas.addEventListener("pointerleave", () => gestures.hover(null), { signal });
  canvas.addEventListener("contextmenu", (event) => event.preventDefault(), { signal });
  canvas.addEventListener("wheel", wheel, { signal, passive: false });
}
