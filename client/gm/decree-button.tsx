import type { GmCommand } from "../../shared/gm/commands.ts";
import { Button, type ButtonProps } from "../widgets/button.tsx";
import { reasonAgainstGm } from "./screen.ts";
import { decree, isGmBusy } from "./store.ts";

type Props = Omit<ButtonProps, "onClick"> & { command: GmCommand; after?: () => void };

/** A button for one of the GM's commands, which the rules enable or explain. A double click sends it once. */
export const DecreeButton = ({ command, after, reason, ...props }: Props) => (
  <Button
    {...props}
    reason={reason ?? reasonAgainstGm(command)}
    onClick={async () => !isGmBusy.peek() && (await decree(command)) && after?.()}
  />
);
