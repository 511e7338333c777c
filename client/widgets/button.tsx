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
  label?: string;
  /** For a screen reader, what the label leaves out of the button's face. */
  detail?: string;
  /** The key that presses it. */
  hotkey?: string | undefined;
  look?: string;
  isDefault?: boolean;
  children: ComponentChildren;
}

export const shortcut = (key: string | undefined) => ({ "aria-keyshortcuts": key, "data-key": key });

export function Button({ onClick, reason, hint, label, detail, hotkey, look = "", isDefault, children }: ButtonProps) {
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
      aria-description={[detail, reason].filter(Boolean).join(" ") || undefined}
      {...shortcut(hotkey)}
      data-default={isDefault || undefined}
      {...tip(explanation)}
      onClick={() => {
        hideTip();
        if (reason === undefined) onClick();
        else notify(reason, "bad");
      }}
    >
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
