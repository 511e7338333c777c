import type { MemberView } from "../../shared/model/hall.ts";
import { canBeNudged, NUDGE_EVERY_MS } from "../../shared/rules/hall-commands.ts";
import { COMPANY_ICONS } from "../art/company-icons.ts";
import { currentHall, serverNow } from "../store/hall.ts";
import { tellHall } from "../store/tell-hall.ts";
import { notify } from "../store/toasts.ts";
import { countdownText } from "../text/clock.ts";
import { COMPANY } from "../text/company.ts";
import { Button } from "../widgets/button.tsx";
import { Icon } from "../widgets/icon.tsx";
import { tip } from "../widgets/tooltip.tsx";
import { threadWith, Unread } from "./chat.tsx";
import { bankLeft } from "./reading.ts";
import { unreadIn } from "./unread.ts";
import { useNow } from "./use-now.ts";
import { openChat } from "./windows.ts";
import "./styles/company.css";

interface Props {
  member: MemberView;
}

/** Whether a person is here, whether they host, and what is left in their bank. */
export function Presence({ member }: Props) {
  const hall = currentHall();
  const { isOnline, isHeld, isAwaited, role, id } = member;
  const hasBank = role === "god" && hall.pace.turnSeconds !== null && hall.pace.bankSeconds > 0 && !isHeld;
  const bank = countdownText(bankLeft(hall, member, useNow(hasBank && isAwaited)));
  return (
    <span class="presence">
      {isHeld ? (
        <span class="gilt">
          <Icon path={COMPANY_ICONS.held} /> {COMPANY.held}
        </span>
      ) : (
        <span class={isOnline ? "online" : "away"}>{isOnline ? COMPANY.online : COMPANY.away}</span>
      )}
      {id === hall.host && (
        <span class="gilt" role="img" aria-label={COMPANY.host} {...tip(COMPANY.host)}>
          <Icon path={COMPANY_ICONS.host} />
        </span>
      )}
      {hasBank && (
        <span role="img" aria-label={COMPANY.bank(bank)} {...tip(COMPANY.bank(bank))}>
          <Icon path={COMPANY_ICONS.bank} />
          {bank}
        </span>
      )}
    </span>
  );
}

/** Spectators have no voice, and those who share this screen need no message. */
const isReachable = ({ id }: MemberView): boolean => currentHall().me !== null && !currentHall().local.includes(id);

export function NudgeButton({ member, isWorded }: Props & { isWorded?: boolean }) {
  const { name } = member.choices;
  const freeAt = member.nudgedAt + NUDGE_EVERY_MS;
  const wait = freeAt - useNow(serverNow() < freeAt);
  if (!isReachable(member) || !canBeNudged(member)) return null;
  return (
    <Button
      look={isWorded ? "" : "square"}
      label={COMPANY.nudgeWhom(name)}
      hint={
        <>
          <b>{COMPANY.nudgeWhom(name)}</b>
          <p>{COMPANY.nudgeTip}</p>
        </>
      }
      reason={wait > 0 ? COMPANY.nudgedLately(name, countdownText(wait)) : undefined}
      onClick={async () =>
        (await tellHall({ type: "nudge", member: member.id })) && notify(COMPANY.nudged(name), "plain")
      }
    >
      <Icon path={COMPANY_ICONS.nudge} />
      {isWorded && COMPANY.nudge}
    </Button>
  );
}

export function MessageButton({ member }: Props) {
  if (!isReachable(member)) return null;
  const label = COMPANY.message(member.choices.name);
  return (
    <Button look="square badged" purpose={label} hint={label} onClick={() => openChat(member.id)}>
      <Icon path={COMPANY_ICONS.chat} />
      <Unread count={unreadIn(threadWith(member.id))} />
    </Button>
  );
}
