/** A canvas for the page's thread. */
export function pageCanvas(width: number, height: number): CanvasRenderingContext2D {
  const canvas = document.createElement("canvas");
  canvas.width = Math.max(1, Math.ceil(width));
  canvas.height = Math.max(1, Math.ceil(height));
  const context = canvas.getContext("2d");
  if (!context) throw new Error("The browser gave no 2D canvas");
  return context;
}

/** A canvas for the worker. It is kept off the graphics card, which is busy showing the map. */
export function workerCanvas(width: number, height: number): OffscreenCanvasRenderingContext2D {
  const context = new OffscreenCanvas(Math.ceil(width), Math.ceil(height)).getContext("2d", {
    willReadFrequently: true,
  });
  if (!context) throw new Error("The browser gave no offscreen 2D canvas");
  return context;
}
