import { terrainAt } from "../../shared/world/terrain.ts";
import { exploredHexes } from "./explored.ts";
import {
  type Box,
  boxAround,
  boxOfMap,
  centreOf,
  cornersAround,
  grown,
  HEX_RADIUS,
  HEX_WIDTH,
  middleOf,
  outlinesOf,
  type Point,
  ROW_HEIGHT,
} from "./geometry.ts";
import { FLAT_COLOURS, SHADE } from "./land/palette.ts";
import { Brush, pathThrough } from "./paint/brush.ts";
import { pageCanvas } from "./paint/canvas.ts";
import { blend } from "./paint/colour.ts";
import type { MapPicture } from "./picture.ts";

/** World units of parchment left round what is explored. */
const MARGIN = 130;

/** Paints the explored world on a canvas of the page's, with a frame round what the camera sees. */
export class Minimap {
  private readonly listening = new AbortController();
  private readonly sizeWatcher: ResizeObserver;
  private picture: MapPicture | null = null;
  private land: HTMLCanvasElement | null = null;
  /** The land with its borders and parties, so that a pan redraws only the frame. */
  private readonly peopled = pageCanvas(1, 1);
  private landSignature = "";
  private drawnView = "";
  private middle: Point = { x: 0, y: 0 };
  /** Canvas pixels to a world unit. */
  private scale = 1;

  constructor(
    private readonly canvas: HTMLCanvasElement,
    onPoint: (world: Point) => void,
    onResize: () => void,
  ) {
    const { signal } = this.listening;
    const point = (event: PointerEvent) => {
      if (!canvas.hasPointerCapture(event.pointerId) || !this.land) return;
      const { left, top, width, height } = canvas.getBoundingClientRect();
      onPoint({
        x: this.middle.x + (((event.clientX - left) / width - 0.5) * canvas.width) / this.scale,
        y: this.middle.y + (((event.clientY - top) / height - 0.5) * canvas.height) / this.scale,
      });
    };
    canvas.addEventListener("pointerdown", (event) => canvas.setPointerCapture(event.pointerId), { signal });
    canvas.addEventListener("pointerdown", point, { signal });
    canvas.addEventListener("pointermove", point, { signal });
    canvas.style.touchAction = "none";
    this.sizeWatcher = new ResizeObserver(onResize);
    this.sizeWatcher.observe(canvas);
  }

  update(picture: MapPicture, view: Box, pixelRatio: number): void {
    const { canvas } = this;
    const { clientWidth, clientHeight } = canvas;
    const context = canvas.getContext("2d");
    if (!context || clientWidth === 0 || clientHeight === 0) return;
    const width = Math.round(clientWidth * pixelRatio);
    const height = Math.round(clientHeight * pixelRatio);
    if (canvas.width !== width || canvas.height !== height) {
      Object.assign(canvas, { width, height });
      // A canvas with no size in CSS would otherwise grow with its pixels, without end.
      if (canvas.clientWidth !== clientWidth) canvas.style.width = `${clientWidth}px`;
      this.picture = null;
    }
    const viewKey = Object.values(view).join();
    if (picture === this.picture && viewKey === this.drawnView) return;
    if (picture !== this.picture) {
      this.paintLand(picture);
      this.paintPeoples(picture, pixelRatio);
    }
    this.picture = picture;
    this.drawnView = viewKey;

    context.drawImage(this.peopled.canvas, 0, 0);
    const brush = new Brush(context);
    const pixel = pixelRatio / this.scale;
    this.inWorld(brush, () => {
      const frame = new Path2D();
      frame.rect(view.left, view.top, view.width, view.height);
      brush.line(frame, "#4a3418", pixel * 2.6);
      brush.line(frame, "#fffbe8", pixel * 1.2);
    });
  }

  destroy(): void {
    this.listening.abort();
    this.sizeWatcher.disconnect();
  }

  private inWorld(brush: Brush, draw: () => void): void {
    const { canvas, middle, scale } = this;
    brush.at({ x: canvas.width / 2 - middle.x * scale, y: canvas.height / 2 - middle.y * scale }, scale, draw);
  }

  private paintPeoples(picture: MapPicture, pixelRatio: number): void {
    const { width, height } = this.canvas;
    Object.assign(this.peopled.canvas, { width, height });
    if (this.land) this.peopled.drawImage(this.land, 0, 0);
    const brush = new Brush(this.peopled);
    const pixel = pixelRatio / this.scale;
    this.inWorld(brush, () => {
      for (const { territory, shades } of picture.settlements) {
        brush.line(pathThrough(outlinesOf(territory), true), blend(...shades, 0.25), pixel * 1.3);
      }
      for (const { hex, shape, shades } of picture.tokens) {
        const { x, y } = centreOf(hex);
        if (shape === "party") brush.disc(x, y, pixel * 2.4, shades[0], "#ffffff", pixel);
      }
      for (const { hexes, shades } of picture.settlements) {
        for (const { x, y } of hexes.slice(0, 1).map(centreOf))
          brush.disc(x, y, pixel * 3.8, shades[0], "#ffffff", pixel * 1.4);
      }
    });
  }

  private paintLand({ terrain, inSight }: MapPicture): void {
    const { width, height } = this.canvas;
    const signature = [width, height, terrain, inSight].join();
    if (signature === this.landSignature) return;
    this.landSignature = signature;

    const explored = exploredHexes(terrain);
    const shown = grown(explored.length > 0 ? boxAround(explored.map(centreOf)) : boxOfMap(terrain), MARGIN);
    this.middle = middleOf(shown);
    this.scale = Math.min(width / shown.width, height / shown.height);

    const context = pageCanvas(width, height);
    const brush = new Brush(context);
    brush.fill(
      `M0 0H${width}V${height}H0Z`,
      brush.radial(width / 2, height / 2, width * 0.65, "#ecdcb2", "#e4d0a0", "#cdb078"),
    );
    const seen = new Set(inSight);
    // Tiny hexes look no different from bricks, which are far quicker to fill.
    const isTiny = HEX_WIDTH * this.scale < 8;
    this.inWorld(brush, () => {
      const overlap = 0.6 / this.scale;
      for (const hex of explored) {
        const id = terrainAt(terrain, hex);
        if (!id) continue;
        const colour = seen.has(hex) ? FLAT_COLOURS[id] : dimmed(FLAT_COLOURS[id]);
        const centre = centreOf(hex);
        context.fillStyle = colour;
        if (isTiny)
          context.fillRect(
            centre.x - HEX_WIDTH / 2,
            centre.y - ROW_HEIGHT / 2,
            HEX_WIDTH + overlap,
            ROW_HEIGHT + overlap,
          );
        else brush.fill(cornersAround(centre, 1 + overlap / HEX_RADIUS), colour);
      }
    });
    this.land = context.canvas;
  }
}

const DIMMED = new Map(
  Object.values(FLAT_COLOURS).map((colour) => [colour, blend(colour, SHADE.colour, SHADE.alpha * 0.75)]),
);
const dimmed = (colour: string): string => DIMMED.get(colour) ?? colour;
