import { TERRAINS } from "../../../shared/content/terrains.ts";
import { keysOf } from "../../../shared/kernel/counts.ts";
import { FLAT_COLOURS } from "../../map/land/palette.ts";
import { isPhone } from "../../store/settings.ts";
import { PAINT } from "../../text/gm-table.ts";
import { Button } from "../../widgets/button.tsx";
import { Choice } from "../../widgets/controls.tsx";
import { DecreeButton } from "../decree-button.tsx";
import { reasonAgainstGm } from "../screen.ts";
import { brushRadius, brushTerrain, changes, discardStrokes, paintCommand } from "./brush.ts";

const SWATCHES = keysOf(TERRAINS).map(
  (id) =>
    [
      id,
      <>
        <i class="gm-swatch" style={{ background: FLAT_COLOURS[id] }} />
        {TERRAINS[id].name}
      </>,
    ] as const,
);

export function PaintPanel() {
  const hexes = changes.value.length;
  const empty = hexes === 0 ? PAINT.nothing : undefined;
  const objection = empty ? undefined : reasonAgainstGm(paintCommand(false));
  return (
    <div class="scroll gm-paint">
      <Choice
        label={PAINT.terrain}
        options={SWATCHES}
        value={brushTerrain.value}
        onChange={(id) => {
          brushTerrain.value = id;
        }}
      />
      <Choice
        label={PAINT.brush}
        options={[...PAINT.sizes.entries()]}
        value={brushRadius.value}
        onChange={(radius) => {
          brushRadius.value = radius;
        }}
      />
      <p class={objection ? "bad" : "note"} aria-live="polite">
        {objection ?? `${PAINT.how(isPhone.value)} ${PAINT.draft}`}
      </p>
      <div class="options">
        <DecreeButton
          look={objection ? "danger" : "gold"}
          command={paintCommand(objection !== undefined)}
          reason={empty}
          hint={objection && PAINT.insistTip}
          after={discardStrokes}
        >
          {objection ? PAINT.insist : PAINT.apply(hexes)}
        </DecreeButton>
        <Button reason={empty} onClick={discardStrokes}>
          {PAINT.discard}
        </Button>
      </div>
    </div>
  );
}
