import type { PublicEvent } from "../../shared/model/events.ts";
import type { PublicView, View } from "../../shared/model/game.ts";
import { heraldryAt } from "../art/heraldry.ts";
import { lineFor } from "../text/events.ts";
import { ENDING, FRAME } from "../text/frame.ts";
import { WATCH } from "../text/watch.ts";
import { Medallion } from "../widgets/icon.tsx";

const NO_SEAT = -1;

/** A public event's line reads only the board, and whether it is about the reader's seat. */
const tell = (view: PublicView, event: PublicEvent): string => lineFor({ ...view, seat: NO_SEAT } as View, event).text;

const doerOf = (event: PublicEvent): number => (event.kind === "pact" ? event.pact.seats[0] : event.seat);

/** The annals, the latest turn first. */
export function Chronicle({ view }: { view: PublicView }) {
  const { annals } = view.board;
  const turns = [...new Set(annals.map(({ turn }) => turn))].reverse();
  return (
    <section class="watch-annals" aria-label={ENDING.annals}>
      <h2>{ENDING.annals}</h2>
      {turns.length === 0 && <i>{WATCH.blankAnnals}</i>}
      {turns.map((turn) => (
        <div key={turn}>
          <h3>{FRAME.turn(turn)}</h3>
          {annals
            .filter((entry) => entry.turn === turn)
            .map(({ event }, index) => {
              const { emblem, shades } = heraldryAt(view, doerOf(event));
              return (
                <p key={index} class="row-actions">
                  <Medallion icon={emblem} shades={shades} size="small" /> {tell(view, event)}
                </p>
              );
            })}
        </div>
      ))}
    </section>
  );
}
