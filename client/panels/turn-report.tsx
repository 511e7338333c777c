import type { ComponentChildren } from "preact";
import { bannerAt } from "../../shared/content/banners.ts";
import type { GameEvent } from "../../shared/model/events.ts";
import { useSpoken } from "../access/speech.ts";
import { heraldryAt } from "../art/heraldry.ts";
import { Prose } from "../codex/prose.tsx";
import { stage } from "../store/happenings.ts";
import { partyName } from "../store/names.ts";
import { openParley, rivalsMetBy } from "../store/parley.ts";
import { map, reportOpen } from "../store/screen.ts";
import { currentView } from "../store/session.ts";
import { PARLEY, REACH } from "../text/diplomacy.ts";
import { godName, lineFor, REPORT, wordsOf } from "../text/events.ts";
import { FRAME } from "../text/frame.ts";
import type { Tone } from "../text/lines.ts";
import { BATTLE } from "../text/phases.ts";
import { Button } from "../widgets/button.tsx";
import { Medallion } from "../widgets/icon.tsx";
import { CloseButton } from "../widgets/modal.tsx";

const BY_WEIGHT: Tone[] = ["great", "bad", "good", "plain"];

export function TurnReport() {
  const view = currentView();
  const spoken = useSpoken<HTMLDivElement>();
  const { board, briefing, me, seat } = view;
  return (
    <section class="report" aria-label={FRAME.report}>
      <h3>{board.turn === 1 ? REPORT.openingTitle : REPORT.title(board.turn - 1)}</h3>
      <div class="scroll">
        <div ref={spoken} class="news">
          {board.turn === 1 && (
            <p>
              {REPORT.opening(
                godName(view, seat),
                bannerAt(view.board, seat).people,
                board.standings[seat]?.hero ?? "",
              )}
            </p>
          )}
          {board.turn > 1 && briefing.report.length === 0 && <p>{REPORT.quiet}</p>}
          <Voices />
          <Lines events={briefing.report.filter(({ kind }) => kind !== "spoke")} />
        </div>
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

/** What calls for a parley: a rival's words, and a caravan at the end of its road. */
function Voices() {
  const view = currentView();
  const { report } = view.briefing;
  const arrivals = view.me.parties.filter(({ hex }) =>
    report.some((event) => event.kind === "arrived" && event.hex === hex),
  );
  const voice = (seat: number, words: ComponentChildren) => (
    <li class="speech">
      <Medallion icon={heraldryAt(view, seat).emblem} shades={heraldryAt(view, seat).shades} size="small" />
      <span>{words}</span>
      {!view.board.standings[seat]?.out && <Button onClick={() => openParley(seat)}>{PARLEY.answer}</Button>}
    </li>
  );
  return (
    <ul>
      {report.map(
        (event) =>
          event.kind === "spoke" &&
          voice(
            event.seat,
            <>
              <b>{godName(view, event.seat)}:</b> <q>{wordsOf(view, event)}</q>
            </>,
          ),
      )}
      {arrivals.flatMap((party) =>
        rivalsMetBy(view, party).map((seat) => voice(seat, REACH.met(partyName(view, party), godName(view, seat)))),
      )}
    </ul>
  );
}

function Lines({ events }: { events: readonly GameEvent[] }) {
  // A raid comes first however it went, so that its replay is in sight.
  const weight = ({ event, tone }: { event: GameEvent; tone: Tone }) =>
    "attacker" in event ? -1 : BY_WEIGHT.indexOf(tone);
  const lines = events
    .map((event) => ({ event, ...lineFor(currentView(), event) }))
    .sort((a, b) => weight(a) - weight(b));
  return (
    <ul>
      {lines.map(({ event, text, tone }, index) => (
        <li key={index} class={tone}>
          {"hex" in event ? (
            <button type="button" class="jump" onClick={() => map.value?.centreOn(event.hex, true)}>
              {text}
            </button>
          ) : (
            <span>
              <Prose>{text}</Prose>
            </span>
          )}
          {"battle" in event && event.battle && (
            <Button onClick={() => stage({ kind: "battle", event, stepsSeen: 0 })}>{BATTLE.watch}</Button>
          )}
          {event.kind === "championRaid" && (
            <Button onClick={() => stage({ kind: "duel", event })}>{BATTLE.watch}</Button>
          )}
        </li>
      ))}
    </ul>
  );
}
