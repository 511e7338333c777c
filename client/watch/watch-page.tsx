import { useEffect, useMemo, useState } from "preact/hooks";
import { maySeeAll } from "../../shared/fable/unveiling.ts";
import { isOver, type PublicView } from "../../shared/model/game.ts";
import { TurnClock } from "../company/turn-clock.tsx";
import { Scroll } from "../fable/book.tsx";
import { FABLE } from "../fable/text.ts";
import { useTelling } from "../fable/use-telling.tsx";
import { Loading } from "../pages/loading.tsx";
import { DeadEnd, Notice } from "../pages/notice.tsx";
import { Toasts } from "../panels/toasts.tsx";
import { openConnection, status } from "../store/connection.ts";
import { currentHall, hasHall } from "../store/hall.ts";
import { godName } from "../text/events.ts";
import { FRAME } from "../text/frame.ts";
import { DOOR } from "../text/lobby.ts";
import { WATCH } from "../text/watch.ts";
import { lazy } from "../widgets/lazy.tsx";
import { Tooltip } from "../widgets/tooltip.tsx";
import { homeOf, publicPicture } from "./picture.ts";
import { Standings } from "./standings.tsx";
import "./watch.css";

const OVERVIEW_ZOOM = 0.7;

const OpenMap = lazy(async () => (await import("./open-map.tsx")).OpenMap);

function World({ view, focus }: { view: PublicView; focus: { seat: number } }) {
  const picture = useMemo(() => publicPicture(view), [view.atlas, view.board]);
  const home = useMemo(() => ({ hex: homeOf(view, focus.seat) ?? view.atlas.parties[0]?.hex }), [focus]);
  return (
    <div class="watch-map">
      <OpenMap picture={picture} focus={home} zoom={OVERVIEW_ZOOM} label={WATCH.map} />
    </div>
  );
}

function Chronicle({ view: { board }, id, token }: { view: PublicView; id: string; token: string }) {
  const { telling, pending } = useTelling(board, token);
  return (
    <div class="watch-chronicle">
      <h2>{FABLE.chronicle}</h2>
      {pending}
      {telling && <Scroll telling={telling} />}
      {isOver(board) && maySeeAll(currentHall()) && (
        <a class="button gold" href={`/replay/${id}#${token}`}>
          {FABLE.replay}
        </a>
      )}
    </div>
  );
}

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
        <a class="button" href="/">
          {WATCH.leave}
        </a>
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
      {openMap && <World view={view} focus={focus} />}
      <div class="panel watch">
        <Head view={view} />
        <div class="watch-columns">
          <Standings view={view} onLook={(seat) => setFocus({ seat })} />
          <Chronicle view={view} id={id} token={token} />
        </div>
        {!openMap && <p class="note">{WATCH.mapHidden}</p>}
      </div>
      <Toasts />
      <Tooltip />
    </main>
  );
}
