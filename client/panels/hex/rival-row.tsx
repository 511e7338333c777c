import { useMemo } from "preact/hooks";
import { BUILDINGS, WALL_BUILDING } from "../../../shared/content/buildings.ts";
import { REFUSALS } from "../../../shared/content/refusals.ts";
import { wouldBetray } from "../../../shared/rules/diplomacy/memory.ts";
import { truceBetween } from "../../../shared/rules/diplomacy/pacts.ts";
import { raidOdds } from "../../../shared/rules/encounters/odds.ts";
import { rankOf } from "../../../shared/rules/growth/plots.ts";
import { canStrike, isSameTarget, type Quarry } from "../../../shared/rules/movement/raid.ts";
import { unitsOf } from "../../../shared/rules/tribe/people.ts";
import { heraldryAt } from "../../art/heraldry.ts";
import { ChampionNote } from "../../duel/champion-order.tsx";
import { courseBeside } from "../../store/marching.ts";
import { openParley } from "../../store/parley.ts";
import { currentView } from "../../store/session.ts";
import { PARLEY, RAIDS } from "../../text/diplomacy.ts";
import { godName } from "../../text/events.ts";
import { HEX, MOVEMENT } from "../../text/phases.ts";
import { unitsText } from "../../text/words.ts";
import { Button, CommandButton } from "../../widgets/button.tsx";
import { Row } from "../../widgets/row.tsx";
import { partyFor } from "./actors.ts";
import { MarchButtons } from "./march-buttons.tsx";
import { Odds } from "./site-row.tsx";

export function RivalRow({ quarry }: { quarry: Quarry }) {
  const view = currentView();
  const { target, settlement, defenders, hexes } = quarry;
  const god = godName(view, target.seat);
  const party = partyFor((own) => canStrike(own, quarry));
  const odds = useMemo(() => party && raidOdds(view, party.units, quarry), [party, view.atlas]);
  const course = party && settlement && !canStrike(party, quarry) && courseBeside(view, party, hexes);
  const walls = settlement?.walls && BUILDINGS[WALL_BUILDING[settlement.walls]].name;
  const isRaiding = party && isSameTarget(party.raid, target);
  const truce = truceBetween(view.board, view.seat, target.seat);
  const isWithinReach = party && canStrike(party, quarry);
  const prospects = (
    <>
      {odds && (defenders.length > 0 || isWithinReach) && <Odds odds={odds} />}
      {isWithinReach && defenders.length > 0 && <ChampionNote party={party} />}
      {isWithinReach && wouldBetray(view.board, view, target.seat) && <p class="bad">{RAIDS.betrays}</p>}
    </>
  );
  return (
    <>
      <Row
        icon={heraldryAt(view, target.seat).emblem}
        shades={heraldryAt(view, target.seat).shades}
        name={settlement ? `${settlement.name} · ${HEX.ownedBy(HEX.ranks[rankOf(settlement)], god)}` : HEX.partyOf(god)}
        note={[HEX.defenders(unitsText(unitsOf(defenders))), walls].filter(Boolean).join(" · ")}
        footer={
          truce ? (
            <p class="good">
              {RAIDS.barred} {REFUSALS.truce(truce.until - 1)}
            </p>
          ) : (
            prospects
          )
        }
      >
        <Button hint={PARLEY.openTip} onClick={() => openParley(target.seat)}>
          {HEX.trade}
        </Button>
        {party && (
          <CommandButton
            command={{ type: "raid", party: party.id, target: isRaiding ? null : target }}
            look="danger"
            hint={RAIDS.tip}
          >
            {isRaiding ? MOVEMENT.callOff : HEX.raid}
          </CommandButton>
        )}
      </Row>
      {course && <MarchButtons party={party} course={course} label={HEX.approach} />}
    </>
  );
}
