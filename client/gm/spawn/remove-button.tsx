import { useState } from "preact/hooks";
import type { GmCommand } from "../../../shared/gm/commands.ts";
import { Confirm } from "../../pages/confirm.tsx";
import { FRAME } from "../../text/frame.ts";
import { PLACED } from "../../text/gm-spawn.ts";
import { Button } from "../../widgets/button.tsx";
import { Icon } from "../../widgets/icon.tsx";
import { GM_ICONS } from "../icons.ts";
import { reasonAgainstGm } from "../screen.ts";
import { decree } from "../store.ts";

export function RemoveButton({ name, command }: { name: string; command: GmCommand }) {
  const [isAsking, setAsking] = useState(false);
  const label = PLACED.named(PLACED.remove, name);
  return (
    <>
      <Button
        look="square"
        label={label}
        hint={label}
        reason={reasonAgainstGm(command)}
        onClick={() => setAsking(true)}
      >
        <Icon path={GM_ICONS.remove} />
      </Button>
      {isAsking && (
        <Confirm
          title={`${label}?`}
          yes={PLACED.remove}
          no={FRAME.cancel}
          onYes={() => decree(command)}
          onClose={() => setAsking(false)}
        >
          {PLACED.removeWarning}
        </Confirm>
      )}
    </>
  );
}
