import { viewFor } from "../../../shared/engine/view.ts";
import { conflictView } from "../../../shared/resolvers/fabula/view.ts";
import { Talk } from "../../company/talk.tsx";
import { ConflictScreen } from "../../conflict/conflict-screen.tsx";
import { Control } from "../../conflict/controls.tsx";
import { Muster } from "../../conflict/muster.tsx";
import { stageFor } from "../../dialogs/hero/stage.ts";
import { Verdict } from "../../dialogs/hero/verdict.tsx";
import { JOINT } from "../../text/joint.ts";
import { Button } from "../../widgets/button.tsx";
import { DecreeButton } from "../decree-button.tsx";
import { currentTable } from "../store.ts";
import { godIn, putAside } from "./desk-state.ts";
import { DESK } from "./words.ts";

/** A god's own conflict, which the GM watches until they step in. */
export function SoloDesk({ seat }: { seat: number }) {
  const table = currentTable();
  const { god, secrets } = table.sections[seat] ?? {};
  if (!god?.adventure || !secrets?.conflict) return null;
  const { site, bout, result } = god.adventure;
  const strip = (
    <Muster board={table.board} members={[{ seat, isAuto: false }]} awaited={result ? [] : [seat]}>
      <Talk />
      <DecreeButton look="gold" command={{ type: "stepIn", seat }} hint={DESK.stepInHint}>
        {DESK.take}
      </DecreeButton>
      <Control look="button aside" shortcut="Escape" onClick={putAside}>
        {JOINT.putAside}
      </Control>
    </Muster>
  );
  return (
    <ConflictScreen
      key={`${seat} ${site} ${bout}`}
      {...stageFor(viewFor(table, seat), god.adventure)}
      conflict={conflictView(secrets.conflict, "foes")}
      seed={site + bout}
      strip={strip}
      company={{ patrons: [], auto: null, waiting: DESK.watching(godIn(table, seat)), onAside: putAside }}
      onChoose={async () => false}
      onAuto={putAside}
      ending={
        result && (
          <Verdict result={result}>
            <div class="actions">
              <Button look="gold" isDefault onClick={putAside}>
                {DESK.back}
              </Button>
            </div>
          </Verdict>
        )
      }
    />
  );
}
