import "./rally.css";
import { currentView } from "../../store/session.ts";
import { godName } from "../../text/events.ts";
import { RALLY } from "../../text/joint.ts";
import { CommandButton } from "../../widgets/button.tsx";

const gatheringAt = (site: number) => currentView().gatherings.find((one) => one.site === site);

export function RallyButton({ party, site }: { party: number; site: number }) {
  const { me, board, seat, atlas } = currentView();
  const { rally } = me.thisTurn;
  const gathering = gatheringAt(site);
  if (rally?.site === site) {
    return (
      <CommandButton command={{ type: "rally", party: rally.party, site: null }} look="rally" hint={RALLY.withdrawHint}>
        {RALLY.withdraw}
      </CommandButton>
    );
  }
  // The AI never answers a call.
  const hasCompany = board.standings.some(({ ai, out }, other) => other !== seat && ai === null && !out);
  // Going in against the GM is a rally already.
  if (atlas.sites.some(({ id, runByGm }) => id === site && runByGm) || (!gathering && !hasCompany)) return null;
  const isUnderWay = (gathering?.fighting ?? []).some((other) => other !== seat) && !me.held;
  return (
    <CommandButton
      command={{ type: "rally", party, site }}
      look="rally"
      hint={isUnderWay ? RALLY.reinforceHint : RALLY.hint}
    >
      {isUnderWay ? RALLY.reinforce : gathering?.called.length ? RALLY.join : RALLY.call}
    </CommandButton>
  );
}

/** Who has gathered at a site. */
export function RallyNote({ site, isReached }: { site: number; isReached: boolean }) {
  const view = currentView();
  const gathering = gatheringAt(site);
  if (!gathering) return null;
  const { called, fighting } = gathering;
  const names = (seats: number[]) => seats.map((seat) => (seat === view.seat ? RALLY.you : godName(view, seat)));
  return (
    <p>
      {fighting.length > 0 && <b>{RALLY.fighting(names(fighting))} </b>}
      {called.length > 0 && <b>{RALLY.called(names(called))} </b>}
      {isReached ? fighting.length === 0 && RALLY.opens : RALLY.bring}
    </p>
  );
}
