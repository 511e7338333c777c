import { computed } from "@preact/signals";
import { adviseNextStep } from "../../shared/advice/next-step.ts";
import type { Hex } from "../../shared/kernel/hex.ts";
import type { Command } from "../../shared/rules/commands.ts";
import { isPast } from "../../shared/rules/tribe/phases.ts";
import { useSpoken } from "../access/speech.ts";
import { SHADES } from "../art/heraldry.ts";
import { ICONS } from "../art/icons.ts";
import { Prose } from "../codex/prose.tsx";
import { noteAdviceTaken } from "../guide/store.ts";
import { rollOn } from "../store/proceeding.ts";
import { map, showHex } from "../store/screen.ts";
import { act, currentView } from "../store/session.ts";
import { FRAME } from "../text/frame.ts";
import { Button, CommandButton } from "../widgets/button.tsx";
import { Medallion } from "../widgets/icon.tsx";

const nextStep = computed(() => adviseNextStep(currentView()));

/** Steps that only carry out what the player has just agreed to. */
const MERE_LEGWORK: Command["type"][] = ["walk", "merge"];
const MOVES: Command["type"][] = ["march", ...MERE_LEGWORK];

function isLegwork(next: Command, done: Command): boolean {
  if (MOVES.includes(done.type)) return MERE_LEGWORK.includes(next.type);
  // A band is split off for an errand that the advice has named, and so sets out on it.
  const band = currentView().me.parties.at(-1)?.id;
  const isSettingOut = (next.type === "load" || next.type === "march") && next.party === band;
  return isSettingOut && (done.type === "split" || done.type === "load");
}

async function followThrough(done: Command, hex: Hex | null): Promise<void> {
  noteAdviceTaken();
  if (hex !== null) map.value?.keepInView(hex);
  const { command: next, hex: goal = null } = nextStep.value ?? {};
  if (next && isLegwork(next, done) && (await act(next)))
    await followThrough(next, next.type === "march" ? goal : null);
}

export function Advisor() {
  const spoken = useSpoken<HTMLElement>();
  const step = nextStep.value;
  if (!step) return null;
  const { text, command, hex } = step;
  const { me } = currentView();
  // Power does nothing unless the dice are seen, and End turn does not show them.
  const couldBend = !command && me.power > 0 && !isPast(me, "movement");
  return (
    <section ref={spoken} class="advisor" aria-label={FRAME.advisor}>
      <Medallion icon={ICONS.advisor} shades={SHADES.gold} />
      <p>
        <Prose>{text}</Prose> {couldBend && <i>{FRAME.rollToBend}</i>}
      </p>
      {command ? (
        <CommandButton command={command} look="gold" hotkey="A" after={() => followThrough(command, hex)}>
          {FRAME.doIt}
        </CommandButton>
      ) : couldBend ? (
        <Button hotkey="A" onClick={rollOn}>
          {FRAME.seeDice}
        </Button>
      ) : (
        hex !== null && (
          <Button hotkey="A" onClick={() => showHex(hex)}>
            {FRAME.showMe}
          </Button>
        )
      )}
    </section>
  );
}
