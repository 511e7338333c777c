import { remembered } from "../store/settings.ts";

export const soundOn = remembered("sound", true);

/** Percentages. */
export const VOLUMES = {
  effects: remembered("effectsVolume", 70),
  ambience: remembered("ambienceVolume", 50),
};

/** The chime that calls a player to their turn has a switch of its own, and no volume. */
export type Channel = keyof typeof VOLUMES | "alerts";

/** From 0 to 1. It is squared, so that equal steps of a slider sound about equal. */
export function gainOf(channel: Channel): number {
  if (channel === "alerts") return 1;
  return soundOn.value ? (VOLUMES[channel].value / 100) ** 2 : 0;
}
