import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";

/** Its contents are not made until it is opened, as a difficulty is costly to work out. */
export function Unfold({ title, children }: { title: string; children: ComponentChildren }) {
  const [isOpen, setOpen] = useState(false);
  return (
    <details onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
      <summary>{title}</summary>
      {isOpen && children}
    </details>
  );
}
