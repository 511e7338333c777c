import { UNIT_IDS, UNITS } from "../../../shared/content/units.ts";
import { addAll, type Counts } from "../../../shared/kernel/counts.ts";
import { UNIT_ICONS } from "../../art/icons.ts";
import { Stepper } from "../../widgets/controls.tsx";
import { Icon } from "../../widgets/icon.tsx";

export interface Countable<Id extends string> {
  id: Id;
  name: string;
  icon: string;
  note?: string;
}

export const PEOPLE = UNIT_IDS.map((id) => ({ id, name: UNITS[id].plural, icon: UNIT_ICONS[id] }));

interface CountsProps<Id extends string> {
  kinds: readonly Countable<Id>[];
  counts: Counts<Id>;
  most: number;
  onChange: (counts: Counts<Id>) => void;
}

/** How many of each kind. A kind with none is left out of the result. */
export const CountsForm = <Id extends string>({ kinds, counts, most, onChange }: CountsProps<Id>) => (
  <div class="npc-whole composer-counts">
    {kinds.map(({ id, name, icon, note }) => (
      <div key={id} class={`row ${counts[id] ? "lit" : ""}`}>
        <Icon path={icon} tint={id} />
        <span>
          {name} {note && <span class="note">{note}</span>}
        </span>
        <Stepper
          label={name}
          value={counts[id] ?? 0}
          most={most}
          onChange={(count) => onChange(addAll<Id>({}, { ...counts, [id]: count }))}
        />
      </div>
    ))}
  </div>
);
