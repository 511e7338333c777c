import { useEffect } from "preact/hooks";
import { COMPANY_ICONS } from "../art/company-icons.ts";
import { currentHall } from "../store/hall.ts";
import { notify } from "../store/toasts.ts";
import { CLOCK, countdownText } from "../text/clock.ts";
import { Icon } from "../widgets/icon.tsx";
import { tip } from "../widgets/tooltip.tsx";
import { type Reading, readClock } from "./reading.ts";
import { useNow } from "./use-now.ts";
import "./styles/company.css";

const FACES: Record<Reading["kind"], string> = {
  turn: COMPANY_ICONS.clock,
  bank: COMPANY_ICONS.bank,
  others: COMPANY_ICONS.bank,
  gm: COMPANY_ICONS.gm,
  paused: COMPANY_ICONS.pause,
  asleep: COMPANY_ICONS.asleep,
};

export function TurnClock() {
  const hall = currentHall();
  const { turnEndsAt, gmUntil, pause } = hall.clock;
  const reading = readClock(hall, useNow(!pause && (turnEndsAt ?? gmUntil) !== null));
  const isUrgent = reading?.isUrgent ?? false;
  // A dialog may be hiding the clock, and toasts lie above it.
  useEffect(() => {
    if (isUrgent) notify(CLOCK.hurry, "bad");
  }, [isUrgent]);
  if (!reading) return null;
  const { kind, ms, spareMs } = reading;
  return (
    <button
      type="button"
      class={`explains turn-clock on-${kind} ${isUrgent ? "urgent" : ""}`}
      {...tip(CLOCK.tips[kind])}
    >
      <Icon path={FACES[kind]} />
      <span role="timer" aria-label={CLOCK.names[kind]}>
        <b>{ms === null ? CLOCK.names[kind] : countdownText(ms)}</b>
        {ms !== null && <small>{spareMs > 0 ? CLOCK.plusBank(countdownText(spareMs)) : CLOCK.names[kind]}</small>}
      </span>
    </button>
  );
}
