import type { Hex } from "../../shared/kernel/hex.ts";
import { isOnMap } from "../../shared/world/terrain.ts";
import { Camera, defaultZoom } from "./camera.ts";
import { boxOfMap, hexUnder, type Point } from "./geometry.ts";
import { detailFor } from "./land/chunks.ts";
import { LandLayer } from "./land/layer.ts";
import { Flourishes } from "./life/flourishes.ts";
import { LifeLayer } from "./life/layer.ts";
import { Pulse } from "./life/pulse.ts";
import { bannerMarks, worksiteMarks } from "./marks/banners.ts";
import { doodleMarks } from "./marks/doodles.ts";
import { Floats } from "./marks/floats.ts";
import { MarkLayer } from "./marks/layer.ts";
import { hoverMarks, outlineMarks } from "./marks/outlines.ts";
import { routeMarks } from "./marks/routes.ts";
import { tokenMarks } from "./marks/tokens.ts";
import { journeysBetween } from "./marks/walks.ts";
import { Minimap } from "./minimap.ts";
import type { MapPicture } from "./picture.ts";
import { ShadeLayer } from "./shade.ts";
import type { Stage } from "./stage.ts";

/** How long the zoom must hold still before things are painted afresh for it. */
const ZOOM_REST_MS = 140;
/** Frames a second of ambient life. */
const LIFE_RATE = { accelerated: 30, plain: 12 };

/** Puts the layers together, and draws a frame only when something has changed or life is stirring. */
export class MapScene {
  readonly camera = new Camera();
  readonly floats = new Floats();
  picture: MapPicture | null = null;
  animated = true;
  isAwake = false;
  private readonly land: LandLayer;
  private readonly life: LifeLayer;
  private readonly pulse: Pulse;
  private readonly flourishes = new Flourishes();
  private readonly shade: ShadeLayer;
  private readonly doodles: MarkLayer;
  private readonly figures: MarkLayer;
  private readonly passing: MarkLayer;
  private minimap: Minimap | null = null;
  private hovered: Hex | null = null;
  private doodledTerrain = "";
  private zoom = { latest: 1, since: 0, resting: 1 };
  private isSized = false;
  private frame: number | null = null;
  /** More than life has changed since the last frame. */
  private isStale = false;
  private isDestroyed = false;

  constructor(
    private readonly stage: Stage,
    private readonly parent: HTMLElement,
  ) {
    this.land = new LandLayer(stage, () => this.requestFrame());
    this.life = new LifeLayer(stage);
    this.pulse = new Pulse(
      LIFE_RATE[stage.isAccelerated ? "accelerated" : "plain"],
      () => this.life.isInView && this.schedule(),
    );
    this.shade = new ShadeLayer(stage);
    this.doodles = new MarkLayer(stage);
    this.figures = new MarkLayer(stage);
    this.passing = new MarkLayer(stage);
    stage.onRestored(() => this.requestFrame());
  }

  show(picture: MapPicture): void {
    if (this.isDestroyed) return;
    const journeys = journeysBetween(this.animated ? this.picture : null, picture);
    if (this.animated && this.picture) this.flourishes.add(this.picture, picture, journeys, performance.now());
    this.picture = picture;
    this.camera.limitTo(boxOfMap(picture.terrain));
    this.land.show(picture);
    this.life.show(picture);
    this.shade.show(picture);
    const terrain = picture.terrain.join();
    if (terrain !== this.doodledTerrain) this.doodles.show(doodleMarks(picture.terrain), false);
    this.doodledTerrain = terrain;
    const marks = [outlineMarks, routeMarks, bannerMarks, worksiteMarks].flatMap((marksOf) => marksOf(picture));
    this.figures.show([...marks, ...tokenMarks(picture, journeys)], this.animated);
    this.changed();
  }

  setMotion(animated: boolean, isAwake: boolean): void {
    if (this.isDestroyed) return;
    Object.assign(this, { animated, isAwake });
    if (animated) this.pulse.want(isAwake);
    else this.pulse.halt();
    this.schedule();
  }

  /** The hex that a point on the canvas means. */
  hexAt(point: Point): Hex | null {
    const world = this.camera.toWorld(point);
    const hex = this.figures.targetAt(world, this.camera.zoom) ?? hexUnder(world);
    return hex !== null && this.picture && isOnMap(this.picture.terrain, hex) ? hex : null;
  }

  hover(hex: Hex | null): void {
    this.hovered = hex;
    this.requestFrame();
  }

  attachMinimap(canvas: HTMLCanvasElement | null): void {
    this.minimap?.destroy();
    const moveTo = (point: Point) => {
      this.camera.jumpTo(point);
      this.changed();
    };
    this.minimap = canvas && !this.isDestroyed ? new Minimap(canvas, moveTo, () => this.requestFrame()) : null;
    this.requestFrame();
  }

  fitParent(): void {
    const { clientWidth: width, clientHeight: height } = this.parent;
    if (width === 0 || height === 0) return;
    Object.assign(this.camera, { width, height });
    if (!this.isSized) {
      const zoom = defaultZoom(width, height);
      this.camera.zoom = zoom;
      this.zoom = { latest: zoom, since: 0, resting: zoom };
      this.isSized = true;
    }
    this.stage.resize(width, height);
    // Resizing wipes the canvas, so waiting for the next frame would show a flash.
    this.draw();
  }

  /** The picture or the camera is different, so what is on screen is out of date. */
  changed(): void {
    this.markPainted(false);
    this.requestFrame();
  }

  requestFrame(): void {
    this.isStale = true;
    this.schedule();
  }

  destroy(): void {
    if (this.isDestroyed) return;
    this.isDestroyed = true;
    if (this.frame !== null) cancelAnimationFrame(this.frame);
    this.pulse.halt();
    this.minimap?.destroy();
    this.land.destroy();
    this.stage.destroy();
    delete this.parent.dataset.painted;
  }

  private schedule(): void {
    if (this.isDestroyed) return;
    this.frame ??= requestAnimationFrame(() => {
      this.frame = null;
      if (this.isStale) this.draw();
      else this.drawLife(performance.now());
    });
  }

  private drawLife(now: number): void {
    this.pulse.advance(now);
    this.life.pose(this.pulse.seconds, this.pulse.pace);
    this.stage.draw(this.camera);
  }

  private draw(): void {
    this.isStale = false;
    const { camera, stage, zoom } = this;
    const now = performance.now();
    const isGliding = camera.advance(now);
    if (camera.zoom !== zoom.latest) Object.assign(zoom, { latest: camera.zoom, since: now });
    if (now - zoom.since > ZOOM_REST_MS) zoom.resting = camera.zoom;
    const isZooming = zoom.resting !== camera.zoom;

    const { view } = camera;
    // While drawing back, chunks come into view by the dozen, and are not worth baking finely.
    const isBaked = this.land.update(view, detailFor(Math.min(zoom.resting, camera.zoom) * stage.pixelRatio));
    this.passing.show(
      [...hoverMarks(this.hovered), ...this.floats.marksAt(now, this.animated), ...this.flourishes.marksAt(now)],
      false,
    );
    const walking = [this.doodles, this.figures, this.passing].map((layer) =>
      layer.update(view, camera.zoom, zoom.resting, now),
    );
    this.life.lay(view, zoom.resting, (point) => this.land.isPaintedAt(point));
    this.drawLife(now);
    if (this.picture) this.minimap?.update(this.picture, view, stage.pixelRatio);

    const isMoving = isGliding || isZooming || walking.includes(true);
    this.markPainted(isBaked && !isMoving);
    if (isMoving || this.floats.isBusy || this.flourishes.isBusy) this.requestFrame();
  }

  private markPainted(isPainted: boolean): void {
    const { dataset } = this.parent;
    if (!this.isDestroyed && dataset.painted !== String(isPainted)) dataset.painted = String(isPainted);
  }
}
