import { batch, signal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { rulesInPlay } from "../codex/reading.ts";
import { receiveTable } from "../gm/store.ts";
import { openConnection, status } from "../store/connection.ts";
import { currentHall, hasHall, myself } from "../store/hall.ts";
import { followGame } from "../store/happenings.ts";
import { receiveView } from "../store/session.ts";
import { FRAME } from "../text/frame.ts";
import { DOOR } from "../text/lobby.ts";
import { lazy } from "../widgets/lazy.tsx";
import { Hotseat } from "./hotseat/hotseat.tsx";
import { requestedMember, type Sight, switchTo } from "./hotseat/seats.ts";
import { Loading } from "./loading.tsx";
import { DeadEnd } from "./notice.tsx";
import { PlayTable } from "./play-table.tsx";

const GmPage = lazy(async () => (await import("../gm/gm-page.tsx")).GmPage);
const LobbyPage = lazy(async () => (await import("../lobby/lobby-page.tsx")).LobbyPage);

const latest = signal<Sight | null>(null);

/** The server sends a god their view, and the GM the whole table. */
function receive(sight: Sight): void {
  batch(() => {
    latest.value = sight;
    rulesInPlay.value = ("me" in sight ? sight : sight.world).setup.rules;
    if ("me" in sight) receiveView(sight, followGame);
    else receiveTable(sight);
  });
}

function Failure({ message }: { message: string }) {
  // One hotseat god may be gone while the others play on.
  const mayHaveOthers = requestedMember() !== undefined || (hasHall.value && currentHall().local.length > 1);
  useEffect(() => void (mayHaveOthers && switchTo()), [mayHaveOthers]);
  if (mayHaveOthers) return <Loading />;
  if (hasHall.value) return <DeadEnd title={DOOR.seatLost} reason={DOOR.seatLostText} />;
  return <DeadEnd title={FRAME.cannotOpen} reason={message} />;
}

export function GamePage({ id }: { id: string }) {
  useEffect(() => openConnection(id, { as: requestedMember() }, receive), [id]);
  const now = status.value;
  if (now.kind === "failed") return <Failure message={now.message} />;
  const me = hasHall.value && myself();
  if (me && !currentHall().hasStarted) return <LobbyPage />;
  if (!me || !latest.value) return <Loading />;
  const table = me.role === "gm" ? <GmPage /> : <PlayTable />;
  return currentHall().local.length > 1 ? (
    <Hotseat sight={latest.value} me={me}>
      {table}
    </Hotseat>
  ) : (
    table
  );
}
