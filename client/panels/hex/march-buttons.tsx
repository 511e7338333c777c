import { totalOf } from "../../../shared/kernel/counts.ts";
import type { Party } from "../../../shared/model/god.ts";
import { travelDieAt } from "../../../shared/rules/adventure/journeys.ts";
import { chanceToArrive } from "../../../shared/rules/movement/travel.ts";
import { isPast } from "../../../shared/rules/tribe/phases.ts";
import { settlementAt } from "../../../shared/rules/tribe/stores.ts";
import { type Course, march } from "../../store/marching.ts";
import { partyName } from "../../store/names.ts";
import { dialog } from "../../store/screen.ts";
import { currentView } from "../../store/session.ts";
import { PERIL } from "../../text/hero.ts";
import { HEX } from "../../text/phases.ts";
import { percent } from "../../text/words.ts";
import { Button, reasonAgainst } from "../../widgets/button.tsx";
import { tip } from "../../widgets/tooltip.tsx";

export function MarchButtons({ party, course, label }: { party: Party; course: Course; label: string }) {
  const view = currentView();
  const { me } = view;
  const isLate = isPast(me, "movement");
  const isGrowing = me.phase === "growth";
  // Emptying a settlement is rarely what is meant.
  const isTownsfolk = totalOf(party.units) > 1 && partyName(view, party) === settlementAt(me, party.hex)?.name;
  const site = view.atlas.sites.find(({ hex }) => hex === course.to);
  const canEnter = site && !reasonAgainst({ type: "enter", party: party.id, site: site.id });
  const chance = chanceToArrive(view, party, course.path);
  const reason = reasonAgainst({ type: "march", party: party.id, to: course.to, ford: course.fords.length > 0 });
  return (
    <div class="march">
      <span class="note">
        <b>{partyName(view, party)}</b>: {HEX.far(course.path.length)}
        {!isLate && `, ${chance > 0 ? HEX.arrives(percent(chance)) : HEX.slow}`}
        {course.fords.length > 0 && <span class="bad"> {HEX.fords}</span>}{" "}
        <button type="button" class="explains" {...tip(PERIL.travelTip)}>
          {PERIL.travel(Math.max(...course.path.map((hex) => travelDieAt(view, party, hex))))}
        </button>
      </span>
      <div class="options">
        {!isLate && totalOf(party.units) > 1 && (
          <Button
            look={isTownsfolk && !canEnter ? "gold" : ""}
            hint={HEX.sendTip}
            onClick={() => {
              dialog.value = { kind: "split", party: party.id, to: course.to };
            }}
          >
            {HEX.send}
          </Button>
        )}
        {isGrowing && (
          <Button reason={reason} hint={HEX.marchLaterTip} onClick={() => march(view, party, course, false)}>
            {HEX.marchLater}
          </Button>
        )}
        <Button
          look={isTownsfolk || canEnter ? "" : "gold"}
          reason={reason}
          hint={isGrowing && HEX.endsGrowth}
          onClick={() => march(view, party, course, !isLate)}
        >
          {isLate ? HEX.marchNextTurn : isTownsfolk ? HEX.marchAll : label}
        </Button>
      </div>
    </div>
  );
}
