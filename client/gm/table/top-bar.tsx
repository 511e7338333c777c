import { isOver } from "../../../shared/model/game.ts";
import { COMPANY_ICONS } from "../../art/company-icons.ts";
import { SHADES } from "../../art/heraldry.ts";
import { ICONS } from "../../art/icons.ts";
import { openCodex } from "../../codex/reading.ts";
import { currentHall, myself } from "../../store/hall.ts";
import { isPhone } from "../../store/settings.ts";
import { tellHall } from "../../store/tell-hall.ts";
import { TIMER } from "../../text/company.ts";
import { FRAME } from "../../text/frame.ts";
import { SPAWN } from "../../text/gm-spawn.ts";
import { TABLE } from "../../text/gm-table.ts";
import { spanText } from "../../text/spans.ts";
import { Button } from "../../widgets/button.tsx";
import { Icon, Medallion } from "../../widgets/icon.tsx";
import { GM_ICONS } from "../icons.ts";
import { showGmDialog } from "../screen.ts";
import { currentTable } from "../store.ts";

/** They show only while there is time to stop or to add to. */
function TimerButtons() {
  const { clock, pace } = currentHall();
  const { turnSeconds } = pace;
  const isRunning = clock.turnEndsAt !== null || clock.gmUntil !== null || clock.prompts.length > 0;
  const verb = clock.pause ? "resume" : "pause";
  return (
    <div class="gm-timer">
      {(isRunning || clock.pause) && (
        <Button label={TIMER[verb]} onClick={() => tellHall({ type: verb })}>
          <Icon path={COMPANY_ICONS[verb]} />
          {!isPhone.value && TIMER[verb]}
        </Button>
      )}
      {turnSeconds !== null && clock.turnEndsAt !== null && !isPhone.value && (
        <Button hint={TIMER.extendTip} onClick={() => tellHall({ type: "extend", seconds: turnSeconds })}>
          {TIMER.extend(spanText(turnSeconds))}
        </Button>
      )}
    </div>
  );
}

const DOORS = [
  [GM_ICONS.library, SPAWN.library, () => showGmDialog("library")],
  [ICONS.codex, FRAME.codex, () => openCodex()],
  [ICONS.menu, FRAME.menu, () => showGmDialog("menu")],
] as const;

export function GmTopBar() {
  const { board } = currentTable();
  return (
    <header class="top">
      <div class="god">
        <Medallion icon={COMPANY_ICONS.gm} shades={SHADES.gold} size="large" />
        <span>
          <h1>{myself()?.choices.name}</h1>
          <span class="note">{TABLE.title}</span>
        </span>
      </div>
      <div class="when">
        <h2>{FRAME.turn(isOver(board) ? (board.outcome?.turn ?? board.turn) : board.turn)}</h2>
        {board.lastTurn !== null && !isOver(board) && <span class="muted">{FRAME.ofTurns(board.lastTurn)}</span>}
      </div>
      <TimerButtons />
      <nav class="tools">
        {DOORS.map(([icon, label, open]) => (
          <Button key={label} look="bare" label={label} hint={label} onClick={open}>
            <Icon path={icon} />
          </Button>
        ))}
      </nav>
    </header>
  );
}
