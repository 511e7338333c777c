import { expect, onTestFinished, test, vi } from "vitest";
import { wasJustCutShort } from "../../client/company/cut-short.ts";
import { receiveHall } from "../../client/store/hall.ts";

test("Enter is held back only just after one's own turn was cut short", () => {
  vi.setSystemTime(60_000);
  onTestFinished(() => void vi.useRealTimers());
  const after = (kind: string, who: string, at: number) => {
    receiveHall({ me: 0, members: [{ id: 0, choices: { name: "Ash" } }], notices: { 1: { kind, who, at } } }, 0);
    return wasJustCutShort();
  };
  expect([after("timedOut", "Ash", 59_500), after("closed", "Teller", 59_500)]).toEqual([true, true]);
  expect([after("timedOut", "Ash", 55_000), after("timedOut", "Brine", 59_500)]).toEqual([false, false]);
});
