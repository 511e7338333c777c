import { checkGm, type GmCommand } from "../../../shared/gm/commands.ts";
import { Button, type ButtonProps } from "../../widgets/button.tsx";
import { currentTable, decree } from "../store.ts";

export function reasonAgainstDecree(command: GmCommand): string | undefined {
  const verdict = checkGm(currentTable(), command);
  return verdict.ok ? undefined : verdict.message;
}

type DecreeButtonProps = Omit<ButtonProps, "onClick"> & { command: GmCommand; after?: () => void };

/** A button for one of the GM's commands, which the rules themselves enable or explain. */
export const DecreeButton = ({ command, after, reason, ...props }: DecreeButtonProps) => (
  <Button
    {...props}
    reason={reason ?? reasonAgainstDecree(command)}
    onClick={async () => (await decree(command)) && after?.()}
  />
);
