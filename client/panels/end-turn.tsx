import { isOver } from "../../shared/model/game.ts";
import { ICONS } from "../art/icons.ts";
import { nextRoll, proceed, rollOn } from "../store/proceeding.ts";
import { currentView } from "../store/session.ts";
import { FAREWELL } from "../text/company.ts";
import { FRAME } from "../text/frame.ts";
import { Button, CommandButton, reasonAgainst } from "../widgets/button.tsx";
import { Icon } from "../widgets/icon.tsx";
import { HeroStrip } from "./hero-strip.tsx";

export function EndTurn() {
  const { me, board } = currentView();
  const isWaiting = me.phase === "wonders" && !isOver(board);
  const label = isOver(board) ? FRAME.showEnding : me.out ? FAREWELL.out : isWaiting ? FRAME.waiting : FRAME.endTurn;
  const roll = nextRoll(currentView());
  const [rollName, rollTip] = FRAME.rollOn[roll];
  return (
    <div class="panel end-turn">
      <HeroStrip />
      <CommandButton command={{ type: "undo" }} look="undo" label={FRAME.undo} hint={FRAME.undo}>
        <Icon path={ICONS.undo} />
      </CommandButton>
      <Button look="roll-on" hint={rollTip} reason={reasonAgainst({ type: roll })} onClick={rollOn}>
        <Icon path={ICONS.roll} />
        {rollName}
      </Button>
      <button
        type="button"
        class="button gold"
        aria-disabled={isWaiting}
        title={FRAME.endTurnTip}
        // The turn closes so fast that a double click would end two.
        onClick={({ detail }) => detail < 2 && proceed("endTurn")}
      >
        <Icon path={ICONS.endTurn} />
        <span>
          <b>{label}</b>
          {!isWaiting && (
            <small aria-hidden="true">
              {FRAME.endTurnKey} <kbd>Enter</kbd>
            </small>
          )}
        </span>
      </button>
    </div>
  );
}
