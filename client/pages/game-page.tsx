import { useEffect } from "preact/hooks";
import type { View } from "../../shared/model/game.ts";
import { Dialogs } from "../dialogs/dialogs.tsx";
import { CentreStack } from "../panels/centre-stack.tsx";
import { EndTurn } from "../panels/end-turn.tsx";
import { Goals } from "../panels/goals.tsx";
import { MapView, Minimap } from "../panels/map-view.tsx";
import { PhasePanel, PhaseRibbon } from "../panels/phase-panel.tsx";
import { Rivals } from "../panels/rivals.tsx";
import { Toasts } from "../panels/toasts.tsx";
import { TopBar } from "../panels/top-bar.tsx";
import { openConnection } from "../store/connection.ts";
import { followGame } from "../store/happenings.ts";
import { listenForKeys } from "../store/keys.ts";
import { hasView, isBusy, receiveView, status } from "../store/session.ts";
import { isPhone } from "../store/settings.ts";
import { FRAME } from "../text/frame.ts";
import { Tooltip } from "../widgets/tooltip.tsx";

export function GamePage({ id }: { id: string }) {
  useEffect(() => openConnection<View>(id, {}, (view) => receiveView(view, followGame)), [id]);
  const now = status.value;
  if (now.kind !== "failed" && hasView.value) return <Table />;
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

function Table() {
  useEffect(listenForKeys, []);
  return (
    <main class="table" aria-busy={isBusy}>
      <MapView />
      <TopBar />
      <PhaseRibbon />
      {!isPhone.value && (
        <aside class="left">
          <div class="panel beside goals-panel">
            <Goals />
          </div>
          <div class="panel beside rivals-panel">
            <Rivals />
          </div>
          <Minimap />
        </aside>
      )}
      <PhasePanel />
      <CentreStack />
      <EndTurn />
      <Dialogs />
      <Toasts />
      <Tooltip />
    </main>
  );
}
