import { useEffect, useState } from "preact/hooks";
import { MAX_NAME_LENGTH } from "../../shared/rules/options.ts";
import { CUSTOM } from "../text/pages.ts";

interface NameFieldProps {
  name: string;
  placeholder?: string;
  onChange: (name: string) => void;
}

/** Reports a name once it is finished, as half of one may be somebody else's. */
export function NameField({ name, placeholder, onChange }: NameFieldProps) {
  const [typed, setTyped] = useState(name);
  useEffect(() => setTyped(name), [name]);
  return (
    <label class="field">
      <h3>{CUSTOM.name}</h3>
      <input
        value={typed}
        maxLength={MAX_NAME_LENGTH}
        placeholder={placeholder}
        onInput={(event) => setTyped(event.currentTarget.value)}
        onChange={(event) => onChange(event.currentTarget.value.trim())}
      />
    </label>
  );
}
