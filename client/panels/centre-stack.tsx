import { isOver } from "../../shared/model/game.ts";
import { AskGmButton, FateCard } from "../fate/fate-card.tsx";
import { LessonCard } from "../guide/lesson-card.tsx";
import { isAdviceHeldBack } from "../guide/store.ts";
import { chosenHex, picking, reportOpen, sheetOpen } from "../store/screen.ts";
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

/** The foot of the map. It shows one main thing at a time, so that the map stays in sight. */
export function CentreStack() {
  const { me, board } = currentView();
  const hex = chosenHex.value;
  if (isPhone.value && sheetOpen.value) return null;
  const main =
    picking.value !== null ? (
      <div class="panel line">
        {picking.value.prompt}
        <Button
          onClick={() => {
            picking.value = null;
          }}
        >
          {FRAME.cancel}
        </Button>
      </div>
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
