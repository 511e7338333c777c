import { useState } from "preact/hooks";
import type { MemberView } from "../../shared/model/hall.ts";
import { armsOf } from "../art/heraldry.ts";
import { ShareLink } from "../lobby/share-link.tsx";
import { amHost, currentHall, myself } from "../store/hall.ts";
import { tellHall } from "../store/tell-hall.ts";
import { COMPANY, PLAYERS } from "../text/company.ts";
import { Button } from "../widgets/button.tsx";
import { Row } from "../widgets/row.tsx";
import { AskFirst } from "./ask-first.tsx";
import { mayRunClock } from "./members.ts";
import { MessageButton, NudgeButton, Presence } from "./presence.tsx";
import { showCompany } from "./windows.ts";

export function PeoplePage() {
  const { members, spectators } = currentHall();
  const me = myself();
  return (
    <>
      {members.map((member) => (
        <Person key={member.id} member={member} />
      ))}
      {spectators > 0 && <p class="muted">{COMPANY.spectators(spectators)}</p>}
      {me?.role === "god" && (
        <div class="actions">
          <HoldMySeat after={() => showCompany(null)} />
        </div>
      )}
    </>
  );
}

export function HoldMySeat({ after }: { after: () => void }) {
  const me = myself();
  if (!me) return null;
  return (
    <Button
      hint={PLAYERS.holdMineTip}
      reason={me.isHeld ? PLAYERS.alreadyHeld : undefined}
      onClick={async () => (await tellHall({ type: "hold", member: me.id })) && after()}
    >
      {PLAYERS.holdMine}
    </Button>
  );
}

function Person({ member }: { member: MemberView }) {
  const [isManaging, setManaging] = useState(false);
  const { emblem, shades } = armsOf(member);
  const { name } = member.choices;
  const isMe = member.id === currentHall().me;
  const mayManage = !isMe && mayRunClock();
  return (
    <Row
      icon={emblem}
      shades={shades}
      lit={isMe}
      name={
        <>
          {name} {isMe && <span class="muted">({COMPANY.you})</span>}{" "}
          {member.role === "gm" && <span class="tag">{COMPANY.gm}</span>}
        </>
      }
      note={<Presence member={member} />}
      footer={mayManage && isManaging && <Powers member={member} />}
    >
      <NudgeButton member={member} />
      <MessageButton member={member} />
      {mayManage && (
        <Button label={PLAYERS.manageWhom(name)} onClick={() => setManaging(!isManaging)}>
          {PLAYERS.manage}
        </Button>
      )}
    </Row>
  );
}

/** What the host can do about somebody else. The GM can only hand a seat to the AI. */
function Powers({ member: { id, role, isHeld, choices } }: { member: MemberView }) {
  const [isReissued, setReissued] = useState(false);
  const { name } = choices;
  if (isReissued) {
    return (
      <>
        <ShareLink kind="seat" member={id} label={PLAYERS.reissued(name)} />
        <p class="note">{PLAYERS.reissuedNote}</p>
      </>
    );
  }
  return (
    <div class="options">
      {role === "god" && (
        <Button
          hint={PLAYERS.holdTip}
          reason={isHeld ? PLAYERS.alreadyHeld : undefined}
          onClick={() => tellHall({ type: "hold", member: id })}
        >
          {PLAYERS.hold}
        </Button>
      )}
      {amHost() && (
        <>
          {!currentHall().local.includes(id) && (
            <AskFirst
              name={PLAYERS.reissue}
              question={PLAYERS.reissueTitle(name)}
              warning={PLAYERS.reissueAsk(name)}
              onYes={() => setReissued(true)}
            />
          )}
          <AskFirst
            name={PLAYERS.handOver}
            question={PLAYERS.handOverTitle(name)}
            warning={PLAYERS.handOverAsk(name)}
            onYes={() => tellHall({ type: "handOver", member: id })}
          />
          <AskFirst
            name={PLAYERS.remove}
            question={PLAYERS.removeTitle(name)}
            warning={PLAYERS.removeAsk(name, role === "god")}
            onYes={() => tellHall({ type: "remove", member: id })}
          />
        </>
      )}
    </div>
  );
}
