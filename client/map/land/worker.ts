import { bake } from "./bake.ts";
import type { BakeOrder } from "./chunks.ts";

/** Every order must be answered, or one bad chunk would hold up all the rest. */
function bakeOrLeaveBare(order: BakeOrder): ImageBitmap {
  try {
    return bake(order);
  } catch (error) {
    reportError(error);
    return bake({ ...order, scenery: null });
  }
}

// Results go back in the order they were asked for, which is how the layer tells them apart.
self.onmessage = ({ data }: MessageEvent<BakeOrder>) => {
  const bitmap = bakeOrLeaveBare(data);
  self.postMessage(bitmap, { transfer: [bitmap] });
};
