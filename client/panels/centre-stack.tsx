import { useLayoutEffect } from "preact/hooks";
import { TERRAINS } from "../../shared/content/terrains.ts";
import type { Hex } from "../../shared/kernel/hex.ts";
import { isOver } from "../../shared/model/game.ts";
import { terrainAt } from "../../shared/world/terrain.ts";
import { focusMap, restFocus } from "../access/focus.ts";
import { bearingOf } from "../access/narration.ts";
import { useSpoken } from "../access/speech.ts";
import { SPOKEN } from "../access/text.ts";
import { AskGmButton, FateCard } from "../fate/fate-card.tsx";
import { LessonCard } from "../guide/lesson-card.tsx";
import { isAdviceHeldBack } from "../guide/store.ts";
import { chosenHex, type Picking, picking, reportOpen, sheetOpen } from "../store/screen.ts";
import { currentView } from "../store/session.ts";
import { advisorShown, isPhone } from "../store/settings.ts";
import { FRAME } from "../text/frame.ts";
import { Button } from "../widgets/button.tsx";
import { Advisor } from "./advisor.tsx";
import { DiceTray } from "./dice-tray.tsx";
import { HexCard } from "./hex/hex-card.tsx";
import { JointBanner } from "./joint-banner.tsx";
import { Offers } from "./offers.tsx";
import { TurnReport } from "./turn-report.tsx";

function PickingPrompt({ request, hex }: { request: Picking; hex: Hex | null }) {
  const view = currentView();
  const spoken = useSpoken<HTMLDivElement>();
  // The button that began it would otherwise keep the arrow keys and Enter.
  useLayoutEffect(focusMap, []);
  const terrain = hex !== null && terrainAt(view.atlas.terrain, hex);
  return (
    <div ref={spoken} class="panel line">
      {request.prompt}
      <p class="unseen">
        {terrain && `${TERRAINS[terrain].name} (${bearingOf(view, hex)}). `}
        {hex !== null && request.hexes.includes(hex) ? SPOKEN.choosable : SPOKEN.unchoosable}
      </p>
      <Button
        onClick={() => {
          picking.value = null;
        }}
      >
        {FRAME.cancel}
      </Button>
    </div>
  );
}

/** The foot of the map. It shows one main thing at a time, so that the map stays in sight. */
export function CentreStack() {
  const { me, board } = currentView();
  const hex = chosenHex.value;
  // A card that goes takes the focus with it.
  useLayoutEffect(restFocus, [hex, me.phase, reportOpen.value]);
  if (isPhone.value && sheetOpen.value) return null;
  const main =
    picking.value !== null ? (
      <PickingPrompt request={picking.value} hex={hex} />
    ) : hex !== null ? (
      <HexCard hex={hex} />
    ) : reportOpen.value ? (
      <TurnReport />
    ) : (
      me.tray.length > 0 && <DiceTray />
    );
  const isAdvised = advisorShown.value && !isOver(board) && hex === null && !me.question && !isAdviceHeldBack.value;
  return (
    <div class="centre">
      {hex === null && <AskGmButton />}
      <FateCard />
      {!isOver(board) && <JointBanner />}
      <Offers />
      {main}
      {!isPhone.value && <LessonCard />}
      {isAdvised && picking.value === null && <Advisor />}
    </div>
  );
}
