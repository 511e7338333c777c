import { bannerAt } from "../../shared/content/banners.ts";
import type { GameEvent } from "../../shared/model/events.ts";
import { stage } from "../store/happenings.ts";
import { map, reportOpen } from "../store/screen.ts";
import { currentView } from "../store/session.ts";
import { godName, lineFor, REPORT } from "../text/events.ts";
import { FRAME } from "../text/frame.ts";
import type { Tone } from "../text/lines.ts";
import { BATTLE } from "../text/phases.ts";
import { Button } from "../widgets/button.tsx";
import { CloseButton } from "../widgets/modal.tsx";

const BY_WEIGHT: Tone[] = ["great", "bad", "good", "plain"];

export function TurnReport() {
  const view = currentView();
  const { board, briefing, me, seat } = view;
  return (
    <section class="report" aria-label={FRAME.report} aria-live="polite">
      <h3>{board.turn === 1 ? REPORT.openingTitle : REPORT.title(board.turn - 1)}</h3>
      <div class="scroll">
        {board.turn === 1 && (
          <p>
            {REPORT.opening(godName(view, seat), bannerAt(view.board, seat).people, board.standings[seat]?.hero ?? "")}
          </p>
        )}
        {board.turn > 1 && briefing.report.length === 0 && <p>{REPORT.quiet}</p>}
        <Lines events={briefing.report} />
        {me.journal.length > 0 && <h3>{REPORT.soFar}</h3>}
        <Lines events={me.journal} />
      </div>
      <CloseButton
        onClick={() => {
          reportOpen.value = false;
        }}
      />
    </section>
  );
}

function Lines({ events }: { events: readonly GameEvent[] }) {
  const lines = events
    .map((event) => ({ event, ...lineFor(currentView(), event) }))
    .sort((a, b) => BY_WEIGHT.indexOf(a.tone) - BY_WEIGHT.indexOf(b.tone));
  return (
    <ul>
      {lines.map(({ event, text, tone }, index) => (
        <li key={index} class={tone}>
          {"hex" in event ? (
            <button type="button" class="jump" onClick={() => map.value?.centreOn(event.hex, true)}>
              {text}
            </button>
          ) : (
            <span>{text}</span>
          )}
          {"battle" in event && event.battle && (
            <Button onClick={() => stage({ kind: "battle", event, stepsSeen: 0 })}>{BATTLE.watch}</Button>
          )}
        </li>
      ))}
    </ul>
  );
}
