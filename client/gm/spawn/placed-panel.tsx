import { SPAWNINGS } from "../../../shared/model/gm.ts";
import { isPhone } from "../../store/settings.ts";
import { PLACED } from "../../text/gm-spawn.ts";
import { Choice } from "../../widgets/controls.tsx";
import { Heading } from "../../widgets/row.tsx";
import { currentTable, decree } from "../store.ts";
import { Conflicts } from "../table/conflicts.tsx";
import { PlacedRow } from "./placed-row.tsx";

export function PlacedPanel() {
  const { world, gm } = currentTable();
  return (
    <>
      <div class="scroll">
        {isPhone.value && (
          <>
            <Conflicts />
            <hr />
          </>
        )}
        {world.placed.length === 0 && <p class="muted">{PLACED.none}</p>}
        {world.placed.toReversed().map((placed) => (
          <PlacedRow key={placed.id} placed={placed} />
        ))}
      </div>
      <Heading>{PLACED.spawning}</Heading>
      <Choice
        label={PLACED.spawning}
        options={SPAWNINGS.map((spawning) => [spawning, PLACED.spawnings[spawning].name] as const)}
        value={gm.spawning}
        onChange={(spawning) => spawning !== gm.spawning && decree({ type: "setSpawning", spawning })}
      />
      <p class="note">{PLACED.spawnings[gm.spawning].text}</p>
    </>
  );
}
