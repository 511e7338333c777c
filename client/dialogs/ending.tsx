import type { Outcome } from "../../shared/model/game.ts";
import { ExportGame } from "../archive/export-game.tsx";
import { Ceremony } from "../ceremony/ceremony.tsx";
import { RematchButton } from "../company/rematch.tsx";
import { Afterword, XpRace } from "../fable/doors.tsx";
import { StandingsList } from "../panels/rivals.tsx";
import { currentHall } from "../store/hall.ts";
import { endingSeen } from "../store/screen.ts";
import { currentView } from "../store/session.ts";
import { godName } from "../text/events.ts";
import { ENDING, STANDINGS } from "../text/frame.ts";
import { Button, CommandButton } from "../widgets/button.tsx";

function dismiss(): void {
  endingSeen.value = true;
}

export function Ending({ outcome: { winner, turn, reason } }: { outcome: Outcome }) {
  const view = currentView();
  const hasWon = winner === view.seat && !view.me.out;
  return (
    <Ceremony
      kind={hasWon ? "victory" : "dusk"}
      seat={winner}
      title={hasWon ? ENDING.victory : ENDING.defeat}
      onClose={dismiss}
    >
      <p class="tale">{ENDING.reasons[reason](godName(view, winner), turn)}</p>
      <div class="columns">
        <section>
          <h3>{STANDINGS.title}</h3>
          <StandingsList />
        </section>
        <section>
          <XpRace board={view.board} />
        </section>
      </div>
      <Afterword />
      <div class="actions">
        <RematchButton />
        <a class="button" href="/">
          {ENDING.newGame}
        </a>
        {!view.me.out && !currentHall().isDisclosed && (
          <CommandButton command={{ type: "playOn" }} hint={ENDING.playOnTip}>
            {ENDING.playOn}
          </CommandButton>
        )}
        <Button isDefault onClick={dismiss}>
          {ENDING.lookAtMap}
        </Button>
        <ExportGame />
      </div>
    </Ceremony>
  );
}
