import { GOD_COUNT } from "../../shared/content/basics.ts";
import type { Plan } from "../../shared/model/hall.ts";
import { RivalSeats, USUAL_RIVAL } from "../pages/rival-seats.tsx";
import { amHost, currentHall } from "../store/hall.ts";
import { tellHall } from "../store/tell-hall.ts";
import { LOBBY } from "../text/lobby.ts";
import { Button } from "../widgets/button.tsx";
import { Heading } from "../widgets/row.tsx";
import { MemberRow } from "./member-row.tsx";

export interface PlanProps {
  plan: Plan;
  onChange: (changes: Partial<Plan>) => void;
}

export const playerCount = (): number => currentHall().members.filter(({ role }) => role === "god").length;

export function Seats({ plan: { rivals }, onChange }: PlanProps) {
  const players = playerCount();
  const ifFull = (gods: number) => (gods >= GOD_COUNT.max ? LOBBY.full(GOD_COUNT.max) : undefined);
  return (
    <section class="seats">
      <Heading aside={rivals.length > 0 && LOBBY.seatsHint}>{LOBBY.seats(players + rivals.length)}</Heading>
      {currentHall().members.map((member) => (
        <MemberRow key={member.id} member={member} />
      ))}
      <RivalSeats
        rivals={rivals}
        fewest={Math.max(0, GOD_COUNT.min - players)}
        onChange={amHost() ? (next) => onChange({ rivals: next }) : undefined}
      />
      <div class="options">
        {amHost() && (
          <Button
            reason={ifFull(players + rivals.length)}
            onClick={() => onChange({ rivals: [...rivals, USUAL_RIVAL] })}
          >
            {LOBBY.addRival}
          </Button>
        )}
        <Button reason={ifFull(players)} hint={LOBBY.addLocalHint} onClick={() => tellHall({ type: "addLocal" })}>
          {LOBBY.addLocal}
        </Button>
      </div>
    </section>
  );
}
