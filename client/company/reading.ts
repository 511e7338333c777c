import type { HallView, MemberView } from "../../shared/model/hall.ts";

/** What the clock's face shows to one member. */
export interface Reading {
  kind: "turn" | "bank" | "others" | "gm" | "paused" | "asleep";
  ms: number | null;
  /** Time that the reader has beyond `ms`. */
  spareMs: number;
  /** The reader's own turn is about to be played for them. */
  isUrgent: boolean;
}

const URGENT_MS = 20_000;

/** The time as the game counts it, which stands still during a pause. */
export const gameTime = ({ clock }: HallView, now: number): number => clock.pause?.at ?? now;

/** The server charges a bank only as its god ends the turn. */
export function bankLeft(hall: HallView, { bankMs, isAwaited }: MemberView, now: number): number {
  const { turnEndsAt } = hall.clock;
  const overrun = isAwaited && turnEndsAt !== null ? Math.max(0, gameTime(hall, now) - turnEndsAt) : 0;
  return Math.max(0, bankMs - overrun);
}

export function readClock(hall: HallView, now: number): Reading | null {
  const { turnEndsAt, pause, isAsleep, gmUntil } = hall.clock;
  const calm = { spareMs: 0, isUrgent: false };
  const time = gameTime(hall, now);
  if (isAsleep) return { kind: "asleep", ms: null, ...calm };
  const playing = hall.members.filter(({ role, isAwaited }) => role === "god" && isAwaited);
  const me = playing.find(({ id }) => id === hall.me);

  function running(): Reading | null {
    if (gmUntil !== null) return { kind: "gm", ms: gmUntil - time, ...calm };
    if (turnEndsAt === null || playing.length === 0) return null;
    const ms = turnEndsAt - time;
    const banks = (me ? [me] : playing).map((god) => bankLeft(hall, god, now));
    const bank = Math.max(...banks);
    const isUrgent = me !== undefined && Math.max(0, ms) + bank <= URGENT_MS;
    if (ms > 0 || bank === 0) return { kind: "turn", ms: Math.max(0, ms), spareMs: me ? bank : 0, isUrgent };
    return { kind: me ? "bank" : "others", ms: bank, spareMs: 0, isUrgent };
  }

  return pause ? { kind: "paused", ms: running()?.ms ?? null, ...calm } : running();
}
