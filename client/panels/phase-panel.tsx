import type { FunctionComponent } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { PHASES } from "../../shared/model/god.ts";
import { isPast } from "../../shared/rules/tribe/phases.ts";
import { foldSheet, openTab, sheetOpen, type Tab, tab } from "../store/screen.ts";
import { currentView } from "../store/session.ts";
import { isPhone } from "../store/settings.ts";
import { FRAME, PHASE_NAMES } from "../text/frame.ts";
import { shortcut } from "../widgets/button.tsx";
import { Tick } from "../widgets/icon.tsx";
import { CloseButton } from "../widgets/modal.tsx";
import { Goals } from "./goals.tsx";
import { GrowthPanel } from "./growth/growth-panel.tsx";
import { MovementPanel } from "./movement-panel.tsx";
import { ResearchPanel } from "./research-panel.tsx";
import { Rivals } from "./rivals.tsx";
import { UpkeepPanel } from "./upkeep-panel.tsx";
import { WondersPanel } from "./wonders-panel.tsx";
import { WorkPanel } from "./work-panel.tsx";

const PANELS: Record<Tab, FunctionComponent> = {
  growth: GrowthPanel,
  movement: MovementPanel,
  work: WorkPanel,
  upkeep: UpkeepPanel,
  research: ResearchPanel,
  wonders: WondersPanel,
  goals: () => (
    <div class="scroll">
      <Goals />
      <Rivals />
    </div>
  ),
};

const nameOf = (id: Tab): string => (id === "goals" ? FRAME.goalsTab : PHASE_NAMES[id]);

export function PhaseRibbon() {
  const { me } = currentView();
  const phone = isPhone.value;
  const isShown = (id: Tab) => id === tab.value && (!phone || sheetOpen.value);
  function choose(id: Tab) {
    if (phone && isShown(id)) foldSheet();
    else openTab(id);
  }
  const tabs: Tab[] = phone ? [...PHASES, "goals"] : [...PHASES];
  return (
    <div class="ribbon" role="tablist" aria-label={FRAME.phases}>
      {tabs.map((id, index) => {
        const short = phone && id !== "goals" && FRAME.shortPhase[id];
        const isDone = id !== "goals" && isPast(me, id);
        return (
          <button
            key={id}
            type="button"
            role="tab"
            class={isDone ? "done" : ""}
            aria-label={short ? `${short}: ${nameOf(id)}` : nameOf(id)}
            aria-selected={isShown(id)}
            {...shortcut(id === "goals" ? undefined : `${index + 1}`)}
            onClick={() => choose(id)}
          >
            {isDone && <Tick />}
            {short || nameOf(id)}
          </button>
        );
      })}
    </div>
  );
}

export function PhasePanel() {
  const Panel = PANELS[tab.value];
  // On a phone on its side, it is the sheet itself that scrolls.
  const box = useRef<HTMLElement>(null);
  useLayoutEffect(() => void box.current?.scrollTo(0, 0), [tab.value]);
  if (isPhone.value && !sheetOpen.value) return null;
  return (
    <section ref={box} class="panel beside phase" role="tabpanel" tabIndex={-1} aria-label={nameOf(tab.value)}>
      <Panel key={tab.value} />
      {isPhone.value && <CloseButton onClick={foldSheet} />}
    </section>
  );
}
