import type { Objective } from "../../shared/vocabulary/fabula/scene.ts";
import { CLOCK } from "../text/conflict.ts";
import { Icon } from "../widgets/icon.tsx";
import { tip } from "../widgets/tooltip.tsx";
import { ACTION_ICONS, SYMBOLS } from "./symbols.ts";

const RADIUS = 33;

function wedge(index: number, size: number): string {
  const rim = (step: number) => {
    const angle = (step / size) * 2 * Math.PI;
    return `${RADIUS * Math.sin(angle)} ${-RADIUS * Math.cos(angle)}`;
  };
  return `M0 0L${rim(index)}A${RADIUS} ${RADIUS} 0 0 1 ${rim(index + 1)}z`;
}

function Clock({ objective, filled }: { objective: Objective; filled: number }) {
  const { name, text, size, owner, payoff, tick } = objective;
  const isBare = payoff !== "victory" && payoff.length === 0;
  const stakes = isBare ? CLOCK.bare : (owner === "heroes" ? CLOCK.ours : CLOCK.theirs)(payoff === "victory");
  return (
    <button type="button" class={`explains clock ${owner}`} {...tip(`${text} ${tick > 0 ? CLOCK.ticks(tick) : ""}`)}>
      <span class="dial">
        <svg viewBox="-36 -36 72 72" aria-hidden="true">
          {Array.from({ length: size }, (_, index) => (
            <path key={index} class={index < filled ? "filled" : ""} d={wedge(index, size)} />
          ))}
          <circle r="12" />
        </svg>
        <Icon path={owner === "heroes" ? ACTION_ICONS.objective : SYMBOLS.waiting} />
      </span>
      <span class="clock-words">
        <span class="clock-name">
          {name} <b>{CLOCK.count(filled, size)}</b>
        </span>
        <span class="note">{stakes}</span>
      </span>
    </button>
  );
}

export const Clocks = ({ objectives, filled }: { objectives: readonly Objective[]; filled: readonly number[] }) => (
  <div class="clocks">
    {objectives.map(
      (objective, index) =>
        !objective.isGone && <Clock key={index} objective={objective} filled={filled[index] ?? 0} />,
    )}
  </div>
);
