import type { ComponentChildren } from "preact";
import { FRAME } from "../text/frame.ts";
import { tip } from "./tooltip.tsx";

interface StepperProps {
  label: string;
  value: number;
  most: number;
  onChange: (value: number) => void;
}

/** A whole number from 0 up, by buttons or typed. */
export function Stepper({ label, value, most, onChange }: StepperProps) {
  const set = (wanted: number) => {
    const next = Math.max(0, Math.min(most, Math.floor(wanted) || 0));
    if (next !== value) onChange(next);
    return next;
  };
  return (
    <span class="stepper">
      <button
        type="button"
        class="button"
        aria-label={FRAME.fewer(label)}
        aria-disabled={value <= 0}
        onClick={() => set(value - 1)}
      >
        −
      </button>
      <input
        type="number"
        inputMode="numeric"
        aria-label={label}
        min={0}
        max={most}
        value={value}
        onFocus={({ currentTarget }) => currentTarget.select()}
        onInput={({ currentTarget }) => {
          currentTarget.value = `${set(currentTarget.valueAsNumber)}`;
        }}
      />
      <button
        type="button"
        class="button"
        aria-label={FRAME.more(label)}
        aria-disabled={value >= most}
        onClick={() => set(value + 1)}
      >
        +
      </button>
    </span>
  );
}

export const StepperLine = ({ children, ...stepper }: StepperProps & { children?: ComponentChildren }) => (
  <div class="line">
    {children ?? <span>{stepper.label}</span>}
    <Stepper {...stepper} />
  </div>
);

interface SwitchProps {
  on: boolean;
  onChange: (on: boolean) => void;
  hint?: string;
  children: ComponentChildren;
}

export const Switch = ({ on, onChange, hint, children }: SwitchProps) => (
  <label class="switch" {...tip(hint)}>
    <input type="checkbox" checked={on} onChange={() => onChange(!on)} />
    {children}
  </label>
);

interface ChoiceProps<Value> {
  label: string;
  options: readonly (readonly [Value, ComponentChildren])[];
  value: Value;
  onChange: (value: Value) => void;
}

/** One of a few, all in sight at once. */
export const Choice = <Value extends string | number>({ label, options, value, onChange }: ChoiceProps<Value>) => (
  <fieldset class="choice" aria-label={label}>
    {options.map(([option, content]) => (
      <button key={option} type="button" class="chip" aria-pressed={option === value} onClick={() => onChange(option)}>
        {content}
      </button>
    ))}
  </fieldset>
);

export const Meter = ({ share, tone = "" }: { share: number; tone?: string }) => (
  <span class={`meter ${tone}`} aria-hidden="true">
    <i style={{ width: `${Math.min(1, share) * 100}%` }} />
  </span>
);
