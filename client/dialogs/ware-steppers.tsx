import type { Counts } from "../../shared/kernel/counts.ts";
import type { Ware } from "../../shared/vocabulary/goods.ts";
import { WARE_NAMES } from "../text/words.ts";
import { WareIcon } from "../widgets/amounts.tsx";
import { StepperLine } from "../widgets/controls.tsx";

interface WareSteppersProps<Kind extends Ware> {
  /** Tells these steppers from others of the same wares. */
  purpose: string;
  kinds: readonly Kind[];
  chosen: Counts<Kind>;
  /** How much there is of each; left out where that is not known. */
  held?: Counts<Kind>;
  onChange: (chosen: Counts<Kind>) => void;
}

const MOST_ASKED = 999;

export const WareSteppers = <Kind extends Ware>({
  purpose,
  kinds,
  chosen,
  held,
  onChange,
}: WareSteppersProps<Kind>) => (
  <>
    {kinds
      .filter((kind) => !held || held[kind] || chosen[kind])
      .map((kind) => (
        <StepperLine
          key={kind}
          label={`${purpose}: ${WARE_NAMES[kind]}`}
          value={chosen[kind] ?? 0}
          most={held ? (held[kind] ?? 0) : MOST_ASKED}
          onChange={(amount) => onChange({ ...chosen, [kind]: amount })}
        >
          <span>
            <WareIcon ware={kind} /> {WARE_NAMES[kind]} {held && <span class="muted">({held[kind] ?? 0})</span>}
          </span>
        </StepperLine>
      ))}
  </>
);
