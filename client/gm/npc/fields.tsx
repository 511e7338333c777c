import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { NPC_LIMITS, type Npc, type Range } from "../../../shared/model/npc.ts";
import { Button } from "../../widgets/button.tsx";
import { DESIGNER } from "./words.ts";

/** A page of the designer, or the form for one entry of a list. */
export interface Editing<Thing = Npc> {
  value: Thing;
  change: (changes: Partial<Thing>) => void;
}

interface FieldProps<Value> {
  label: string;
  value: Value;
  onChange: (value: Value) => void;
}

interface TextProps extends FieldProps<string> {
  longest?: number;
  /** What is wrong with it, shown beneath it. */
  fault?: string | undefined;
}

const textControl = ({ label, value, onChange, fault }: TextProps) => ({
  value,
  "aria-label": label,
  "aria-invalid": fault !== undefined,
  onInput: ({ currentTarget }: { currentTarget: { value: string } }) =>
    onChange(currentTarget.value.replaceAll("\t", " ")),
});

const Fault = ({ fault }: TextProps) =>
  fault ? (
    <small class="npc-field-fault" role="alert">
      {fault}
    </small>
  ) : null;

export const NameField = (props: TextProps) => (
  <label class="npc-field npc-double">
    <span>{props.label}</span>
    <input {...textControl(props)} maxLength={props.longest ?? NPC_LIMITS.name} />
    <Fault {...props} />
  </label>
);

export const ProseField = (props: TextProps) => (
  <label class="npc-field npc-whole">
    <span>{props.label}</span>
    <textarea {...textControl(props)} maxLength={props.longest ?? NPC_LIMITS.text} />
    <Fault {...props} />
  </label>
);

/** What is being typed stays as it is until focus leaves, as "-" and "" are on the way to a number. */
export function NumberField({
  label,
  value,
  onChange,
  range: [least, most],
  step = 1,
  icon,
}: FieldProps<number> & { range: Range; step?: number; icon?: ComponentChildren }) {
  const [typed, setTyped] = useState<string | null>(null);
  return (
    <label class="npc-field">
      <span>
        {icon} {label}
      </span>
      <input
        type="number"
        class={value === 0 ? "none" : ""}
        min={least}
        max={most}
        step={step}
        value={typed ?? value}
        onFocus={({ currentTarget }) => currentTarget.select()}
        onBlur={() => setTyped(null)}
        onInput={({ currentTarget }) => {
          setTyped(currentTarget.value);
          const number = Math.round((currentTarget.valueAsNumber || 0) / step) * step;
          onChange(Math.max(least, Math.min(most, number)) || 0);
        }}
      />
    </label>
  );
}

interface SelectProps<Value> extends FieldProps<Value> {
  options: readonly Value[];
  nameOf: (option: Value) => string;
  icon?: ComponentChildren;
}

export const SelectField = <Value,>({ label, value, onChange, options, nameOf, icon }: SelectProps<Value>) => (
  <label class="npc-field">
    <span>
      {icon} {label}
    </span>
    <select
      aria-label={label}
      value={options.indexOf(value)}
      onChange={({ currentTarget }) => onChange(options[currentTarget.selectedIndex] as Value)}
    >
      {options.map((option, index) => (
        <option key={index} value={index}>
          {nameOf(option)}
        </option>
      ))}
    </select>
  </label>
);

interface PickerProps<Value> {
  label: string;
  options: readonly Value[];
  nameOf: (option: Value) => string;
  onPick: (option: Value) => void;
}

/** A searchable list that acts only on a press, so that the keyboard can pass through it without picking. */
export function Picker<Value>({ label, options, nameOf, onPick }: PickerProps<Value>) {
  const [search, setSearch] = useState("");
  const found = options.filter((option) => nameOf(option).toLowerCase().includes(search.trim().toLowerCase()));
  return (
    <details class="npc-picker">
      <summary class="button">{label}</summary>
      <input
        type="search"
        aria-label={DESIGNER.search}
        placeholder={DESIGNER.search}
        value={search}
        onInput={({ currentTarget }) => setSearch(currentTarget.value)}
      />
      <div>
        {found.map((option) => (
          <button
            key={nameOf(option)}
            type="button"
            class="chip"
            onClick={({ currentTarget }) => {
              const box = currentTarget.closest("details");
              box?.removeAttribute("open");
              box?.querySelector("summary")?.focus();
              setSearch("");
              onPick(option);
            }}
          >
            {nameOf(option)}
          </button>
        ))}
        {found.length === 0 && <p class="note">{DESIGNER.nothingFound}</p>}
      </div>
    </details>
  );
}

export const Group = ({ title, children }: { title: string; children: ComponentChildren }) => (
  <section class="npc-group" aria-label={title}>
    <h3>{title}</h3>
    <div class="npc-fields">{children}</div>
  </section>
);

export const RemoveButton = ({ name, onClick }: { name: string; onClick: () => void }) => (
  <Button look="square quiet npc-remove" label={DESIGNER.remove(name)} onClick={onClick}>
    ×
  </Button>
);

interface EntriesProps<Entry> {
  entries: Entry[];
  onChange: (entries: Entry[]) => void;
  Form: (props: Editing<Entry>) => ComponentChildren;
}

export const Entries = <Entry extends { name: string }>({ entries, onChange, Form }: EntriesProps<Entry>) => (
  <>
    {entries.map((entry, index) => (
      <fieldset key={index} class="row npc-entry npc-fields" aria-label={entry.name}>
        <Form value={entry} change={(changes) => onChange(entries.with(index, { ...entry, ...changes }))} />
        <RemoveButton name={entry.name} onClick={() => onChange(entries.toSpliced(index, 1))} />
      </fieldset>
    ))}
  </>
);

export const reasonIfFull = (entries: unknown[], most: number): string | undefined =>
  entries.length >= most ? DESIGNER.full(most) : undefined;
