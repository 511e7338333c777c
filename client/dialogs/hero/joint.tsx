import type { AdventureResult } from "../../../shared/model/hero.ts";
import type { JointView } from "../../../shared/model/joint.ts";
import { heraldryOf } from "../../art/heraldry.ts";
import { JointClock } from "../../company/joint-clock.tsx";
import { ConflictScreen } from "../../conflict/conflict-screen.tsx";
import { Control } from "../../conflict/controls.tsx";
import type { Patron } from "../../conflict/patrons.ts";
import { SYMBOLS } from "../../conflict/symbols.ts";
import { awaitedText, jointAside } from "../../store/joint.ts";
import { act, currentView } from "../../store/session.ts";
import { JOINT, RALLY } from "../../text/joint.ts";
import { Button, CommandButton } from "../../widgets/button.tsx";
import { Icon, Medallion } from "../../widgets/icon.tsx";
import { stageFor } from "./stage.ts";
import { Verdict } from "./verdict.tsx";

const putAside = ({ id }: JointView) => {
  jointAside.value = id;
};

/** Joins the conflict screen to a conflict of several gods. */
export function JointScreen({ joint }: { joint: JointView }) {
  const view = currentView();
  const { id, conflict, members, result } = joint;
  const patrons = view.board.standings.map((standing) => ({ ...heraldryOf(standing), name: standing.name }));
  const isAuto = members.some((member) => member.seat === view.seat && member.isAuto);
  const strip = <Muster joint={joint} patrons={patrons} />;
  return (
    <ConflictScreen
      key={id}
      {...stageFor(view, joint)}
      conflict={conflict}
      seed={joint.site}
      company={{ patrons, strip, isAuto, waiting: awaitedText(view, joint), onAside: () => putAside(joint) }}
      onChoose={(choice) => act({ type: "joint", id, choice })}
      onAuto={() => act({ type: "joint", id, choice: isAuto ? "manual" : "auto" })}
      ending={result && <Result joint={joint} result={result} />}
    />
  );
}

/** The allied gods, and whose choice is awaited. */
function Muster({ joint, patrons }: { joint: JointView; patrons: readonly Patron[] }) {
  const { seat: own, board } = currentView();
  return (
    <div class="muster">
      <ul aria-label={JOINT.allies}>
        {joint.members.map(({ seat, isAuto }) => {
          const patron = patrons[seat];
          const isAwaited = joint.awaited.includes(seat);
          return (
            patron && (
              <li key={seat} class={isAwaited ? "awaited" : ""}>
                <Medallion icon={patron.emblem} shades={patron.shades} />
                <b>{seat === own ? JOINT.you : patron.name}</b>
                {isAwaited && (
                  <span>
                    <Icon path={SYMBOLS.waiting} /> {JOINT.choosing}
                  </span>
                )}
                {(isAuto || board.standings[seat]?.ai) && <span class="note">{JOINT.automatic}</span>}
              </li>
            )
          );
        })}
      </ul>
      <JointClock id={joint.id} />
      <Control look="button aside" hint={JOINT.putAsideHint} shortcut="Escape" onClick={() => putAside(joint)}>
        {JOINT.putAside}
      </Control>
    </div>
  );
}

function Result({ joint, result }: { joint: JointView; result: AdventureResult }) {
  const { held, thisTurn } = currentView().me;
  const goesDeeper = result.winner === "heroes" && !result.isCleared && !thisTurn.rally;
  return (
    <Verdict result={result}>
      <p class="note">{JOINT.atTheClose}</p>
      <div class="actions">
        <Button look="gold" isDefault onClick={() => putAside(joint)}>
          {JOINT.back}
        </Button>
        {goesDeeper && held && (
          <CommandButton
            command={{ type: "rally", party: held.party, site: joint.site }}
            hint={RALLY.hint}
            after={() => putAside(joint)}
          >
            {JOINT.nextRoom}
          </CommandButton>
        )}
      </div>
    </Verdict>
  );
}
