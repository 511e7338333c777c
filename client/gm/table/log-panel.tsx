import { godsNamed } from "../../../shared/gm/record.ts";
import { showHex } from "../../store/screen.ts";
import { FRAME } from "../../text/frame.ts";
import { TABLE } from "../../text/gm-table.ts";
import { Button } from "../../widgets/button.tsx";
import { Icon } from "../../widgets/icon.tsx";
import { GM_ICONS } from "../icons.ts";
import { currentTable } from "../store.ts";

export function LogPanel() {
  const table = currentTable();
  if (table.gm.log.length === 0) return <p class="muted">{TABLE.emptyLog}</p>;
  return (
    <ol class="scroll">
      {table.gm.log.toReversed().map(({ id, turn, text, hex, seats }) => (
        <li key={id} class="row line">
          <span class="gm-prose">
            {text}
            <span class="note">
              {`${FRAME.turn(turn)} · ${seats.length > 0 ? TABLE.told(godsNamed(table, seats)) : TABLE.untold}`}
            </span>
          </span>
          {hex !== null && (
            <Button look="square" label={TABLE.showAct} hint={TABLE.showAct} onClick={() => showHex(hex)}>
              <Icon path={GM_ICONS.target} />
            </Button>
          )}
        </li>
      ))}
    </ol>
  );
}
