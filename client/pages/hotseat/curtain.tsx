import type { MemberView } from "../../../shared/model/hall.ts";
import { armsOf } from "../../art/heraldry.ts";
import { HOTSEAT } from "../../text/hotseat.ts";
import { LOBBY } from "../../text/lobby.ts";
import { Row } from "../../widgets/row.tsx";
import { Notice } from "../notice.tsx";
import { localMembers, type Sight, stateOf, switchTo } from "./seats.ts";

/** It shows only what every god knows. Its button takes no focus, so that a held Enter cannot lift it. */
export function Curtain({ sight, me, onLift }: { sight: Sight; me: MemberView; onLift: () => void }) {
  const { name } = me.choices;
  const state = stateOf(sight, me);
  return (
    <Notice title={HOTSEAT.passTo(name)} arms={armsOf(me)}>
      <p class="tale">
        {HOTSEAT.turn(sight.board.turn)} · {state === "toPlay" ? HOTSEAT.lookAway : HOTSEAT.states[state]}
      </p>
      <button type="button" class="button gold grand" onClick={onLift}>
        {HOTSEAT.lift(name)}
      </button>
      <hr />
      <fieldset aria-label={HOTSEAT.others}>
        {localMembers()
          .filter((other) => other !== me)
          .map((other) => (
            <Row
              key={other.id}
              icon={armsOf(other).emblem}
              shades={armsOf(other).shades}
              name={other.choices.name}
              note={HOTSEAT.states[stateOf(sight, other)]}
            >
              <button
                type="button"
                class="button"
                aria-label={HOTSEAT.switchTo(other.choices.name)}
                onClick={() => switchTo(other.id)}
              >
                {HOTSEAT.pass}
              </button>
            </Row>
          ))}
      </fieldset>
      <a class="button quiet" href="/">
        {LOBBY.home}
      </a>
    </Notice>
  );
}
