import { useEffect } from "preact/hooks";
import type { View } from "../../shared/model/game.ts";
import { GmPage, receiveTable } from "../gm/gm-page.tsx";
import { openConnection, status } from "../store/connection.ts";
import { hasHall, myself } from "../store/hall.ts";
import { followGame } from "../store/happenings.ts";
import { hasView, receiveView } from "../store/session.ts";
import { FRAME } from "../text/frame.ts";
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
  if (now.kind !== "failed" && isGm()) return <GmPage />;
  if (now.kind !== "failed" && hasView.value) return <PlayTable />;
  return (
    <main class="front">
      <section class="panel title" role="status">
        <h2>{now.kind === "failed" ? FRAME.cannotOpen : FRAME.loading}</h2>
        {now.kind === "offline" && <p>{FRAME.offline}</p>}
        {now.kind === "failed" && (
          <>
            <p>{now.message}</p>
            <a class="button gold" href="/">
              {FRAME.toTitle}
            </a>
          </>
        )}
      </section>
    </main>
  );
}
