import { bake } from "./bake.ts";
import type { BakeOrder } from "./chunks.ts";

// Results go back in the order they were asked for, which is how the layer tells them apart.
self.onmessage = ({ data }: MessageEvent<BakeOrder>) => {
  const bitmap = bake(data);
  self.postMessage(bitmap, { transfer: [bitmap] });
};
