import { useState } from "preact/hooks";
import { GM_LIMITS, type Plea } from "../../../shared/model/gm.ts";
import type { Joint } from "../../../shared/model/joint.ts";
import { fightersOf } from "../../../shared/resolvers/fabula/patrons.ts";
import { shortName } from "../../conflict/short-name.ts";
import { DecreeButton } from "../decree-button.tsx";
import { reasonAgainstGm } from "../screen.ts";
import { currentTable, decree } from "../store.ts";
import { godIn, pleasIn } from "./desk-state.ts";
import { PLEAS } from "./words.ts";

function OpenPlea({ joint, seat, plea }: { joint: Joint; seat: number; plea: Plea }) {
  const [text, setText] = useState("");
  const answer = (isGranted: boolean) => ({ type: "answerPlea", seat, id: plea.id, isGranted, text }) as const;
  const actors = plea.kind === "other" ? fightersOf(joint.conflict, seat).filter(({ out }) => out === null) : [];
  return (
    <div class="row run-stack">
      <p>
        <b class="gilt">{godIn(currentTable(), seat)}</b> {PLEAS.kinds[plea.kind]}: <q>{plea.text}</q>
      </p>
      <textarea
        aria-label={PLEAS.answer}
        placeholder={PLEAS.answer}
        rows={2}
        maxLength={GM_LIMITS.words}
        value={text}
        onInput={({ currentTarget }) => setText(currentTarget.value)}
      />
      {actors.map((actor) => {
        const turn = { type: "spendTurn", joint: joint.id, fighter: actor.id, text: "" } as const;
        return (
          <DecreeButton
            key={actor.id}
            look="gold"
            command={answer(true)}
            reason={reasonAgainstGm(turn)}
            after={() => decree(turn)}
          >
            {PLEAS.grantWith(shortName(actor))}
          </DecreeButton>
        );
      })}
      <div class="run-pair">
        <DecreeButton look={`wide ${actors.length > 0 ? "" : "gold"}`} command={answer(true)}>
          {PLEAS.grant}
        </DecreeButton>
        <DecreeButton look="wide" command={answer(false)} hint={PLEAS.refuseHint}>
          {PLEAS.refuse}
        </DecreeButton>
      </div>
    </div>
  );
}

export function PleaTool({ joint }: { joint: Joint }) {
  const pleas = pleasIn(currentTable(), joint);
  if (pleas.length === 0) return <p class="note">{PLEAS.none}</p>;
  return (
    <>
      {pleas.map(({ seat, plea }) => (
        <OpenPlea key={`${seat} ${plea.id}`} joint={joint} seat={seat} plea={plea} />
      ))}
    </>
  );
}
