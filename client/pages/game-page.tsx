import { useEffect } from "preact/hooks";
import type { View } from "../../shared/model/game.ts";
import { GmPage, receiveTable } from "../gm/gm-page.tsx";
import { LobbyPage } from "../lobby/lobby-page.tsx";
import { openConnection, status } from "../store/connection.ts";
import { currentHall, hasHall, myself } from "../store/hall.ts";
import { followGame } from "../store/happenings.ts";
import { hasView, receiveView } from "../store/session.ts";
import { FRAME } from "../text/frame.ts";
import { DOOR } from "../text/lobby.ts";
import { DeadEnd, Notice } from "./notice.tsx";
import { PlayTable } from "./play-table.tsx";

const isGm = (): boolean => hasHall.value && myself()?.role === "gm";

/** The server sends a god their view, and the GM the whole table. */
function receive(sight: View | Parameters<typeof receiveTable>[0]): void {
  if ("me" in sight) receiveView(sight, followGame);
  else receiveTable(sight);
}

export function GamePage({ id }: { id: string }) {
  useEffect(() => openConnection(id, {}, receive), [id]);
  const now = status.value;
  if (now.kind === "failed") {
    if (hasHall.value) return <DeadEnd title={DOOR.seatLost} reason={DOOR.seatLostText} />;
    return <DeadEnd title={FRAME.cannotOpen} reason={now.message} />;
  }
  if (hasHall.value && !currentHall().hasStarted) return <LobbyPage />;
  if (isGm()) return <GmPage />;
  if (hasView.value) return <PlayTable />;
  return <Notice title={FRAME.loading}>{now.kind === "offline" && <p>{FRAME.offline}</p>}</Notice>;
}
