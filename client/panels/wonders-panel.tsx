import { WONDERS } from "../../shared/content/wonders.ts";
import { keysOf } from "../../shared/kernel/counts.ts";
import { seatsByPriority } from "../../shared/rules/wonders/closing.ts";
import { heraldryAt, SHADES } from "../art/heraldry.ts";
import { BUILDING_ICONS, WONDER_ICONS } from "../art/icons.ts";
import { currentView } from "../store/session.ts";
import { isPhone } from "../store/settings.ts";
import { godName } from "../text/events.ts";
import { CLOSE } from "../text/phases.ts";
import { listOf } from "../text/words.ts";
import { Heading, Row } from "../widgets/row.tsx";
import { BuildButtons, buildingHint } from "./growth/buildings.tsx";
import { PhaseHead } from "./phase-head.tsx";
import { RaidOrders } from "./raid-orders.tsx";
import { Rivals } from "./rivals.tsx";

export function WondersPanel() {
  const view = currentView();
  const { standings } = view.board;
  const seats = [...standings.keys()];
  const [first] = seatsByPriority(view.board);
  return (
    <>
      <PhaseHead phase="wonders" />
      <div class="scroll">
        {isPhone.value && view.me.phase === "wonders" && <Rivals />}
        <p class="note">
          {CLOSE.hint} {first !== undefined && CLOSE.priority(godName(view, first))}
        </p>
        <RaidOrders />
        <Heading>{CLOSE.wonders}</Heading>
        {view.me.settlements.map((settlement) => (
          <Row
            key={settlement.id}
            icon={BUILDING_ICONS.wonder}
            name={CLOSE.begin(settlement.name)}
            hint={buildingHint("wonder")}
          >
            <BuildButtons kind="wonder" hex={settlement.hex} settlement={settlement} />
          </Row>
        ))}
        {keysOf(WONDERS).map((id) => {
          const owners = seats.filter((seat) => standings[seat]?.wonders.includes(id));
          const [owner] = owners;
          return (
            <Row
              key={id}
              lit={owners.includes(view.seat)}
              icon={WONDER_ICONS[id]}
              shades={owner === undefined ? SHADES.lapis : heraldryAt(view, owner).shades}
              name={WONDERS[id].name}
              note={
                <>
                  {WONDERS[id].text}{" "}
                  {owner !== undefined && (
                    <b class="gilt">{CLOSE.builtBy(listOf(owners.map((seat) => godName(view, seat))))}</b>
                  )}
                </>
              }
            />
          );
        })}
      </div>
    </>
  );
}
