import { viewFor } from "../../../shared/engine/view.ts";
import type { Joint } from "../../../shared/model/joint.ts";
import { VERDICTS as VERDICT_IDS } from "../../../shared/resolvers/fabula/rulings.ts";
import type { Ending } from "../../../shared/resolvers/fabula/types.ts";
import { resultSentences, resultTitle } from "../../text/hero-events.ts";
import { Button } from "../../widgets/button.tsx";
import { DecreeButton } from "../decree-button.tsx";
import { currentTable } from "../store.ts";
import { godIn, putAside } from "./desk-state.ts";
import { UndoButton } from "./desk-strip.tsx";
import { DESK, VERDICTS } from "./words.ts";

export const EndTool = ({ joint, after }: { joint: Joint; after(): void }) => (
  <>
    {VERDICT_IDS.map((verdict) => (
      <div key={verdict} class="row run-stack">
        <p>{VERDICTS[verdict]}</p>
        <DecreeButton command={{ type: "endConflict", joint: joint.id, verdict }} after={after}>
          {VERDICTS.end(verdict)}
        </DecreeButton>
      </div>
    ))}
    <p class="note">{DESK.pays}</p>
  </>
);

/** What the close will bring each god. */
export function Outcome({ joint, ending: { winner, how } }: { joint: Joint; ending: Ending }) {
  const table = currentTable();
  return (
    <div class="panel result">
      <h2>{DESK.ended[how === "draw" ? how : winner]}</h2>
      <hr />
      {joint.members.map(({ seat }) => {
        const result = viewFor(table, seat).joint?.result;
        return (
          result && (
            <p key={seat}>
              <b class="gilt">{godIn(table, seat)}.</b> {resultSentences(result).join(" ") || `${resultTitle(result)}.`}
            </p>
          )
        );
      })}
      <p class="note">{DESK.pays}</p>
      <div class="actions">
        <Button look="gold" isDefault onClick={putAside}>
          {DESK.back}
        </Button>
        <UndoButton joint={joint} />
      </div>
    </div>
  );
}
