import { useState } from "preact/hooks";
import { countBuildings } from "../../../shared/rules/tribe/effects.ts";
import { isPast } from "../../../shared/rules/tribe/phases.ts";
import { settlementOf } from "../../../shared/rules/tribe/stores.ts";
import { map } from "../../store/screen.ts";
import { currentView } from "../../store/session.ts";
import { GROWTH } from "../../text/phases.ts";
import { Choice } from "../../widgets/controls.tsx";
import { PhaseHead } from "../phase-head.tsx";
import { Buildings, FirstVillage, Projects } from "./buildings.tsx";
import { Market } from "./market.tsx";
import { People } from "./people.tsx";

type Shelf = "people" | "buildings" | "market";

/** Kept from turn to turn, since a player tends to come back for the same thing. */
let lastShelf: Shelf = "people";

export function GrowthPanel() {
  const { me } = currentView();
  const [settlementId, setSettlementId] = useState<number | null>(null);
  const [shelf, setShelf] = useState(lastShelf);
  const settlement = settlementOf(me, settlementId) ?? me.settlements[0];
  const home = settlement?.hex ?? me.parties[0]?.hex;
  const shelves: Shelf[] =
    countBuildings(me, "market") > 0 ? ["market", "people", "buildings"] : ["people", "buildings"];
  const hasShelves = settlement && me.age > 0;
  lastShelf = shelf;
  return (
    <>
      <PhaseHead phase="growth">{isPast(me, "growth") ? GROWTH.over : settlement?.name}</PhaseHead>
      {settlement && me.settlements.length > 1 && (
        <Choice
          label={GROWTH.settlement}
          options={me.settlements.map(({ id, name }) => [id, name])}
          value={settlement.id}
          onChange={(id) => {
            setSettlementId(id);
            map.value?.keepInView(settlementOf(me, id)?.hex ?? settlement.hex);
          }}
        />
      )}
      {hasShelves && (
        <Choice
          label={GROWTH.shelves}
          options={shelves.map((id) => [id, GROWTH[id]])}
          value={shelf}
          onChange={setShelf}
        />
      )}
      <div class="scroll">
        {home !== undefined && (!hasShelves || shelf === "people") && <People at={home} />}
        {home !== undefined && !settlement && <FirstVillage />}
        {(!hasShelves || shelf === "buildings") && <Projects />}
        {hasShelves && shelf === "buildings" && <Buildings settlement={settlement} />}
        {hasShelves && shelf === "market" && <Market />}
      </div>
    </>
  );
}
