import { expect, test } from "vitest";
import { readClock } from "../../client/company/reading.ts";
import { countdownText } from "../../client/text/clock.ts";

const god = (id: number, bankMs: number, isAwaited = true) => ({ id, role: "god", bankMs, isAwaited });
const hall = (clock = {}, members = [god(0, 30_000), god(1, 90_000)]) => ({
  me: 0,
  members,
  clock: { turnEndsAt: 60_000, pause: null, isAsleep: false, prompts: [], gmUntil: null, ...clock },
});

test("the clock counts the turn, then the reader's bank, and is urgent only near the end of both", () => {
  expect([55_000, 65_000, 75_000].map((now) => readClock(hall(), now))).toEqual([
    { kind: "turn", ms: 5000, spareMs: 30_000, isUrgent: false },
    { kind: "bank", ms: 25_000, spareMs: 0, isUrgent: false },
    { kind: "bank", ms: 15_000, spareMs: 0, isUrgent: true },
  ]);
});

test("a god who has ended sees the longest that the others can take", () => {
  const members = [god(0, 500_000, false), god(1, 90_000), god(2, 20_000)];
  expect(readClock(hall({}, members), 140_000)).toEqual({ kind: "others", ms: 10_000, spareMs: 0, isUrgent: false });
});

test("a pause freezes the clock, and no timer shows none", () => {
  const paused = hall({ pause: { by: "Ash", at: 85_000 } });
  expect(readClock(paused, 900_000)).toEqual({ kind: "paused", ms: 5000, spareMs: 0, isUrgent: false });
  expect(readClock(hall({ turnEndsAt: null }), 0)).toBeNull();
  expect(readClock(hall({ turnEndsAt: null, isAsleep: true }), 0).kind).toBe("asleep");
  expect(readClock(hall({ gmUntil: 9000 }), 1000)).toMatchObject({ kind: "gm", ms: 8000 });
});

test("a countdown is written in the units that matter", () => {
  const seconds = [-3, 0.2, 61, 3599, 3600, 5400, 86_400, 183_600];
  const texts = ["0:00", "0:01", "1:01", "59:59", "1h", "1h 30m", "1d", "2d 3h"];
  expect(seconds.map((count) => countdownText(count * 1000))).toEqual(texts);
});
