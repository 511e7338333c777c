import { counted } from "./words.ts";

export const MINUTE = 60;
export const HOUR = 60 * MINUTE;
export const DAY = 24 * HOUR;

/** In the largest unit that says it exactly, or else fits it twice. It never promises more time than there is. */
export function spanText(seconds: number): string {
  const units = [
    [DAY, "day"],
    [HOUR, "hour"],
    [MINUTE, "minute"],
  ] as const;
  const [size, name] = units.find(([size]) => seconds === size || seconds >= 2 * size) ?? [1, "second"];
  return counted(Math.max(0, Math.floor(seconds / size)), name);
}
