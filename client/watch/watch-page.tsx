import { useEffect, useState } from "preact/hooks";
import { isOver, type PublicView } from "../../shared/model/game.ts";
import { TurnClock } from "../company/turn-clock.tsx";
import { Loading } from "../pages/loading.tsx";
import { DeadEnd, Notice } from "../pages/notice.tsx";
import { Toasts } from "../panels/toasts.tsx";
import { openConnection, status } from "../store/connection.ts";
import { currentHall, hasHall } from "../store/hall.ts";
import { godName } from "../text/events.ts";
import { FRAME } from "../text/frame.ts";
import { DOOR } from "../text/lobby.ts";
import { WATCH } from "../text/watch.ts";
import { Tooltip } from "../widgets/tooltip.tsx";
import { Chronicle } from "./chronicle.tsx";
import { OpenMap } from "./open-map.tsx";
import { Standings } from "./standings.tsx";
import "./watch.css";

function Head({ view }: { view: PublicView }) {
  const { members, spectators } = currentHall();
  const { turn, outcome } = view.board;
  const awaited = members.filter(({ isAwaited }) => isAwaited).map(({ choices }) => choices.name);
  return (
    <header>
      <div class="line">
        <h1>{FRAME.turn(outcome && isOver(view.board) ? outcome.turn : turn)}</h1>
        <TurnClock />
        <span class="muted">{WATCH.watching(spectators)}</span>
      </div>
      <div role="status">
        {outcome && <p class="tale gilt">{WATCH.verdict(outcome, godName(view, outcome.winner))}</p>}
        {awaited.length > 0 && <p>{WATCH.waitingFor(awaited)}</p>}
      </div>
      <hr />
    </header>
  );
}

/** The token stays in the address, as a spectator has no seat to be remembered by. */
export function WatchPage({ id, token }: { id: string; token: string }) {
  const [view, setView] = useState<PublicView>();
  const [focus, setFocus] = useState({ seat: 0 });
  useEffect(() => openConnection<PublicView>(id, { watch: token }, setView), [id, token]);
  const now = status.value;
  if (now.kind === "failed") return <DeadEnd title={WATCH.cannotWatch} reason={now.message} />;
  if (hasHall.value && !currentHall().hasStarted) {
    return (
      <Notice title={WATCH.notStarted}>
        <p class="tale">{WATCH.willStart}</p>
        <p class="muted">{DOOR.present(currentHall().members.map(({ choices }) => choices.name))}</p>
        <Toasts />
      </Notice>
    );
  }
  if (!view) return <Loading />;
  const { openMap } = view.setup;
  return (
    <main class={openMap ? "watch-open" : "front"}>
      {openMap && <OpenMap view={view} focus={focus} />}
      <div class="panel watch">
        <Head view={view} />
        <div class="watch-columns">
          <Standings view={view} onLook={(seat) => setFocus({ seat })} />
          <Chronicle view={view} />
        </div>
        {!openMap && <p class="note">{WATCH.mapHidden}</p>}
      </div>
      <Toasts />
      <Tooltip />
    </main>
  );
}
