import type { View } from "../../../shared/model/game.ts";
import { DIPLOMACY_ICONS } from "../../art/diplomacy-icons.ts";
import { courseTo } from "../../store/marching.ts";
import { partyName } from "../../store/names.ts";
import { type Reach, reachTo } from "../../store/parley.ts";
import { currentView } from "../../store/session.ts";
import { CARAVAN, REACH } from "../../text/diplomacy.ts";
import { Button } from "../../widgets/button.tsx";
import { Row } from "../../widgets/row.tsx";
import { reasonAgainstCaravan } from "./caravan.tsx";

function reachText(view: View, reach: Reach): string {
  if (!("party" in reach)) return REACH[reach.kind];
  const { party } = reach;
  const course = party.march && courseTo(view, party, party.march.to);
  return REACH[reach.kind](partyName(view, party), course?.path.length ?? 0);
}

/** Which goods can pass to a rival, or what it would take. */
export function ReachNotice({ seat, onCaravan }: { seat: number; onCaravan: () => void }) {
  const view = currentView();
  const reach = reachTo(view, seat);
  const text = reachText(view, reach);
  if (reach.kind === "home" || reach.kind === "pack") return <p class="note nature">{text}</p>;
  return (
    <Row icon={DIPLOMACY_ICONS.caravan} name={REACH.far} note={text}>
      {reach.kind !== "unknown" && (
        <Button reason={reasonAgainstCaravan(view, seat)} onClick={onCaravan}>
          {CARAVAN.begin}
        </Button>
      )}
    </Row>
  );
}
