import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { MemberView } from "../../../shared/model/hall.ts";
import { spectacles } from "../../store/happenings.ts";
import { HOTSEAT } from "../../text/hotseat.ts";
import { Notice } from "../notice.tsx";
import { Curtain } from "./curtain.tsx";
import "./hotseat.css";
import { localMembers, type Sight, stateOf, switchTo } from "./seats.ts";

/** How long a god may watch their own move in a joint conflict before the device passes to an ally. */
const LAST_LOOK_MS = 3000;

/** How things stood when the curtain was lifted. */
interface Lifting {
  turn: number;
  wasAwaited: boolean;
}

/** Whose curtain must fall now, if this god's time at the device is up. */
function nextAfter(sight: Sight, me: MemberView, { turn, wasAwaited }: Lifting): MemberView | undefined {
  const next = localMembers().find(({ isAwaited }) => isAwaited);
  if (sight.board.turn !== turn) return next ?? me;
  return wasAwaited && !me.isAwaited && spectacles.value.length === 0 ? next : undefined;
}

interface HotseatProps {
  sight: Sight;
  me: MemberView;
  children: ComponentChildren;
}

/** Shows its children only between the lifting of the curtain and the end of that god's turn. */
export function Hotseat({ sight, me, children }: HotseatProps) {
  const [lifting, setLifting] = useState<Lifting>();
  const next = lifting && nextAfter(sight, me, lifting);
  const isAsked = (member: MemberView) => stateOf(sight, member) === "asked";
  const ally = isAsked(me) ? undefined : localMembers().find(isAsked);
  const isPassing = next !== undefined || (ally !== undefined && !lifting);
  const heir = (ally ?? next)?.id;
  useEffect(() => {
    if (heir === undefined) return;
    const timer = setTimeout(() => switchTo(heir), isPassing ? 0 : LAST_LOOK_MS);
    return () => clearTimeout(timer);
  }, [heir, isPassing]);

  if (isPassing) return <Notice title={HOTSEAT.passing} />;
  if (!lifting) {
    const lift = () => setLifting({ turn: sight.board.turn, wasAwaited: me.isAwaited });
    return <Curtain sight={sight} me={me} onLift={lift} />;
  }
  const waiting = localMembers().find((other) => other !== me && other.isAwaited);
  return (
    <>
      {children}
      <button type="button" class="button pass-device" onClick={() => switchTo((waiting ?? me).id)}>
        {HOTSEAT.drop}
      </button>
    </>
  );
}
