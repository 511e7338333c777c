import { batch, signal } from "@preact/signals";
import { useEffect, useState } from "preact/hooks";
import { LobbyPage } from "../lobby/lobby-page.tsx";
import { openConnection, status } from "../store/connection.ts";
import { currentHall, hasHall, myself } from "../store/hall.ts";
import { followGame } from "../store/happenings.ts";
import { receiveView } from "../store/session.ts";
import { FRAME } from "../text/frame.ts";
import { DOOR } from "../text/lobby.ts";
import { Hotseat } from "./hotseat/hotseat.tsx";
import { requestedMember, type Sight, switchTo } from "./hotseat/seats.ts";
import { Loading } from "./loading.tsx";
import { DeadEnd } from "./notice.tsx";
import { PlayTable } from "./play-table.tsx";
import { messageOf } from "./start-game.ts";

const latest = signal<Sight | null>(null);

/** Only a GM downloads the GM's table. */
const gmCode = signal<typeof import("../gm/gm-page.tsx") | null>(null);

async function fetchGmCode(): Promise<void> {
  const code = await import("../gm/gm-page.tsx");
  batch(() => {
    gmCode.value = code;
    if (latest.value && !("me" in latest.value)) code.receiveTable(latest.value);
  });
}

/** The server sends a god their view, and the GM the whole table. */
function receive(sight: Sight): void {
  batch(() => {
    latest.value = sight;
    if ("me" in sight) receiveView(sight, followGame);
    else gmCode.peek()?.receiveTable(sight);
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
  const me = hasHall.value && myself();
  const isGm = me && me.role === "gm";
  const [problem, setProblem] = useState("");
  useEffect(() => void (isGm && fetchGmCode().catch((error) => setProblem(messageOf(error)))), [isGm]);
  const now = status.value;
  if (now.kind === "failed") return <Failure message={now.message} />;
  if (problem) return <DeadEnd title={FRAME.cannotOpen} reason={problem} />;
  if (me && !currentHall().hasStarted) return <LobbyPage />;
  if (!me || !latest.value) return <Loading />;
  const GmPage = gmCode.value?.GmPage ?? Loading;
  const table = isGm ? <GmPage /> : <PlayTable />;
  return currentHall().local.length > 1 ? (
    <Hotseat sight={latest.value} me={me}>
      {table}
    </Hotseat>
  ) : (
    table
  );
}
