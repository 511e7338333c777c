import { signal } from "@preact/signals";
import { useState } from "preact/hooks";
import { isOver } from "../../../shared/model/game.ts";
import { ICONS } from "../../art/icons.ts";
import { Confirm } from "../../pages/confirm.tsx";
import { currentHall, myself } from "../../store/hall.ts";
import { tellHall } from "../../store/tell-hall.ts";
import { FRAME } from "../../text/frame.ts";
import { TABLE } from "../../text/gm-table.ts";
import { listOf } from "../../text/words.ts";
import { Button } from "../../widgets/button.tsx";
import { Icon } from "../../widgets/icon.tsx";
import { currentTable } from "../store.ts";

export const isEnding = signal(false);

/** A second press while the AI thinks must not end the next turn too. */
async function end(type: "endGmTurn" | "closeTurn"): Promise<void> {
  if (isEnding.value) return;
  isEnding.value = true;
  await tellHall({ type });
  isEnding.value = false;
}

export function endGmTurn(): void {
  if (myself()?.isAwaited) end("endGmTurn");
}

export function GmEndTurn() {
  const { board } = currentTable();
  /** The turn that the question is about, as it may close by itself meanwhile. */
  const [askedOn, setAskedOn] = useState<number | null>(null);
  const gods = currentHall().members.filter(({ role, isHeld }) => role === "god" && !isHeld);
  const playing = gods.filter(({ isAwaited }) => isAwaited).map(({ choices }) => choices.name);
  const over = isOver(board) ? TABLE.over : undefined;
  const hasEnded = !over && !myself()?.isAwaited;
  const state = playing.length > 0 ? TABLE.waitingFor(playing.length) : gods.length > 0 ? TABLE.allWait : TABLE.alone;
  return (
    <div class="panel end-turn">
      {gods.length > 0 && (
        <Button
          hint={TABLE.closeTip}
          reason={over ?? (playing.length === 0 ? TABLE.nobodyPlaying : undefined)}
          onClick={() => setAskedOn(board.turn)}
        >
          {TABLE.close}
        </Button>
      )}
      <Button
        look="gold"
        hint={TABLE.endTurnTip}
        reason={over ?? (hasEnded ? TABLE.endedReason : undefined)}
        onClick={endGmTurn}
      >
        <Icon path={ICONS.endTurn} />
        <span>
          <b>{hasEnded ? TABLE.ended : FRAME.endTurn}</b>
          <span class="unseen">: </span>
          <small>{over ?? state}</small>
        </span>
      </Button>
      {askedOn === board.turn && (
        <Confirm
          title={TABLE.closeTitle}
          yes={TABLE.close}
          no={FRAME.cancel}
          onYes={() => end("closeTurn")}
          onClose={() => setAskedOn(null)}
        >
          {TABLE.closeWarning(listOf(playing))}
        </Confirm>
      )}
    </div>
  );
}
