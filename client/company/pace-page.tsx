import { COMPANY_ICONS } from "../art/company-icons.ts";
import { PacePicker } from "../lobby/pace-picker.tsx";
import { currentHall } from "../store/hall.ts";
import { tellHall } from "../store/tell-hall.ts";
import { TIMER } from "../text/company.ts";
import { spanText } from "../text/spans.ts";
import { Button } from "../widgets/button.tsx";
import { Icon } from "../widgets/icon.tsx";
import { mayRunClock } from "./members.ts";
import { TurnClock } from "./turn-clock.tsx";

export function PacePage() {
  const { pace, clock } = currentHall();
  const { turnSeconds } = pace;
  const isRunning = clock.turnEndsAt !== null || clock.gmUntil !== null || clock.prompts.length > 0;
  return (
    <>
      <PacePicker />
      {mayRunClock() && <p class="note">{TIMER.changeNote}</p>}
      <div class="actions">
        <TurnClock />
        <Button
          reason={isRunning || clock.pause ? undefined : TIMER.noTimer}
          onClick={() => tellHall({ type: clock.pause ? "resume" : "pause" })}
        >
          <Icon path={clock.pause ? COMPANY_ICONS.resume : COMPANY_ICONS.pause} />
          {clock.pause ? TIMER.resume : TIMER.pause}
        </Button>
        {mayRunClock() && turnSeconds !== null && (
          <Button
            hint={TIMER.extendTip}
            reason={clock.turnEndsAt === null ? TIMER.noTimer : undefined}
            onClick={() => tellHall({ type: "extend", seconds: turnSeconds })}
          >
            {TIMER.extend(spanText(turnSeconds))}
          </Button>
        )}
      </div>
    </>
  );
}
