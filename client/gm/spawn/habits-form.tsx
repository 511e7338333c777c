import type { ComponentChildren } from "preact";
import { livingSeats } from "../../../shared/gm/record.ts";
import type { Habits } from "../../../shared/gm/world/spawn.ts";
import type { Roving } from "../../../shared/model/gm.ts";
import { godName } from "../../text/events.ts";
import { HABITS } from "../../text/gm-spawn.ts";
import { Switch } from "../../widgets/controls.tsx";
import { currentTable } from "../store.ts";

const TURNS_AHEAD = 30;

interface Props {
  habits: Habits;
  onChange: (changes: Habits) => void;
}

const keyOf = (roving: Roving): string => (roving.kind === "hunt" ? `hunt ${roving.seat}` : roving.kind);

/** Each habit that is out of the ordinary, in a word or two. */
export function habitTags({ isHidden, appears = 0, roving, runByGm }: Habits): string[] {
  const table = currentTable();
  return [
    isHidden && HABITS.tags.hidden,
    appears > table.board.turn && HABITS.tags.from(appears),
    roving?.kind === "roam" && HABITS.tags.roams,
    roving?.kind === "hunt" && HABITS.hunts(godName(table, roving.seat)),
    runByGm && HABITS.tags.mine,
  ].filter((tag) => typeof tag === "string");
}

export const RunSwitch = ({ habits, onChange }: Props) => (
  <Switch on={habits.runByGm ?? false} hint={HABITS.mineTip} onChange={(runByGm) => onChange({ runByGm })}>
    {HABITS.mine}
  </Switch>
);

/** `children` are further switches. */
export function HabitsForm({ habits, onChange, children }: Props & { children?: ComponentChildren }) {
  const table = currentTable();
  const { turn } = table.board;
  const { isHidden = false, appears = turn, roving = { kind: "stay" } } = habits;
  const turns = Array.from({ length: Math.max(TURNS_AHEAD, appears - turn) + 1 }, (_, index) => turn + index);
  const rovings: Roving[] = [
    { kind: "stay" },
    { kind: "roam" },
    ...livingSeats(table).map((seat): Roving => ({ kind: "hunt", seat })),
  ];
  return (
    <div class="gm-habits">
      <Switch on={isHidden} hint={HABITS.hiddenTip} onChange={(on) => onChange({ isHidden: on })}>
        {HABITS.hidden}
      </Switch>
      {children}
      <select
        aria-label={HABITS.appears}
        value={Math.max(turn, appears)}
        onChange={({ currentTarget }) => onChange({ appears: Number(currentTarget.value) })}
      >
        {turns.map((one) => (
          <option key={one} value={one}>
            {one === turn ? HABITS.now : HABITS.onTurn(one)}
          </option>
        ))}
      </select>
      <select
        aria-label={HABITS.roving}
        value={keyOf(roving)}
        onChange={({ currentTarget }) => onChange({ roving: rovings[currentTarget.selectedIndex] })}
      >
        {rovings.map((one) => (
          <option key={keyOf(one)} value={keyOf(one)}>
            {one.kind === "hunt" ? HABITS.hunts(godName(table, one.seat)) : HABITS[one.kind]}
          </option>
        ))}
      </select>
    </div>
  );
}
