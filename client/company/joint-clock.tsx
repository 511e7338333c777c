import { COMPANY_ICONS } from "../art/company-icons.ts";
import { currentHall } from "../store/hall.ts";
import { CLOCK, countdownText } from "../text/clock.ts";
import { Icon } from "../widgets/icon.tsx";
import { tip } from "../widgets/tooltip.tsx";
import { gameTime } from "./reading.ts";
import { useNow } from "./use-now.ts";
import "./styles/company.css";

const URGENT_MS = 10_000;

/** The countdown of a joint conflict's awaited choice. */
export function JointClock({ id }: { id: number }) {
  const hall = currentHall();
  const { prompts, pause } = hall.clock;
  const endsAt = prompts.find(({ joint }) => joint === id)?.endsAt ?? null;
  const now = useNow(endsAt !== null && !pause);
  if (endsAt === null) return null;
  const ms = endsAt - gameTime(hall, now);
  return (
    <span
      class={`joint-clock ${ms <= URGENT_MS && !pause ? "urgent" : ""}`}
      role="timer"
      aria-label={CLOCK.joint}
      {...tip(CLOCK.jointTip)}
    >
      <Icon path={pause ? COMPANY_ICONS.pause : COMPANY_ICONS.clock} />
      <b>{pause ? CLOCK.names.paused : countdownText(ms)}</b>
    </span>
  );
}
