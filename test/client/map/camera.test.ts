import { describe, expect, it } from "vitest";
import { Camera } from "../../../client/map/camera.ts";

function cameraOverMap(): Camera {
  const camera = Object.assign(new Camera(), { width: 1000, height: 600 });
  camera.limitTo({ left: 0, top: 0, width: 3000, height: 2000 });
  camera.setInsets({ top: 0, right: 200, bottom: 0, left: 0 });
  camera.jumpTo({ x: 1500, y: 1000 });
  return camera;
}

describe("the camera", () => {
  it("centres on what the panels leave uncovered", () => {
    expect(cameraOverMap().toScreen({ x: 1500, y: 1000 })).toEqual({ x: 400, y: 300 });
  });

  it("holds still when a panel opens", () => {
    const camera = cameraOverMap();
    const { view } = camera;
    camera.setInsets({ top: 0, right: 200, bottom: 250, left: 0 });
    expect(camera.view).toEqual(view);
  });

  it("zooms about the pointer", () => {
    const camera = cameraOverMap();
    const held = camera.toWorld({ x: 120, y: 80 });
    camera.zoomBy(1.7, { x: 120, y: 80 });
    expect(camera.toScreen(held).x).toBeCloseTo(120);
    expect(camera.toScreen(held).y).toBeCloseTo(80);
  });

  it("cannot be panned off the map", () => {
    const camera = cameraOverMap();
    camera.panBy(-1e6, 1e6);
    expect(camera.toWorld({ x: 400, y: 300 })).toEqual({ x: 0, y: 2000 });
  });

  it("moves only for a point that is hidden or near an edge", () => {
    const camera = cameraOverMap();
    expect(camera.focusShowing({ x: 1600, y: 1000 })).toBeNull();
    expect(camera.focusShowing({ x: 1950, y: 1000 })?.x).toBeGreaterThan(1550);
  });
});
