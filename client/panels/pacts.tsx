import type { Pact } from "../../shared/model/dealings.ts";
import type { View } from "../../shared/model/game.ts";
import { DIPLOMACY_ICONS } from "../art/diplomacy-icons.ts";
import { currentView } from "../store/session.ts";
import { PACTS, PARLEY } from "../text/diplomacy.ts";
import { godName } from "../text/events.ts";
import { Icon } from "../widgets/icon.tsx";
import { tip } from "../widgets/tooltip.tsx";

const TIPS = { truce: PARLEY.truceTip, leave: PARLEY.leaveTip };

const fullName = (view: View, { kind, seats: [one, other] }: Pact): string =>
  PACTS.long(kind, godName(view, one), godName(view, other));

function nameInRow(view: View, { kind, seats }: Pact, seat: number): string {
  const other = seats[0] === seat ? seats[1] : seats[0];
  const role = kind === "truce" ? kind : seats[0] === seat ? "host" : "guest";
  return other === view.seat ? PACTS.withYou[role] : PACTS.withOther[role](godName(view, other));
}

/** A rival's pacts, those with this god first. A pact between two rivals is told under the first of them. */
export function PactTags({ seat, ofOthers = false }: { seat: number; ofOthers?: boolean }) {
  const view = currentView();
  const { pacts, turn } = view.board;
  const isOurs = ({ seats }: Pact) => seats.includes(view.seat);
  const shown = [
    ...pacts.filter((pact) => isOurs(pact) && pact.seats.includes(seat)),
    ...pacts.filter((pact) => ofOthers && !isOurs(pact) && pact.seats[0] === seat),
  ];
  if (seat === view.seat || shown.length === 0) return null;
  return (
    <div class="pacts">
      {shown.map((pact) => (
        <button
          key={`${pact.kind} ${pact.seats}`}
          type="button"
          class={`explains pact ${isOurs(pact) ? "ours" : ""}`}
          {...tip(
            <>
              <b>{fullName(view, pact)}</b>
              <p>
                {PACTS.through(pact.until - 1)} {isOurs(pact) && TIPS[pact.kind]}
              </p>
            </>,
          )}
        >
          <Icon path={DIPLOMACY_ICONS[pact.kind]} /> {nameInRow(view, pact, seat)}: {PACTS.left(pact.until - turn)}
        </button>
      ))}
    </div>
  );
}
