export type Rgb = readonly [red: number, green: number, blue: number];

/** From `#rrggbb`. */
export function rgb(colour: string): Rgb {
  const packed = Number.parseInt(colour.slice(1, 7), 16);
  return [packed >> 16, (packed >> 8) & 255, packed & 255];
}

const byte = (value: number): string => Math.round(value).toString(16).padStart(2, "0");

export function blend(from: string, to: string, share: number): string {
  const target = rgb(to);
  const channels = rgb(from).map((value, index) => byte(value + ((target[index] ?? value) - value) * share));
  return `#${channels.join("")}`;
}

export const faded = (colour: string, alpha: number): string => colour.slice(0, 7) + byte(alpha * 255);

/** 0 below `low`, 1 above `high`, and a gentle slope between. */
export function ramp(low: number, high: number, value: number): number {
  if (value <= low) return 0;
  if (value >= high) return 1;
  const share = (value - low) / (high - low);
  return share * share * (3 - 2 * share);
}

/** One pixel being mixed. It is reused, because a chunk has tens of thousands. */
export class Pigment {
  red = 0.5;
  green = 0.5;
  blue = 0.5;
  alpha = 0.5;

  set(red: number, green: number, blue: number, alpha: number): void {
    this.red = red;
    this.green = green;
    this.blue = blue;
    this.alpha = alpha;
  }

  /** Lays a see-through coat over what is there. */
  coat(colour: Rgb, cover: number): void {
    if (cover <= 0) return;
    this.alpha += (1 - this.alpha) * cover;
    const share = cover / this.alpha;
    this.red += (colour[0] - this.red) * share;
    this.green += (colour[1] - this.green) * share;
    this.blue += (colour[2] - this.blue) * share;
  }

  writeTo(pixels: Uint8ClampedArray, pixel: number): void {
    pixels[pixel * 4] = this.red;
    pixels[pixel * 4 + 1] = this.green;
    pixels[pixel * 4 + 2] = this.blue;
    pixels[pixel * 4 + 3] = this.alpha * 255;
  }
}
