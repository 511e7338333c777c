import type { Signal } from "@preact/signals";

interface TextProps {
  label: string;
  example?: string;
  most: number;
  /** A signal, so that a half-written text outlasts a look at another tool. */
  text: Signal<string>;
  rows?: number;
  /** Enter, or Ctrl+Enter where there are rows, presses the default button of its tool. */
  submits?: boolean;
}

export function TextField({ label, example, most, text, rows, submits }: TextProps) {
  const props = {
    placeholder: example,
    maxLength: most,
    value: text.value,
    onInput({ currentTarget }: { currentTarget: { value: string } }) {
      text.value = currentTarget.value;
    },
    onKeyDown({ key, ctrlKey, metaKey, isComposing, currentTarget }: KeyboardEvent & { currentTarget: Element }) {
      if (submits && key === "Enter" && !isComposing && (!rows || ctrlKey || metaKey))
        currentTarget.closest(".gm-tool")?.querySelector<HTMLElement>("[data-default]")?.click();
    },
  };
  return (
    // biome-ignore lint/a11y/noLabelWithoutControl: either branch is a control
    <label class="gm-field">
      <span class="note">{label}</span>
      {rows ? <textarea rows={rows} {...props} /> : <input {...props} />}
    </label>
  );
}

interface SelectProps<Value> {
  label: string;
  options: readonly (readonly [Value, string])[];
  value: Value;
  onChange: (value: Value) => void;
}

export const Select = <Value,>({ label, options, value, onChange }: SelectProps<Value>) => (
  <label class="gm-field">
    <span class="note">{label}</span>
    <select
      value={Math.max(
        0,
        options.findIndex(([option]) => option === value),
      )}
      onChange={({ currentTarget }) => {
        const chosen = options[currentTarget.selectedIndex];
        if (chosen) onChange(chosen[0]);
      }}
    >
      {options.map(([, name], index) => (
        <option key={index} value={index}>
          {name}
        </option>
      ))}
    </select>
  </label>
);

/** An `onChange` that sets a signal. */
export const into =
  <Value,>(target: Signal<Value>) =>
  (value: Value): void => {
    target.value = value;
  };

/** A pasted line may bring tabs and line ends with it. */
export const oneLine = (text: Signal<string>): string => text.value.replace(/\s+/g, " ").trim();
