import { useState } from "preact/hooks";
import { GOD_COUNT } from "../../shared/content/basics.ts";
import { Chat } from "../company/chat.tsx";
import { memberWithId } from "../company/members.ts";
import { deleteGame } from "../net/api.ts";
import { Confirm } from "../pages/confirm.tsx";
import { messageOf } from "../pages/start-game.ts";
import { Toasts } from "../panels/toasts.tsx";
import { currentGameId } from "../store/connection.ts";
import { amHost, currentHall, myself } from "../store/hall.ts";
import { tellHall } from "../store/tell-hall.ts";
import { notify } from "../store/toasts.ts";
import { LOBBY } from "../text/lobby.ts";
import { Tooltip } from "../widgets/tooltip.tsx";
import "./lobby.css";
import { playerCount, Seats } from "./seats.tsx";
import { Settings } from "./settings.tsx";
import { ShareLink } from "./share-link.tsx";
import { useHopeful } from "./use-hopeful.ts";

function Leave() {
  const [isAsking, setAsking] = useState(false);
  const { members, local } = currentHall();
  const leave = () =>
    deleteGame(currentGameId()).then(
      () => location.replace("/"),
      (error) => notify(messageOf(error), "bad"),
    );
  return (
    <>
      <button type="button" class="button quiet" onClick={() => setAsking(true)}>
        {LOBBY.leave}
      </button>
      {isAsking && (
        <Confirm
          title={LOBBY.leaveTitle}
          yes={LOBBY.leave}
          no={LOBBY.stay}
          onYes={leave}
          onClose={() => setAsking(false)}
        >
          {members.length === local.length ? LOBBY.leaveLast : amHost() ? LOBBY.leaveAsHost : LOBBY.leaveText}
        </Confirm>
      )}
    </>
  );
}

function Start() {
  const [isStarting, setStarting] = useState(false);
  const { plan, host } = currentHall();
  if (!amHost()) {
    return (
      <p class="tale" role="status">
        {LOBBY.waitingFor(memberWithId(host)?.choices.name ?? "")}
      </p>
    );
  }
  async function start() {
    if (isStarting) return;
    setStarting(true);
    setStarting(await tellHall({ type: "start" }));
  }
  return (
    <>
      <p class="muted" role="status">
        {isStarting
          ? LOBBY.starting
          : LOBBY.lineUp(playerCount(), Math.max(plan.rivals.length, GOD_COUNT.min - playerCount()))}
      </p>
      <button type="button" class="button gold grand" aria-disabled={isStarting} onClick={start}>
        {LOBBY.start}
      </button>
    </>
  );
}

export function LobbyPage() {
  const [plan, replan] = useHopeful(currentHall().plan, (changes) => tellHall({ type: "plan", changes }));
  const leads = amHost() ? { god: LOBBY.hostLead, gm: LOBBY.gmLead } : { god: LOBBY.guestLead, gm: LOBBY.guestGmLead };
  return (
    <main class="front">
      <div class="panel lobby">
        <header>
          <a class="button quiet" href="/">
            ‹ {LOBBY.home}
          </a>
          <h1>{LOBBY.title}</h1>
          <Leave />
          <p class="tale">{leads[myself()?.role ?? "god"]}</p>
        </header>
        <hr />
        <div class="lobby-columns">
          <div>
            {amHost() && <ShareLink kind="join" label={LOBBY.invite} />}
            <Seats plan={plan} onChange={replan} />
          </div>
          <div>
            <Settings plan={plan} onChange={replan} />
            <Chat />
          </div>
        </div>
        <div class="start-bar">
          <Start />
        </div>
      </div>
      <Toasts />
      <Tooltip />
    </main>
  );
}
