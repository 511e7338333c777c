import { computed, signal } from "@preact/signals";
import type { HallView, MemberView } from "../../shared/model/hall.ts";

const received = signal<HallView | null>(null);
let serverSkew = 0;

export const hasHall = computed(() => received.value !== null);

export function receiveHall(hall: HallView, skew: number): void {
  serverSkew = skew;
  received.value = hall;
}

/** Only for use once `hasHall`. */
export function currentHall(): HallView {
  if (!received.value) throw new Error("The hall has not arrived yet");
  return received.value;
}

/** Undefined for a spectator. */
export const myself = (): MemberView | undefined => currentHall().members.find(({ id }) => id === currentHall().me);

export const amHost = (): boolean => currentHall().me === currentHall().host;

export const memberInSeat = (seat: number): MemberView | undefined =>
  currentHall().members.find((member) => member.seat === seat);

/** The time by the server's clock, against which deadlines are set. */
export const serverNow = (): number => Date.now() + serverSkew;
