import { type EncounterRef, encounterOf } from "../../shared/content/encounters.ts";
import type { View } from "../../shared/model/game.ts";
import type { Fight } from "../../shared/model/god.ts";
import { battleChoices, recordOf } from "../../shared/resolvers/battle/battle.ts";
import { heraldryAt, SHADES } from "../art/heraldry.ts";
import { LessonCard } from "../guide/lesson-card.tsx";
import { type BattleEvent, endSpectacle } from "../store/happenings.ts";
import { siteLook } from "../store/names.ts";
import { currentView } from "../store/session.ts";
import { godName, lineFor } from "../text/events.ts";
import { BATTLE, QUESTIONS } from "../text/phases.ts";
import { Button } from "../widgets/button.tsx";
import { Modal } from "../widgets/modal.tsx";
import { AnswerButton } from "./answer-button.tsx";
import { Battlefield, type Host, usePlayback } from "./battlefield.tsx";

const BEASTS: Host = { name: BATTLE.beasts, shades: SHADES.beast };

const hostOf = (view: View, seat: number): Host => ({
  name: seat === view.seat ? BATTLE.yours : godName(view, seat),
  shades: heraldryAt(view, seat).shades,
});

function wildHost(ref: EncounterRef | undefined): Host {
  const encounter = ref && encounterOf(ref);
  return encounter?.army ? { name: encounter.name, shades: SHADES.lair } : BEASTS;
}

function hostsIn(view: View, event: BattleEvent): [Host, Host] {
  if (event.kind === "raid") return [hostOf(view, event.attacker), hostOf(view, event.defender)];
  const [ours, theirs] = [hostOf(view, view.seat), wildHost(event.kind === "hunt" ? undefined : event.encounter)];
  return event.kind === "assault" ? [theirs, ours] : [ours, theirs];
}

const HINTS: Partial<Record<string, string>> = { retreat: BATTLE.retreatTip, auto: BATTLE.autoTip };

/** A battle under way, paused on one of the god's own rolls. */
export function FightDialog({ fight }: { fight: Fight }) {
  const view = currentView();
  const { battle, cause } = fight;
  const [shown, setShown] = usePlayback(battle.steps.length + 1, 0);
  const isCurrent = shown > battle.steps.length;
  const site = view.atlas.sites.find(({ id }) => id === fight.site);
  return (
    <Modal title={cause === "lair" ? (site ? siteLook(site).name : "") : BATTLE.hunts[cause]} look="wide">
      <Battlefield
        hex={fight.hex}
        place="den"
        record={recordOf(battle)}
        hosts={[hostOf(view, view.seat), wildHost(site?.kind === "encounter" ? site.encounter : undefined)]}
        shown={Math.min(shown, battle.steps.length)}
        pending={isCurrent ? battle.pending : null}
      />
      <LessonCard inScene />
      <div class="actions">
        {isCurrent ? (
          [...battleChoices(battle), "auto" as const].map((choice) => (
            <AnswerButton key={choice} choice={choice} hint={HINTS[choice]}>
              {BATTLE.choices[choice]}
            </AnswerButton>
          ))
        ) : (
          <Button isDefault onClick={() => setShown(battle.steps.length + 1)}>
            {BATTLE.skip}
          </Button>
        )}
      </div>
    </Modal>
  );
}

function titleOf(view: View, event: BattleEvent): string {
  if (event.kind === "raid") return BATTLE.raid(godName(view, event.attacker), godName(view, event.defender));
  return event.kind === "hunt" ? BATTLE.hunts[event.quarry] : encounterOf(event.encounter).name;
}

export function BattleReplay({ event, stepsSeen }: { event: BattleEvent; stepsSeen: number }) {
  const view = currentView();
  const record = event.battle;
  const steps = record?.steps.length ?? 0;
  const [shown, setShown] = usePlayback(steps, stepsSeen);
  if (!record) return null;
  const isRaid = event.kind === "raid" || event.kind === "assault";
  const hasWon =
    record.winner === (event.kind === "assault" || (event.kind === "raid" && event.defender === view.seat) ? 1 : 0);
  const isDone = shown >= steps;
  return (
    <Modal title={titleOf(view, event)} look="wide" onClose={endSpectacle}>
      <Battlefield
        hex={event.hex}
        place={isRaid ? "camp" : "den"}
        record={record}
        hosts={hostsIn(view, event)}
        shown={shown}
      />
      <p class="verdict" role="status">
        {isDone && (
          <>
            <b class={hasWon ? "good" : "bad"}>{hasWon ? BATTLE.won : BATTLE.lost}</b> {lineFor(view, event).text}
          </>
        )}
      </p>
      <div class="actions">
        <Button look={isDone ? "gold" : ""} isDefault onClick={isDone ? endSpectacle : () => setShown(steps)}>
          {isDone ? QUESTIONS.carryOn : BATTLE.skip}
        </Button>
        {isDone && <Button onClick={() => setShown(0)}>{BATTLE.again}</Button>}
      </div>
    </Modal>
  );
}
