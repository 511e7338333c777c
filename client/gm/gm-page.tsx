import { computed, effect, untracked } from "@preact/signals";
import { useEffect, useLayoutEffect } from "preact/hooks";
import { awaitsGm } from "../../shared/gm/waiting.ts";
import { isOver } from "../../shared/model/game.ts";
import { KeySheet } from "../access/key-sheet.tsx";
import { KEY_SHEET } from "../access/text.ts";
import { CompanyBar } from "../company/company-bar.tsx";
import { Minimap } from "../panels/map-canvas.tsx";
import { Toasts } from "../panels/toasts.tsx";
import { chosenHex, showHex } from "../store/screen.ts";
import { hasView, receiveView } from "../store/session.ts";
import { isPhone } from "../store/settings.ts";
import { Tooltip } from "../widgets/tooltip.tsx";
import { RunDesk } from "./run/run-desk.tsx";
import { chosenView, tool } from "./screen.ts";
import { heldSite } from "./spawn/hand.ts";
import { HandCard } from "./spawn/hand-card.tsx";
import { currentTable, hasTable, isGmBusy } from "./store.ts";
import { useRollNews } from "./story/roll-list.tsx";
import { Conflicts } from "./table/conflicts.tsx";
import { GmDialogs } from "./table/dialogs.tsx";
import { GmEndTurn, isEnding } from "./table/end-turn.tsx";
import { GmHexCard } from "./table/hex-card.tsx";
import { onTableKey } from "./table/keys.ts";
import { FirstHint, isHintShown, Notices } from "./table/notices.tsx";
import { TableMap } from "./table/table-map.tsx";
import { isToolShown, ToolPanel, ToolRibbon } from "./table/toolbox.tsx";
import { GmTopBar } from "./table/top-bar.tsx";
import { Tribes } from "./table/tribes.tsx";
import "./styles/table.css";

const isBusy = computed(() => isGmBusy.value || isEnding.value);

const Company = () => (
  <CompanyBar onShowHex={showHex} isChoosing={awaitsGm(currentTable())} isOver={isOver(currentTable().board)} />
);

function Centre() {
  const [site, hex] = [heldSite.value, chosenHex.value];
  if (isPhone.value && isToolShown()) return null;
  const isFirst = isHintShown.value && currentTable().gm.log.length === 0;
  return (
    <div class="centre">
      {site ? (
        <HandCard site={site} />
      ) : hex !== null && tool.value !== "paint" ? (
        <GmHexCard hex={hex} />
      ) : (
        isFirst && <FirstHint />
      )}
    </div>
  );
}

function Table() {
  useRollNews();
  useEffect(() => {
    addEventListener("keydown", onTableKey);
    return () => removeEventListener("keydown", onTableKey);
  }, []);
  return (
    <main class="table gm-table" aria-busy={isBusy}>
      <TableMap />
      <KeySheet groups={KEY_SHEET.gm} />
      <GmTopBar />
      <ToolRibbon />
      {!isPhone.value && (
        <aside class="left">
          <Company />
          <div class="panel beside">
            <Tribes />
          </div>
          <div class="panel beside">
            <Conflicts />
          </div>
          <Minimap />
        </aside>
      )}
      <ToolPanel />
      <Notices>{isPhone.value && <Company />}</Notices>
      <Centre />
      <GmEndTurn />
      <RunDesk />
      <GmDialogs />
      <Toasts />
      <Tooltip />
    </main>
  );
}

/** The goals and the forecast read a god's view, so they are given the chosen god's. */
const lendView = () =>
  effect(() => {
    const view = hasTable.value && chosenView.value;
    if (view) untracked(() => receiveView(view, () => {}));
  });

export function GmPage() {
  useLayoutEffect(lendView, []);
  return hasTable.value && hasView.value ? <Table /> : null;
}
