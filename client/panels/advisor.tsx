import { computed } from "@preact/signals";
import { adviseNextStep } from "../../shared/advice/next-step.ts";
import { isPast } from "../../shared/rules/tribe/phases.ts";
import { SHADES } from "../art/heraldry.ts";
import { ICONS } from "../art/icons.ts";
import { rollOn } from "../store/proceeding.ts";
import { map, showHex } from "../store/screen.ts";
import { currentView } from "../store/session.ts";
import { FRAME } from "../text/frame.ts";
import { Button, CommandButton } from "../widgets/button.tsx";
import { Medallion } from "../widgets/icon.tsx";

const nextStep = computed(() => adviseNextStep(currentView()));

export function Advisor() {
  const step = nextStep.value;
  if (!step) return null;
  const { text, command, hex } = step;
  const { me } = currentView();
  // Power does nothing unless the dice are seen, and End turn does not show them.
  const couldBend = !command && me.power > 0 && !isPast(me, "movement");
  return (
    <section class="advisor" aria-label={FRAME.advisor}>
      <Medallion icon={ICONS.advisor} shades={SHADES.gold} />
      <p>
        {text} {couldBend && <i>{FRAME.rollToBend}</i>}
      </p>
      {command ? (
        <CommandButton command={command} look="gold" after={() => hex !== null && map.value?.keepInView(hex)}>
          {FRAME.doIt}
        </CommandButton>
      ) : couldBend ? (
        <Button onClick={rollOn}>{FRAME.seeDice}</Button>
      ) : (
        hex !== null && <Button onClick={() => showHex(hex)}>{FRAME.showMe}</Button>
      )}
    </section>
  );
}
