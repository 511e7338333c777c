import { memberInSeat } from "../store/hall.ts";
import { hasCompany } from "./members.ts";
import { MessageButton, NudgeButton, Presence } from "./presence.tsx";

/** What a row of the standings shows of the person in a seat. */
export function SeatCompany({ seat }: { seat: number }) {
  const member = hasCompany() && memberInSeat(seat);
  if (!member) return null;
  return (
    <div class="seat-company">
      <Presence member={member} />
      <NudgeButton member={member} />
      <MessageButton member={member} />
    </div>
  );
}
