import { type Signal, signal } from "@preact/signals";
import { heraldryAt } from "../../art/heraldry.ts";
import { STORY } from "../../text/gm-table.ts";
import { Choice } from "../../widgets/controls.tsx";
import { Medallion } from "../../widgets/icon.tsx";
import { chosenSeat } from "../screen.ts";
import { currentTable } from "../store.ts";

const ALL = -1;

export const isForAll = signal(true);

export const audience = (): "all" | number[] => (isForAll.value ? "all" : [chosenSeat.value]);

interface Props {
  label: string;
  /** Given where every god can be chosen at once. */
  all?: Signal<boolean>;
  onPick?: (seat: number) => void;
}

export function GodPicker({ label, all, onPick }: Props) {
  const table = currentTable();
  const gods = table.board.standings.map(({ name }, seat) => {
    const { emblem, shades } = heraldryAt(table, seat);
    const face = (
      <>
        <Medallion icon={emblem} shades={shades} size="small" />
        {name}
      </>
    );
    return [seat, face] as const;
  });
  return (
    <div class="gm-gods">
      <Choice
        label={label}
        options={all ? [[ALL, STORY.all], ...gods] : gods}
        value={all?.value ? ALL : chosenSeat.value}
        onChange={(seat: number) => {
          if (all) all.value = seat === ALL;
          if (seat === ALL) return;
          chosenSeat.value = seat;
          onPick?.(seat);
        }}
      />
    </div>
  );
}
