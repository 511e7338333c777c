import { amHost, currentHall, myself } from "../store/hall.ts";
import { tellHall } from "../store/tell-hall.ts";
import { PACE } from "../text/lobby.ts";
import { DAY, HOUR, MINUTE, spanText } from "../text/spans.ts";
import "./sharing.css";
import { useHopeful } from "./use-hopeful.ts";

const times = (unit: number, ...counts: number[]) => counts.map((count) => count * unit);

const TURNS = [...times(MINUTE, 1, 2, 3, 5, 10, 30), ...times(HOUR, 1, 4, 12), ...times(DAY, 1, 2, 3, 7)];
const BANKS = [...times(MINUTE, 2, 5, 15, 30), ...times(HOUR, 1, 12), ...times(DAY, 1, 3, 7)];

interface SpanProps {
  label: string;
  /** What 0 is called. */
  none: string;
  spans: number[];
  value: number;
  onChange: (seconds: number) => void;
}

const SpanSelect = ({ label, none, spans, value, onChange }: SpanProps) => (
  <label class="line">
    {label}
    <select value={value} onChange={({ currentTarget }) => onChange(Number(currentTarget.value))}>
      {[...new Set([0, value, ...spans])]
        .sort((one, other) => one - other)
        .map((seconds) => (
          <option key={seconds} value={seconds}>
            {seconds === 0 ? none : spanText(seconds)}
          </option>
        ))}
    </select>
  </label>
);

/** Shows the hall's timer and bank, and lets the host or the GM change them. */
export function PacePicker() {
  const [pace, change] = useHopeful(currentHall().pace, (_, whole) => tellHall({ type: "pace", ...whole }));
  const mayChange = amHost() || myself()?.role === "gm";
  return (
    <fieldset class="pace-picker" disabled={!mayChange}>
      <SpanSelect
        label={PACE.turn}
        none={PACE.none}
        spans={TURNS}
        value={pace.turnSeconds ?? 0}
        onChange={(seconds) => change({ turnSeconds: seconds || null })}
      />
      {pace.turnSeconds !== null && (
        <SpanSelect
          label={PACE.bank}
          none={PACE.noBank}
          spans={BANKS}
          value={pace.bankSeconds}
          onChange={(bankSeconds) => change({ bankSeconds })}
        />
      )}
      <p class="note">
        {pace.turnSeconds === null ? PACE.untimedHint : PACE.timedHint} {!mayChange && PACE.onlyHost}
      </p>
    </fieldset>
  );
}
