import type { ComponentChildren } from "preact";
import { type Command, check } from "../../shared/rules/commands.ts";
import { act, currentView } from "../store/session.ts";
import { notify } from "../store/toasts.ts";
import { hideTip, tip } from "./tooltip.tsx";

export interface ButtonProps {
  onClick: () => unknown;
  /** Why it cannot be pressed. It stays focusable, and says so when it is tried. */
  reason?: string | undefined;
  hint?: ComponentChildren;
  /** For a screen reader, in place of a face that is a symbol or a part of these words. */
  label?: string;
  /** For a screen reader, ahead of a face that is only a price or a figure. */
  purpose?: string;
  /** The key that presses it. */
  hotkey?: string | undefined;
  look?: string;
  isDefault?: boolean;
  children: ComponentChildren;
}

export const shortcut = (key: string | undefined) => ({ "aria-keyshortcuts": key, "data-key": key });

/** A part of a button's face that its name does without. */
export const Unsaid = ({ children }: { children: ComponentChildren }) => <span aria-hidden="true">{children}</span>;

export function Button({ onClick, reason, hint, label, purpose, hotkey, look = "", isDefault, children }: ButtonProps) {
  const explanation = (hint || reason) && (
    <>
      {hint}
      {reason && <p class="bad">{reason}</p>}
    </>
  );
  return (
    <button
      type="button"
      class={`button ${look}`}
      aria-label={label}
      aria-disabled={reason !== undefined}
      aria-description={reason}
      data-purpose={purpose}
      {...shortcut(hotkey)}
      data-default={isDefault || undefined}
      {...tip(explanation)}
      onClick={() => {
        hideTip();
        if (reason === undefined) onClick();
        else notify(reason, "bad");
      }}
    >
      {purpose && <span class="unseen">{purpose}: </span>}
      {children}
    </button>
  );
}

export function reasonAgainst(command: Command): string | undefined {
  const verdict = check(currentView(), command);
  return verdict.ok ? undefined : verdict.message;
}

type CommandButtonProps = Omit<ButtonProps, "onClick" | "reason"> & { command: Command; after?: () => void };

/** A button for one command, which the rules themselves enable or explain. */
export const CommandButton = ({ command, after, ...props }: CommandButtonProps) => (
  <Button {...props} reason={reasonAgainst(command)} onClick={async () => (await act(command)) && after?.()} />
);
