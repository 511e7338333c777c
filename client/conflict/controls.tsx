import type { ComponentChildren } from "preact";
import { hideTip, tip } from "../widgets/tooltip.tsx";

interface ControlProps {
  onClick: () => void;
  look: string;
  /** Why it cannot be pressed. It stays focusable, and says so on hover, focus or tap. */
  reason?: string | null | undefined;
  hint?: ComponentChildren;
  label?: string;
  pressed?: boolean;
  shortcut?: string | undefined;
  isDefault?: boolean;
  children?: ComponentChildren;
}

/** Like the game's Button, but it needs no game, and it can stay pressed. */
export function Control({ onClick, look, reason, hint, label, pressed, shortcut, isDefault, children }: ControlProps) {
  return (
    <button
      type="button"
      class={reason ? `${look} explains` : look}
      aria-label={label}
      aria-pressed={pressed}
      aria-disabled={Boolean(reason)}
      aria-description={reason ?? undefined}
      aria-keyshortcuts={shortcut}
      data-default={isDefault || undefined}
      {...tip(reason ? <span class="bad">{reason}</span> : hint)}
      onClick={() => {
        if (reason) return;
        if (!look.includes("explains")) hideTip();
        onClick();
      }}
    >
      {children}
    </button>
  );
}

interface PaneProps {
  look: string;
  title: string;
  /** For a screen reader, where the title alone would not tell two panels apart. */
  label?: string;
  aside?: ComponentChildren;
  children?: ComponentChildren;
}

/** One of the panels along the bottom. */
export const Pane = ({ look, title, label = title, aside, children }: PaneProps) => (
  <section class={`panel pane ${look}`} aria-label={label}>
    <header class="line">
      <h3>{title}</h3>
      <span class="note">{aside}</span>
    </header>
    <hr />
    {children}
  </section>
);
