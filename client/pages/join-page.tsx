import { useEffect, useRef, useState } from "preact/hooks";
import { RACES } from "../../shared/content/races.ts";
import type { Door } from "../../shared/model/hall.ts";
import { MAX_NAME_LENGTH } from "../../shared/rules/options.ts";
import { heraldryOf } from "../art/heraldry.ts";
import { claimSeat, joinGame, knock } from "../net/api.ts";
import { DOOR } from "../text/lobby.ts";
import { Medallion } from "../widgets/icon.tsx";
import { DeadEnd, Notice } from "./notice.tsx";
import { messageOf } from "./start-game.ts";

interface LinkProps {
  id: string;
  token: string;
}

/** Replacing the address takes the token out of the bar, and from under the back button. */
const enter = (id: string) => location.replace(`/game/${id}`);

export function SeatPage({ id, token }: LinkProps) {
  const [problem, setProblem] = useState("");
  useEffect(() => {
    claimSeat(id, token).then(
      () => enter(id),
      (error) => setProblem(messageOf(error)),
    );
  }, [id, token]);
  return problem ? <DeadEnd title={DOOR.cannotClaim} reason={problem} /> : <Notice title={DOOR.claiming} />;
}

export function JoinPage({ id, token }: LinkProps) {
  const [door, setDoor] = useState<Door>();
  const [problem, setProblem] = useState("");
  const [typed, setTyped] = useState<string>();
  const [picked, setPicked] = useState<number>();
  const isJoining = useRef(false);
  const complain = (error: unknown) => setProblem(messageOf(error));
  const look = () => knock(id, token).then((found) => (found.isMember ? enter(id) : setDoor(found)), complain);
  useEffect(() => void look(), [id, token]);

  if (!door) return problem ? <DeadEnd title={DOOR.cannotJoin} reason={problem} /> : <Notice title={DOOR.knocking} />;
  if (door.refusal) return <DeadEnd title={DOOR.cannotJoin} reason={door.refusal} />;
  const taken = door.seats.find(({ seat }) => seat === picked) ?? door.seats[0];
  const suggested = taken?.name ?? door.suggestedName;

  async function join(event: Event) {
    event.preventDefault();
    if (isJoining.current) return;
    isJoining.current = true;
    try {
      // With no name the server picks a free one, even if the suggested one has gone meanwhile.
      await joinGame(id, { token, name: typed?.trim() || undefined, seat: taken?.seat });
      enter(id);
    } catch (error) {
      complain(error);
      isJoining.current = false;
      await look();
    }
  }

  return (
    <Notice title={DOOR.invited(door.host)} arms={taken && heraldryOf(taken)}>
      <p class="tale">{door.hasStarted ? DOOR.lateLead : DOOR.lead}</p>
      <p class="muted">{DOOR.present(door.players)}</p>
      <hr />
      <form onSubmit={join}>
        {door.hasStarted && (
          <fieldset aria-label={DOOR.seat}>
            {door.seats.map((free) => (
              <button
                key={free.seat}
                type="button"
                class="chip line"
                aria-pressed={free === taken}
                onClick={() => setPicked(free.seat)}
              >
                <span class="row-actions">
                  <Medallion icon={heraldryOf(free).emblem} shades={heraldryOf(free).shades} /> {free.name}
                </span>
                <span class="muted">{DOOR.seatLine(RACES[free.race].name, free.xp)}</span>
              </button>
            ))}
          </fieldset>
        )}
        <label class="field">
          <h3>{DOOR.name}</h3>
          <input
            value={typed ?? suggested}
            placeholder={suggested}
            maxLength={MAX_NAME_LENGTH}
            onFocus={({ currentTarget }) => currentTarget.select()}
            onInput={({ currentTarget }) => setTyped(currentTarget.value)}
          />
        </label>
        <p class="bad" role="alert">
          {problem}
        </p>
        <button type="submit" class="button gold grand">
          {DOOR.join}
        </button>
      </form>
    </Notice>
  );
}
