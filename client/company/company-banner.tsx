import type { PublicView } from "../../shared/model/game.ts";
import type { MemberView } from "../../shared/model/hall.ts";
import { COMPANY_ICONS } from "../art/company-icons.ts";
import { armsOf } from "../art/heraldry.ts";
import { currentHall, myself } from "../store/hall.ts";
import { notificationsOn, pushOn } from "../store/settings.ts";
import { tellHall } from "../store/tell-hall.ts";
import { COMPANY, FAREWELL, TIMER } from "../text/company.ts";
import { ACTIVITIES } from "../text/diplomacy.ts";
import { Button } from "../widgets/button.tsx";
import { Icon, Medallion } from "../widgets/icon.tsx";
import { hasCompany } from "./members.ts";
import { NudgeButton } from "./presence.tsx";
import { RematchButton } from "./rematch.tsx";
import { showCompany } from "./windows.ts";

type Doing = PublicView["doing"];

/** Says why the game is not moving: the AI has my seat, the timer is paused, others have yet to end, or all have moved on. */
export function CompanyBanner({ doing }: { doing: Doing }) {
  if (!hasCompany()) return null;
  const { members, clock, rematch } = currentHall();
  const me = myself();
  const awaited = me?.isAwaited || me?.isHeld ? [] : members.filter(({ isAwaited }) => isAwaited);
  if (!me?.isHeld && !clock.pause && !rematch && awaited.length === 0) return null;
  return (
    <section class={`panel company-banner ${me?.isHeld ? "held" : ""}`} aria-live="polite">
      {me?.isHeld && (
        <div class="line">
          <Icon path={COMPANY_ICONS.held} tint="gold" />
          <p>{COMPANY.yourSeatHeld}</p>
          <Button look="gold" onClick={() => tellHall({ type: "return" })}>
            {COMPANY.back}
          </Button>
        </div>
      )}
      {clock.pause && (
        <div class="line">
          <Icon path={COMPANY_ICONS.pause} tint="gold" />
          <p>{COMPANY.pausedBy(clock.pause.by)}</p>
          {me && <Button onClick={() => tellHall({ type: "resume" })}>{TIMER.resume}</Button>}
        </div>
      )}
      {rematch && (
        <div class="line">
          <p>{FAREWELL.rematchOpen}</p>
          <RematchButton />
        </div>
      )}
      {awaited.length > 0 && (
        <div class="awaited-list">
          <h3>{COMPANY.waitingFor}</h3>
          <ul aria-label={COMPANY.waitingFor}>
            {awaited.map((member) => (
              <Awaited key={member.id} member={member} doing={doing} isAlone={awaited.length === 1} />
            ))}
          </ul>
          {me && !notificationsOn.value && !pushOn.value && (
            <Button look="quiet" onClick={() => showCompany("alerts")}>
              {COMPANY.notifyMe}
            </Button>
          )}
        </div>
      )}
    </section>
  );
}

function Awaited({ member, doing, isAlone }: { member: MemberView; doing: Doing; isAlone: boolean }) {
  const { emblem, shades } = armsOf(member);
  const activity = member.seat === null ? undefined : doing[member.seat];
  const busy = activity ? ACTIVITIES[activity] : COMPANY.gmBusy;
  return (
    <li>
      <Medallion icon={emblem} shades={shades} size="small" />
      <span>
        <b>{member.choices.name}</b> {member.role === "gm" && <span class="tag">{COMPANY.gm}</span>}
        <span class="note">{member.isOnline ? busy : COMPANY.away}</span>
      </span>
      <NudgeButton member={member} isWorded={isAlone} />
    </li>
  );
}
