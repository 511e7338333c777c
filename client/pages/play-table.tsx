import { useEffect, useLayoutEffect } from "preact/hooks";
import { isOver } from "../../shared/model/game.ts";
import { KeySheet } from "../access/key-sheet.tsx";
import { narrateGame } from "../access/narration.ts";
import { KEY_SHEET } from "../access/text.ts";
import { Linked } from "../codex/linked.tsx";
import { Linker } from "../codex/prose.tsx";
import { CompanyBanner } from "../company/company-banner.tsx";
import { CompanyBar } from "../company/company-bar.tsx";
import { Dialogs } from "../dialogs/dialogs.tsx";
import { ChronicleHost } from "../fable/doors.tsx";
import { LessonCard, LessonPointer } from "../guide/lesson-card.tsx";
import { followPlayer } from "../guide/store.ts";
import { CentreStack } from "../panels/centre-stack.tsx";
import { EndTurn } from "../panels/end-turn.tsx";
import { Goals } from "../panels/goals.tsx";
import { MapView, Minimap } from "../panels/map-view.tsx";
import { PhasePanel, PhaseRibbon } from "../panels/phase-panel.tsx";
import { Rivals } from "../panels/rivals.tsx";
import { Toasts } from "../panels/toasts.tsx";
import { TopBar } from "../panels/top-bar.tsx";
import { listenForKeys } from "../store/keys.ts";
import { showHex } from "../store/screen.ts";
import { currentView, isBusy } from "../store/session.ts";
import { isPhone } from "../store/settings.ts";
import { Tooltip } from "../widgets/tooltip.tsx";

function Company() {
  const { joint, seat, board } = currentView();
  return <CompanyBar onShowHex={showHex} isChoosing={joint?.awaited.includes(seat)} isOver={isOver(board)} />;
}

const Banner = () => <CompanyBanner doing={currentView().doing} />;

const Chronicle = () => <ChronicleHost board={currentView().board} />;

export function PlayTable() {
  useEffect(listenForKeys, []);
  useLayoutEffect(narrateGame, []);
  useLayoutEffect(followPlayer, []);
  return (
    <Linker.Provider value={Linked}>
      <main class="table" aria-busy={isBusy}>
        <MapView />
        <KeySheet groups={KEY_SHEET.god} />
        <TopBar>
          {isPhone.value && (
            <div class="under-top">
              <Company />
              <Banner />
              <LessonCard />
            </div>
          )}
        </TopBar>
        <PhaseRibbon />
        {!isPhone.value && (
          <aside class="left">
            <Company />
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
        {!isPhone.value && <Banner />}
        <CentreStack />
        <EndTurn />
        <LessonPointer />
        <Dialogs />
        <Chronicle />
        <Toasts />
        <Tooltip />
      </main>
    </Linker.Provider>
  );
}
